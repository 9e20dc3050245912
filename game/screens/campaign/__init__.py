"""The Campaign in the window."""
