"""One real server under load, on Linux: `python -m benchmarks.server_load`.

Its games start as journals, at every stage of play. Moves are sent at random moments that are fixed beforehand,
however slowly the server answers.
"""
