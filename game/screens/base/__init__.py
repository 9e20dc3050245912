"""What the modes' screens are built from. Nothing here can reach a match."""
