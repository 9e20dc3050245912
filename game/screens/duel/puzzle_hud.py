"""The HUD of a puzzle: its name and aim in the status's place, and its terms in the recruits'."""

from dataclasses import replace

from components.duel.messages import DuelView
from game.hud import theme
from game.hud.layout import Widget
from game.hud.widgets import Label, panel
from game.locale import _
from game.screens.base.dialog import section
from game.screens.base.puzzle import PuzzlePanel
from game.screens.duel import help_texts, puzzle_words
from game.screens.duel.arrangement import Parts


def puzzle_parts(usual: Parts, puzzle: PuzzlePanel, opening: DuelView) -> Parts:
    """The panel is never asked for a verdict, since the one turn ends the game."""
    return replace(
        usual,
        status=puzzle.compose(puzzle_words.aim(opening)),
        goal=_order_of_play,
        recruits=lambda per_row: _terms(opening),
    )


def _terms(view: DuelView) -> Widget:
    rules = help_texts.extra_rules(view.rules) or _("Classic rules")
    lines: list[Widget | None] = [
        Label(rules, theme.SMALL - 1, theme.GOLD, id="extra_rules"),
        Label(_(puzzle_words.ANSWERS), theme.SMALL - 1, theme.CREAM, id="puzzle_terms"),
    ]
    return panel(lines, edge=theme.QUIET_EDGE, gap=0)


def _order_of_play() -> Widget:
    text = _("All move at once, and then all strike. A node goes to whoever braced on it and lived; at 0 it rots.")
    return panel([section(_("Orders and victory")), Label(text, theme.SMALL)], id="goal", edge=theme.QUIET_EDGE, gap=8)
