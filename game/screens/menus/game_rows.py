"""What the lists of games share: a row for a game or for a file that will not open, and a short cut to continue."""

from collections.abc import Callable
from functools import partial

from game.content.errors import printable
from game.disk import cause_of
from game.hud import icons, shell_icons, theme
from game.hud.layout import Widget
from game.hud.widgets import Button, Icon
from game.locale import _, ngettext
from game.screens.base.listing import entry
from game.screens.base.pictures import picture_name
from game.screens.lobby import naming
from game.screens.lobby.lobby import Lobby
from game.screens.lobby.problems import fault_name
from game.session.handle import GameHandle
from game.shell.shell import Shell
from game.storage.saves import SaveError


def game_row(
    lobby: Lobby, id: str, found: GameHandle | SaveError, lead: list[str], on_tap: Callable[[], object], icon: Icon
) -> Button:
    """`lead` is the first of its details, such as when it was played."""
    if isinstance(found, SaveError):
        title = printable(found.path.name)
        return entry(id, title, " · ".join(lead), on_tap, shell_icons.warning, theme.WARNING, fault_name(found))
    screens, billing = lobby.modes[found.mode].screens(), lobby.billing_of(found)
    title = billing.what
    if screens.runs:
        name, more, moment = screens.runs.describe(found.view)
        title = title if name == lobby.title_of(found.mode) else f"{title} · {name}"
    else:
        more, moment = billing.against, screens.mirror(lobby.shell).moment(found.view)
    details = " · ".join(filter(None, [*lead, more, moment if found.result else _progress(found)]))
    row = partial(entry, id, title, details, on_tap, icon, image=picture_name(found.mode, found.stock_name))
    if not found.result:
        return row(theme.GOLD, moment)
    ending = " · ".join(screens.mirror(lobby.shell).ending(found.view))
    lost = len(found.own_sides) == 1 and found.result.winner not in found.own_sides
    return row(theme.MUTED if lost else theme.GOLD, naming.outcome(found), ending)


def name_of(found: GameHandle | SaveError, row: Button, when: str) -> str:
    """Enough to tell it from its neighbours, in a question about it."""
    return ", ".join(filter(None, [row.text, when, "" if isinstance(found, SaveError) else _progress(found)]))


def _progress(game: GameHandle) -> str:
    if count := game.actions_played:
        return ngettext("{count} move played", "{count} moves played", count).format(count=count)
    return _("no move yet")


def warn_of_failed_delete(shell: Shell, name: str, error: OSError) -> None:
    text = _("The file {file} could not be deleted ({cause}).")
    shell.notices.warn(text.format(file=printable(name), cause=cause_of(error)))


def continue_button(lobby: Lobby, shelf: str, text: str) -> Widget | None:
    """A button that continues the shelf's unfinished game, if any; for shelves with no card in the menu."""
    game = lobby.in_progress(shelf)
    if game is None or game.result:
        return None
    return Button(f"continue:{shelf}", text, partial(lobby.play, game), style="primary", small=True, icon=icons.play)
