"""One game of any mode: its world, seats and history."""
