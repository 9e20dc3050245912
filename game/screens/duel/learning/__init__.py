"""The Fog Duel's lessons."""
