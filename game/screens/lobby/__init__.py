"""The ways into a game, which the menus and the replay share."""
