"""The Skirmish in the window."""
