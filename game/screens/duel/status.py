"""The panel that says whose orders are awaited, in which turn, and by what rules."""

from components.duel.messages import DuelView
from game.hud import theme
from game.hud.layout import CENTRE, Row, Widget
from game.hud.widgets import Label, panel
from game.locale import _
from game.screens.base import common
from game.screens.base.play_screen import PlayScreen
from game.screens.duel.help_texts import extra_rules


def status_panel(screen: PlayScreen[DuelView], view: DuelView) -> Widget:
    flow, side = screen.flow, screen.seat.side
    if view.result:
        state = _("BATTLE OVER")
    elif flow.playing:
        state = _("TURN IN PLAY")
    elif flow.overdue and screen.view.committed is None:  # a resignation
        state = _("NOT SENT YET")
    elif not flow.my_turn:
        state = _("ORDERS SEALED")
    elif flow.hotseat:
        state = _("BLUE'S ORDERS") if side == "blue" else _("RED'S ORDERS")
    else:
        state = _("YOUR ORDERS")
    turn = _("turn {turn} of {limit}").format(turn=max(1, view.turn + (not view.result)), limit=view.turn_limit)
    colour = theme.side_colours(side).text
    lines = [Label(state, theme.LARGE, colour, id="status", face="title"), Label(turn, id="turn")]
    if rules := extra_rules(view.rules):
        lines.append(Label(rules, theme.SMALL - 1, theme.GOLD, id="extra_rules"))
    status = panel([common.billing(screen), Row(height=5) if screen.friend else None, *lines], gap=0)
    status.justify = CENTRE
    return status
