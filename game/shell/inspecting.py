"""A long press or a right click says what is there, in a tip beside it. It never acts."""

from collections.abc import Callable

from game.hud.plan import Control
from game.hud.rect import Point, Rect
from game.shell.shell import Shell
from game.shell.tip import Facts

DescribeControl = Callable[[Control], Facts]


def inspect(shell: Shell, at: Point, describe: DescribeControl) -> None:
    """`describe` is for a control of which neither it nor its screen has more to say."""
    hud, stage, screen = shell.hud, shell.stage, shell.top
    button, covered, plan = hud.button_at(at), hud.covers(at), hud.plan_at(at)
    shell.notices.clear_remarks()
    if shell.notices.takes_tap(plan, at):  # a rule word
        return
    note = next(((rect, tell) for rect, tell in reversed(plan.notes) if rect.holds(at)), None)
    if button and button.control.on_inspect:
        button.control.on_inspect()
    elif button and (facts := screen.about_control(button.control.id)):
        shell.notices.show_tip(facts, button.control.rect)
    elif note and not (button and button.disabled):
        shell.notices.show_tip(note[1](), note[0])
    elif button:
        shell.notices.show_tip(describe(button.control), button.control.rect)
    elif not covered and (cell := stage.cell_at(at)) and (facts := screen.about_cell(cell)):
        reach = stage.viewpoint.pixels_per_cell * 0.7
        shell.notices.show_tip(facts, Rect(*at, 0, 0).inset(-reach))
