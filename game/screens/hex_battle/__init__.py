"""The Hex Battle in the window."""
