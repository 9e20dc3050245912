"""Games through a bad line, with the server and the players killed at random: `python -m benchmarks.chaos KILLS`."""
