"""The tokens on the war table. Each kind of stop has a silhouette of its own, and faces the player."""
