"""One screen for each thing that a player does; each joins a seat to the scene and the HUD."""
