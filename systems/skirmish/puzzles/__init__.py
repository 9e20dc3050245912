"""Makes Skirmish puzzles from a seed, and proves each."""
