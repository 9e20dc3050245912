"""The Skirmish's part in a review."""
