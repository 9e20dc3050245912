"""A resolved turn on the stage: its moves, its blows, and what it leaves on the board."""
