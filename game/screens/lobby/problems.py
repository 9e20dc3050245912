"""A save that could not be opened, in the player's words."""

from collections.abc import Sequence

from game.content.errors import printable
from game.disk import cause_of
from game.locale import _, ngettext
from game.shell.shell import Shell
from game.storage import saves
from game.storage.crashes import log_error
from game.storage.slot import Problem


def report_problems(shell: Shell, problems: Sequence[Problem], opened: bool = False) -> None:
    """Tell the player, and log what may be our own error. `opened` means that an older save did open."""
    for problem in problems:
        if isinstance(problem.error, saves.Unplayable):
            log_error(problem.error)
    if problems:
        after = [_("The game goes on from the save before it.")] if opened else []
        shell.notices.warn(" ".join([*map(_describe, problems), *after]))


def report_chronicle(shell: Shell, error: saves.SaveError | OSError) -> None:
    if isinstance(error, OSError):
        text = _("The chronicle cannot be written ({cause}). The run will be entered as soon as it can be.")
        shell.notices.warn(text.format(cause=cause_of(error)))
    else:
        text = _("An entry of the chronicle was not read. Its file is kept: {file} ({fault}).")
        shell.notices.warn(text.format(file=printable(error.path.name), fault=fault_name(error).lower()))


def report_record(shell: Shell, error: saves.SaveError | OSError) -> None:
    if isinstance(error, OSError):
        text = _("The record cannot be written ({cause}). Your results will be entered as soon as it can be.")
        shell.notices.warn(text.format(cause=cause_of(error)))
    else:
        text = _("A copy of the record was not read. Its file is kept: {file} ({fault}).")
        shell.notices.warn(text.format(file=printable(error.path.name), fault=fault_name(error).lower()))


def fault_name(error: saves.SaveError) -> str:
    """A word or two, for a list."""
    if isinstance(error, saves.TooNew):
        return _("From a newer version")
    if isinstance(error, saves.Unplayable):
        return _("Will not open")
    return _("Damaged") if isinstance(error, saves.Damaged) else _("Unreadable")


def describe_recovery(count: int) -> str:
    return ngettext(
        "{count} game had been set aside as damaged, but it is sound. You will find it under Games in progress.",
        "{count} games had been set aside as damaged, but they are sound. You will find them under Games in progress.",
        count,
    ).format(count=count)


def _describe(problem: Problem) -> str:
    error = problem.error
    if isinstance(error, saves.TooNew):
        text = _("The save {file} is from a newer version of the game. It was left as it is.")
    elif isinstance(error, saves.Unplayable):
        text = _("The save {file} is sound, but this version of the game fails to open it. It was left as it is.")
    elif not isinstance(error, saves.Damaged):
        text = _("The save {file} cannot be read ({cause}). It was left as it is.")
    elif problem.set_aside_as:
        text = _("The save {file} is damaged. It was set aside.")
    else:
        text = _("The save {file} is damaged.")
    return text.format(file=printable(error.path.name), cause=error.cause)
