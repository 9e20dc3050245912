"""Solves a puzzle: a battle with a deadline, no dice and nothing hidden."""
