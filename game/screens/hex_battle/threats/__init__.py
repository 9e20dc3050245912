"""Threats and an enemy's reach, on the board and in the HUD."""
