"""The Fog Duel's part in a review."""
