"""The menu, and the lists and settings behind it."""
