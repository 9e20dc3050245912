"""The lesson and the rules sheet."""
