"""Who did what in a battle that has ended."""
