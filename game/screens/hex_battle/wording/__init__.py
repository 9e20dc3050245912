"""The battle in the player's words."""
