"""The Fog Duel in the window."""
