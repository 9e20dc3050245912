"""The card over a clash: who strikes on the left, who is met on the right, and under them why it ends as it does."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import assert_never

from components.duel.messages import Fighter
from game.hud import icons, theme
from game.hud.canvas import Canvas
from game.hud.images import InFront
from game.hud.layout import CENTRE, END, START, Anchor, Column, Row, Stack, Widget
from game.hud.plan import Plan
from game.hud.rect import Rect
from game.hud.swiping import Wrapper
from game.hud.widgets import Drawing, Label, heading, picture
from game.locale import _
from game.screens.duel import narration, signs
from game.screens.duel.clashes import Clash
from game.screens.duel.pieces import STANCE_ICONS
from game.screens.duel.portraits import portrait

_WORDS, _FIGURE, _THRUST, _VERDICT_HEIGHT = 124, 76, 24, 54


def blow_card(clash: Clash, landed: bool, thrust: float = 0) -> Widget:
    """Until the blow has `landed` it keeps the verdict back. `thrust`, up to 1, moves the strikers at their target."""
    hit = landed and clash.reason != "escaped"
    sign = picture(signs.burst, theme.WARNING, 34) if hit else picture(icons.right, theme.MUTED, 34)
    parties = [
        _words("striker", clash.strikers, END),
        _Shifted(_figures(clash.strikers, landed), thrust * _THRUST),
        sign,
        _Shifted(_figures([clash.met], landed), -thrust * _THRUST * clash.mutual),
        _words("met", [clash.met], START),
    ]
    title, why = verdict(clash) if landed else (_("A blow at {at}").format(at=clash.at), "")
    name = heading(title.upper(), 22, id="verdict", align=CENTRE)
    name.colour = theme.GOLD if landed else theme.MUTED
    reason = Label(why, theme.SMALL + 1, theme.CREAM, id="why", align=CENTRE, wrap=False) if why else None
    top = Stack(
        [
            Drawing(lambda canvas, rect: _banners(clash, canvas, rect)),
            Row(parties, gap=2, pad=(10, 4), align=CENTRE, justify=CENTRE),
        ]
    )
    foot = Column([name, reason], gap=0, pad=(10, 2), height=_VERDICT_HEIGHT + 4, justify=CENTRE)
    return Column([top, foot], gap=0, pad=2, fill=(*theme.SHEET[:3], 1), edge=theme.GOLD if landed else theme.BRASS)


def verdict(clash: Clash) -> tuple[str, str]:
    """In a word, and then the rule behind it."""
    winner, loser = clash.parties
    match clash.reason:
        case "broken":
            why = _("{unit} breaks {other}.")
            return _("broken"), why.format(unit=narration.name(winner.kind), other=narration.as_object(loser.kind))
        case "repelled":
            why = _("The brace holds: {unit} does not break {other}.")
            return _("repelled"), why.format(unit=narration.name(loser.kind), other=narration.as_object(winner.kind))
        case "caught":
            return _("caught"), _("A strike kills whoever advances.")
        case "traded":
            return _("both die"), _("Both strike, and neither breaks the other.")
        case "overwhelmed":
            return _("overwhelmed"), _("No brace holds against a joint blow.")
        case "escaped":
            return _("escaped"), _("It left the cell, and ended out of reach.")
        case "scout_met":
            return _("a scout falls"), _("Any strike kills a scout.")
        case "scout_struck":
            return _("a scout falls"), _("A scout dies if it strikes any other kind.")
        case _:
            assert_never(clash.reason)


def _words(id: str, fighters: Sequence[Fighter], align: float) -> Widget:
    first = fighters[0]
    colour, kinds = theme.side_colours(first.side).text, [it.kind for it in fighters]
    names = [narration.name(it) + f" ×{kinds.count(it)}" * (kinds.count(it) > 1) for it in dict.fromkeys(kinds)]
    stance = Label(_(narration.STANCES[first.stance]), theme.BODY, theme.CREAM, id=f"{id}:stance", wrap=False)
    unseen = first.stance == "strike" and not all(it.at for it in fighters)
    lines = [
        Label("\n".join(names), theme.LARGE, colour, id=f"{id}:kind", face="bold", align=align, wrap=False),
        Row([picture(STANCE_ICONS[first.stance], theme.GOLD, 18), stance], gap=5, align=CENTRE),
        Label(_("out of the fog"), theme.SMALL, theme.SILVER, id=f"{id}:fog", wrap=False) if unseen else None,
    ]
    return Column(lines, gap=0, align=align, width=_WORDS - 24 * (len(fighters) > 1))


def _figures(fighters: Sequence[Fighter], landed: bool) -> Widget:
    size = _FIGURE / len(fighters) ** 0.35
    return Row([_figure(it, size, landed and it.died) for it in fighters], gap=-size / 4, align=CENTRE)


def _figure(fighter: Fighter, size: float, dead: bool) -> Widget:
    skull = Stack([picture(signs.burst, theme.INK, 46), Anchor(picture(signs.skull, theme.CREAM, 28))])
    return Stack([portrait(fighter.kind, fighter.side, size, dim=dead), InFront([Anchor(skull)]) if dead else None])


def _banners(clash: Clash, canvas: Canvas, rect: Rect) -> None:
    """Each side's colour behind its half, with a slanting gap between them."""
    for side, edge, top, foot in (clash.strikers[0].side, 0, 0.515, 0.475), (clash.met.side, 1, 0.525, 0.485):
        colour = theme.side_colours(side).mark
        corners = [rect.at(edge, 0), rect.at(top, 0), rect.at(foot, 1), rect.at(edge, 1)]
        canvas.polygon(corners, theme.faded(colour, 0.24), theme.faded(colour, 0.14))


@dataclass
class _Shifted(Wrapper):
    across: float

    def place(self, plan: Plan, rect: Rect) -> None:
        self.child.place(plan, rect._replace(x=rect.x + plan.px(self.across)))
