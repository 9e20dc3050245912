"""What a tap must get past, whether a finger or a key has made it: held input, and a lesson."""

from components.core import Cell
from game.hud.entities import HudButton
from game.shell.shell import Shell


def is_live(shell: Shell, button: HudButton) -> bool:
    return not button.disabled and (not shell.input.held or button.control.id in shell.top.never_held)


def tap_button(shell: Shell, button: HudButton) -> None:
    if is_live(shell, button) and _admit(shell, button.control.id):
        button.on_click()


def tap_cell(shell: Shell, cell: Cell | None) -> None:
    if not shell.input.held and _admit(shell, cell or ""):
        shell.top.tap(cell)


def _admit(shell: Shell, target: str) -> bool:
    shell.notices.clear_remarks()
    return shell.top.admit(target)
