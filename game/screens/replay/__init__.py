"""Watching a game of any mode again."""
