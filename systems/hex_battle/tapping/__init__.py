"""What a player's taps mean, and the advice that goes with them."""
