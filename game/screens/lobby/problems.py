"""A save that could not be opened, in the player's words."""

from game.locale import _
from game.storage import saves
from game.storage.shelves import Problem


def describe_problem(problem: Problem) -> str:
    error = problem.error
    if isinstance(error, saves.TooNew):
        text = _("The save {file} is from a newer version of the game. It was left as it is.")
    elif not isinstance(error, saves.Damaged):
        text = _("The save {file} cannot be read ({cause}). It was left as it is.")
    elif problem.set_aside_as:
        text = _("The save {file} is damaged. It was set aside.")
    else:
        text = _("The save {file} is damaged.")
    return text.format(file=error.path.name, cause=error.cause)
