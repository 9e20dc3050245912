"""Putting a game on a shelf without losing the one in progress there unasked."""

from functools import partial

from game.disk import cause_of
from game.hud import icons
from game.hud.layout import Widget
from game.hud.widgets import Button
from game.locale import _
from game.match.match import Match
from game.screens import games
from game.screens.dialog import Question
from game.screens.modes import MODES
from game.screens.naming import game_title
from game.screens.shell import Shell
from game.storage import archive
from game.storage.stored_game import StoredGame


def save_by_hand(shell: Shell, match: Match) -> bool:
    """Whether it worked; the player is told either way."""
    try:
        archive.keep(match)
    except OSError as error:
        shell.notices.warn(_("The game could not be saved ({cause}).").format(cause=cause_of(error)))
        return False
    shell.notices.remark(_("Saved. You will find it in the menu, under Saved games."))
    return True


def start_with_consent(shell: Shell, match: Match, shelf: str) -> None:
    start = partial(games.start, shell, match, shelf)
    side_by_side = shelf in MODES and MODES[shelf].screens.choose_game
    present = None if side_by_side else unfinished(shell, shelf)
    if present is None or present.match.history.snapshots[-1] == match.history.snapshots[-1]:
        start()
        return

    def save_and_start() -> None:
        if save_by_hand(shell, present.match):
            start()

    text = _("This would replace an unfinished game: {game}. Save that one first?")
    answers = ("replace", _("Don't save"), start), ("save_first", _("Save it"), save_and_start)
    shell.open_dialog(
        Question(shell, _("A game is in progress"), text.format(game=game_title(present.match)), *answers)
    )


def unfinished(shell: Shell, shelf: str) -> StoredGame | None:
    """The shelf's game, if there is anything in it to lose."""
    session = games.in_progress(shell, shelf)
    if session and session.is_blank and len(session.match.history.steps) == 1:
        session = session.replaced
    return session if session and not session.match.result else None


def continue_button(shell: Shell, shelf: str, text: str) -> Widget | None:
    """For the shelves that have no card in the menu."""
    session = games.in_progress(shell, shelf)
    if session is None or session.match.result:
        return None
    play = partial(games.play, shell, session)
    return Button(f"continue:{shelf}", text, play, style="primary", small=True, icon=icons.play)
