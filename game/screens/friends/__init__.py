"""Playing a friend on another machine: hosting, joining, and the way into each such game."""
