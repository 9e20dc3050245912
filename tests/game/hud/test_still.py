import random

from game.hud.still import inked


def test_the_inked_rectangles_cover_each_pixel_that_shows_once_and_little_else():
    chance, width, height = random.Random(1), 101, 75
    for _ in range(20):
        shown = {(chance.randrange(width), chance.randrange(height)) for _ in range(9)} | {(width - 1, height - 1)}
        alphas = bytes((x, y) in shown for y in range(height) for x in range(width))
        covered = [(x, y) for it in inked(alphas, width) for x in range(it.x, it.right) for y in range(it.y, it.bottom)]
        assert shown <= set(covered) <= {(x, y) for x in range(width) for y in range(height)}
        assert len(set(covered)) == len(covered) <= 10 * 8 * 8
