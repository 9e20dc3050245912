"""An event's option as a big button."""

from collections.abc import Callable, Sequence

from components.campaign.dilemmas import Option
from components.campaign.view import CampaignView
from game.hud import theme
from game.hud.layout import CENTRE, START, Column, Flow, Row, Widget
from game.hud.widgets import Button, Label
from game.locale import _
from game.screens.campaign.boost_cards import HURT
from game.screens.campaign.epitaphs import told
from game.screens.campaign.stories.stakes import Stake, chances_of, price_of, why_closed
from game.screens.hex_battle.wording import words

_COLOURS = {1: theme.GOOD, -1: HURT, 0: theme.GOLD}


def option_button(index: int, option: Option, view: CampaignView, choose: Callable[[], object]) -> Widget:
    """A closed one still says what it would do."""
    id, closed = f"option:{index}", why_closed(option, view)
    title = told(option.title, view.tale.subject if view.tale else None)
    role = _(words.ROLES[option.role]) if option.role else ""
    head = [
        Label(title, theme.LARGE - 1, theme.MUTED if closed else theme.CREAM, face="bold"),
        Label(closed, theme.SMALL, theme.WARNING, id=f"{id}:closed") if closed else None,
        Label(role, theme.SMALL, theme.MUTED) if role and not closed else None,
    ]
    price, chances = price_of(option), chances_of(option, view)
    if len(chances) == 1:
        lines = [stake_line(f"{id}:stakes", [*price, *chances[0][1]], bool(closed))]
    else:
        lines = [stake_line(f"{id}:price", price, bool(closed))] if price else []
        lines += [_chance(f"{id}:way{way}", odds, it, bool(closed)) for way, (odds, it) in enumerate(chances)]
    face = Column([Flow(head, gap=14, align=CENTRE), *lines], gap=1, pad=(16, 8), justify=CENTRE)
    return Button(id, title, choose, enabled=not closed, child=face, height=64)


def stake_line(id: str, stakes: Sequence[Stake], dim: bool = False, justify: float = START) -> Widget:
    size, parts = theme.SMALL + 1, []
    for place, (text, trend) in enumerate(stakes):
        label = Label(text, size, theme.faded(_COLOURS[trend], 0.55 if dim else 1), id=f"{id}:{place}")
        dot = Label("·", size, theme.MUTED, align=CENTRE, width=20) if place < len(stakes) - 1 else None
        parts.append(Row([label, dot], gap=0))
    nothing = Label(_("Nothing"), size, theme.MUTED, id=f"{id}:0")
    return Flow(parts or [nothing], gap=0, justify=justify, grow=1, width=0)


def _chance(id: str, odds: int, stakes: Sequence[Stake], dim: bool) -> Widget:
    share = _("{share}%").format(share=odds)
    label = Label(share, theme.SMALL + 1, theme.MUTED if dim else theme.CREAM, id=id, face="bold", wrap=False, width=46)
    return Row([label, stake_line(id, stakes, dim)], gap=4, align=START)
