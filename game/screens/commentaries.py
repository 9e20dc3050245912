"""The table of who words each mode's review. It draws nothing, so the terminal uses it too."""

from game.screens.base.commentary import Commentary


def commentary_of(mode: str) -> Commentary:
    if mode == "skirmish":
        from game.screens.skirmish.commentary import COMMENTARY
    elif mode == "duel":
        from game.screens.duel.commentary import COMMENTARY
    else:
        from game.screens.hex_battle.commentary import COMMENTARY
    return COMMENTARY
