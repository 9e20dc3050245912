"""The battle's HUD."""
