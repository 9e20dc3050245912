"""The client: a seat whose game is on a server, and what the player keeps of it."""
