"""Bots against bots: the arena and the design harness."""
