"""The data of the Fog Duel."""
