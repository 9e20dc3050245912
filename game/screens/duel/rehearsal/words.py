"""What a rehearsal supposes and what came of it, in sentences."""

from components.core import OTHER, SIDES, Outcome, Side
from components.duel.messages import DuelView, Resolved
from components.duel.rehearsal import Guesses
from game.hud import theme
from game.hud.theme import Colour
from game.locale import _
from game.screens.base.common import side_name
from game.screens.duel import outcome
from game.screens.duel.log import log
from game.screens.duel.narration import name
from systems.duel.rehearsal import displaced_ghosts


def displaced(view: DuelView, guesses: Guesses) -> str | None:
    """Why some ghosts are not where the real board has them."""
    moves = [f"{name(ghost.kind)} {ghost.at} → {cell}" for ghost, cell in displaced_ghosts(view, guesses).items()]
    text = _("A ghost that has left its cell is put in the nearest fog: {moves}.")
    return text.format(moves=", ".join(moves)) if moves else None


def headline(side: Side, before: DuelView, turn: Resolved) -> tuple[str, Colour]:
    """`before` is the supposed board that the turn was played on."""
    if result := turn.view.result:
        return _ending(side, result)
    left = {unit.id for unit in turn.view.units}
    own, enemy = (sum(it.side == whose and it.id not in left for it in before.units) for whose in (side, OTHER[side]))
    if not own and not enemy:
        return _("Nobody would fall"), theme.CREAM
    text = _("Losses: {own} yours, {enemy} theirs").format(own=own, enemy=enemy)
    return text, theme.WARNING if own >= enemy else theme.GOOD


def _ending(side: Side, result: Outcome) -> tuple[str, Colour]:
    if result.winner is None:
        return _("It would be a draw"), theme.CREAM
    return (_("You would win"), theme.GOOD) if result.winner == side else (_("You would be defeated"), theme.WARNING)


def account(before: DuelView, turn: Resolved) -> list[str]:
    """How the game would end, the log, the victory clocks that would change, and what the fog leaves in doubt."""
    after = turn.view
    clocks = [
        _("Victory clock, {side}: {was} → {now} of {goal}").format(
            side=side_name(side), was=before.hold[side], now=after.hold[side], goal=after.hold_to_win
        )
        for side in SIDES
        if after.hold[side] != before.hold[side]
    ]
    doubts = [
        _("An unseen enemy may be bracing on {at}.").format(at=node.at)
        for node in turn.rotted
        if node.owner != before.side and node.at not in before.visible
    ]
    events = list(log(turn)) or [_("No node would change hands.")]
    return [*([outcome.text(after)] if after.result else []), *events, *clocks, *doubts]
