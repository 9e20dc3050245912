"""The data of the Skirmish."""
