"""The table of screens: the one place where a mode plugs into the window."""

from game.locale import N_
from game.screens.base.modes import ModeRow, ModeScreens
from game.shell.screen import Screen
from game.shell.shell import Shell


def _skirmish() -> ModeScreens:
    from game.screens.skirmish.screens import SCREENS

    return SCREENS


def _duel() -> ModeScreens:
    from game.screens.duel.screens import SCREENS

    return SCREENS


def _hex_battle() -> ModeScreens:
    from game.screens.hex_battle.screens import SCREENS

    return SCREENS


def _campaign() -> ModeScreens:
    from game.screens.campaign.screens import SCREENS

    return SCREENS


def _chronicle(shell: Shell) -> Screen:
    from game.screens.campaign.chronicle.book import ChronicleBook

    return ChronicleBook(shell)


MODES = {
    "skirmish": ModeRow(
        N_("Skirmish"),
        N_("Three against three on a chessboard. Move or strike; nothing else."),
        _skirmish,
        meters=("puzzles", "beaten"),
        ladder=("classic", "recruit", "veteran", "master"),
    ),
    "duel": ModeRow(
        N_("Fog Duel"),
        N_("Both sides write orders in secret, then watch them collide in the fog."),
        _duel,
        ladder=("novice", "recruit", "veteran", "master"),
    ),
    "hex": ModeRow(
        N_("Hex Battle"),
        N_("Squads with armor, abilities and initiative meet on a field of hexes."),
        _hex_battle,
        meters=("battles", "beaten"),
    ),
    "campaign": ModeRow(
        N_("Campaign"),
        N_("Lead one squad down a branching road. Wounds and gold carry over."),
        _campaign,
        solo=True,
        meters=("road", "best_run"),
        ladder=("easy", "normal", "hard"),
        chronicle=_chronicle,
    ),
}
