"""The Fog Duel's lessons and its rules sheet."""
