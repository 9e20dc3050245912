"""The server. It owns the matches, and tells each seat only what its side may know."""
