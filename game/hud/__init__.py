"""The 2D layer: widgets described as plain data, laid out in pixels, and drawn by Ursina Text and Button."""
