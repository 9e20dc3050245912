"""The review of a game of any mode: the chances over its course, and the turns that cost most."""
