"""The Hex Battle's part in a review."""
