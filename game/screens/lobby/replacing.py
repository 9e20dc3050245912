"""Putting a game on a shelf without losing the one in progress there unasked."""

from functools import partial

from game.disk import cause_of
from game.hud import icons
from game.hud.layout import Widget
from game.hud.widgets import Button
from game.locale import _
from game.screens.base.dialog import Question
from game.screens.lobby.lobby import Lobby
from game.screens.lobby.naming import game_title
from game.session.handle import GameHandle
from game.shell.shell import Shell


def save_by_hand(shell: Shell, game: GameHandle) -> bool:
    """Save a copy and tell the player. Returns whether it worked."""
    try:
        game.save_a_copy()
    except OSError as error:
        shell.notices.warn(_("The game could not be saved ({cause}).").format(cause=cause_of(error)))
        return False
    shell.notices.remark(_("Saved. You will find it in the menu, under Saved games."))
    return True


def start_with_consent(lobby: Lobby, game: GameHandle, shelf: str) -> None:
    start = partial(lobby.start, game, shelf)
    side_by_side = shelf in lobby.modes and lobby.modes[shelf].screens().runs
    in_progress = None if side_by_side else lobby.in_progress(shelf)
    present = in_progress.unfinished() if in_progress else None
    if present is None or present.is_at_the_position_of(game):
        start()
        return

    def save_and_start() -> None:
        if save_by_hand(lobby.shell, present):
            start()

    text = _("This would replace an unfinished game: {game}. Save that one first?").format(
        game=game_title(lobby, present)
    )
    answers = ("replace", _("Don't save"), start), ("save_first", _("Save it"), save_and_start)
    lobby.shell.open_dialog(Question(lobby.shell, _("A game is in progress"), text, *answers))


def continue_button(lobby: Lobby, shelf: str, text: str) -> Widget | None:
    """A button that continues the shelf's unfinished game, if any; for shelves with no card in the menu."""
    game = lobby.in_progress(shelf)
    if game is None or game.result:
        return None
    return Button(f"continue:{shelf}", text, partial(lobby.play, game), style="primary", small=True, icon=icons.play)
