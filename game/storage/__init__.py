"""The player's files: saves and settings."""
