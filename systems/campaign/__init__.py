"""The Campaign's rules. A battle is a Hex Battle in a world of its own; the campaign sets it up and settles it."""
