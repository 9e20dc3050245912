"""What all screens share: the stage, the HUD, input, notices and settings."""
