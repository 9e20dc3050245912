"""The dialogs behind New game."""
