"""The data of the Hex Battle."""
