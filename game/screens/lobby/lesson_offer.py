"""A mode's lesson is offered once, before its first new game."""

from functools import partial

from game.locale import _
from game.screens.base.dialog import Question
from game.screens.lobby.lobby import Lobby
from game.shell.shell import Shell


def offer_new_game(lobby: Lobby, mode: str) -> None:
    if not _note_offered(lobby.shell, mode):
        lobby.open_set_up(mode)
        return
    text = _("A short lesson shows how to play, one tap at a time. It is always in the menu.")
    skip = "skip", _("Skip"), partial(lobby.open_set_up, mode)
    learn = "lesson", _("Play the lesson"), partial(teach, lobby, mode)
    offer = Question(lobby.shell, lobby.title_of(mode), text, skip, learn)
    offer.scenery = mode
    lobby.shell.open_dialog(offer)


def teach(lobby: Lobby, mode: str) -> None:
    _note_offered(lobby.shell, mode)
    lobby.teach(mode)


def _note_offered(shell: Shell, mode: str) -> bool:
    """Returns whether this is the first time."""
    offered = shell.settings.lessons_offered
    if mode not in offered:
        shell.change_settings(lessons_offered=(*offered, mode))
    return mode not in offered
