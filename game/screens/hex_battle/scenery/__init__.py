"""What the hexes of a battlefield look like, each kind built round the origin of a mesh."""
