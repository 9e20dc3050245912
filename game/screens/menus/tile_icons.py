"""The icons of the home screen's tiles."""

from game.hud.canvas import regular
from game.hud.icons import strokes

calendar = strokes(
    [(0.5, 0.18), (0.9, 0.18), (0.9, 0.9), (0.1, 0.9), (0.1, 0.18), (0.5, 0.18)],
    [(0.1, 0.4), (0.9, 0.4)],
    *([(x, 0.04), (x, 0.26)] for x in (0.32, 0.68)),
    *([(x - 0.06, y), (x + 0.06, y)] for x in (0.3, 0.5, 0.7) for y in (0.56, 0.74)),
    weight=0.08,
)
_heads = [list(regular((x, 0.3), 0.15, 8)) for x in (0.27, 0.73)]
friends = strokes(
    *([*head, *head[:2]] for head in _heads),
    *(
        [(x - 0.2, 0.88), (x - 0.2, 0.7), (x - 0.1, 0.6), (x + 0.1, 0.6), (x + 0.2, 0.7), (x + 0.2, 0.88)]
        for x in (0.25, 0.75)
    ),
    weight=0.08,
)
_bow = list(regular((0.25, 0.5), 0.19, 8))
key = strokes([*_bow, *_bow[:2]], [(0.44, 0.5), (0.94, 0.5), (0.94, 0.74)], [(0.74, 0.5), (0.74, 0.68)], weight=0.1)
