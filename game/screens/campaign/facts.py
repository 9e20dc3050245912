"""What a stop holds, written out."""

from collections.abc import Callable, Iterator

from components.campaign.content import Content
from components.campaign.road import Stop
from components.campaign.view import CampaignView
from game.hud import theme
from game.hud.layout import CENTRE, Column, Row, Stack, Widget
from game.hud.widgets import Button, Label
from game.locale import _
from game.screens.campaign import fight_facts, member_cards, narration, wares
from game.screens.campaign.fight_map import fight_map
from game.screens.campaign.roster import crest_of

_MAP_BESIDE, _MAP_BELOW = 170, 118


def stop_facts(stop: Stop, view: CampaignView, columns: int = 1) -> list[Widget | None]:
    """All that a stop holds, to be read before it is chosen. With more columns it is wide and low."""
    if stop.fight:
        return [
            *head(stop, view.content, columns > 1),
            *fight_facts.goals(stop.fight, view),
            fight_facts.sides(stop.fight, view, columns > 1),
            fight_facts.omen(stop.fight, view.content),
            fight_facts.spoils(stop, view),
        ]
    lines = list(_offers(stop, view.content))
    cells = [Stack([it], grow=1, width=200) for it in (*lines, *[None] * (-len(lines) % columns))]
    rows = [Row(cells[at : at + columns], gap=20) for at in range(0, len(cells), columns)]
    note = _note(stop, view)
    return [
        *head(stop, view.content, columns > 1),
        Label(note, theme.SMALL, theme.CREAM, id="stop_note") if note else None,
        Column(rows if columns > 1 else lines, gap=2, pad=(0, 5)) if lines else None,
    ]


def with_map(stop: Stop, view: CampaignView, columns: int, scout: Callable[[], object]) -> list[Widget | None]:
    """The facts, and for a battle its field as a button that opens it larger."""
    if stop.fight is None:
        return stop_facts(stop, view, columns)
    chart = fight_map(stop, view)
    chart.width, chart.height = _MAP_BESIDE if columns == 3 else _MAP_BELOW, _MAP_BELOW
    button = Button("scout", _("The field"), scout, style="quiet", child=Stack([chart], pad=4))
    facts = stop_facts(stop, view, columns)
    if columns == 1:
        return [*facts, button]
    return [Row([Column(facts, gap=2, grow=1, width=0), button], gap=10, grow=1)]


def head(stop: Stop, content: Content, wide: bool, told: bool = True) -> list[Widget | None]:
    """Its kind and title, beside a boss's face; and if it is to be `told`, its description."""
    boss = fight_facts.boss_of(stop)
    colour = theme.side_colours("red").text if boss else theme.MUTED
    kind = Label(_(narration.STOPS[stop.kind]), theme.SMALL, colour, id="stop_kind", face="bold", wrap=False)
    title = Label(narration.stop_title(stop), theme.LARGE, theme.GOLD, id="stop_title", face="title", grow=wide)
    sort = kind if kind.text != title.text else None
    names: Widget = Row([title, sort], align=CENTRE) if wide else Column([sort, title], gap=3)
    text = Label(_(stop.description), theme.SMALL, id="stop_text") if told and stop.description else None
    if boss is None:
        return [names, text]
    words = Column([names, text if wide else None], gap=2, grow=1, width=0)
    return [Row([crest_of(boss.kind, content, 64, "red"), words], align=CENTRE), None if wide else text]


def lessons_text(view: CampaignView) -> str:
    return _("Each lesson is taught only once, to one fighter.") if view.customs.short_lessons > 0 else ""


def _note(stop: Stop, view: CampaignView) -> str:
    if stop.kind == "unknown":
        return _("A battle, a refuge or something stranger. You will know when you arrive.")
    if stop.kind == "event" and stop.id not in view.path:
        return _("Something waits by the road, and there will be a choice to make.")
    if stop.kind == "shrine":
        return lessons_text(view)
    return " / ".join(_(narration.BOONS[boon]) for boon in stop.boons)


def _offers(stop: Stop, content: Content) -> Iterator[Widget]:
    for ware in stop.wares:
        name = wares.named(wares.ware_card(ware, content)).terms[0]
        yield fight_facts.line(None, name, narration.gold(ware.price))
    for recruit in stop.recruits:
        member = recruit.member
        name = member_cards.member_link(narration.rank_text(member, content), member, content)
        yield fight_facts.line(crest_of(member.kind, content, fight_facts.CREST), name, narration.gold(recruit.price))
