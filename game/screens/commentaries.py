"""The table of who words each mode's review. It draws nothing, so the terminal uses it too."""

from game.screens.base.commentary import Commentary


def commentary_of(mode: str) -> Commentary:
    if mode == "skirmish":
        from game.screens.skirmish import commentary as skirmish

        return skirmish.COMMENTARY
    if mode == "duel":
        from game.screens.duel import commentary as duel

        return duel.COMMENTARY
    from game.screens.hex_battle import commentary as hex_battle

    return hex_battle.COMMENTARY
