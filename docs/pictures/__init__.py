"""Takes the manual's pictures from the real game: `python -m docs.pictures [AREA…]`. It needs Xvfb and xdotool."""
