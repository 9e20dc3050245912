"""An event: its story and its options, and then what came of the choice."""

from collections.abc import Iterator, Sequence
from functools import partial

from components.campaign.actions import Choose
from components.campaign.dilemmas import Consequence, Dilemma, Tale
from components.campaign.view import CampaignView
from game.hud import theme
from game.hud.card import Card, CardFace
from game.hud.layout import CENTRE, END, Column, Flow, Row, Widget, space
from game.hud.room import Room
from game.hud.widgets import Button, Label
from game.locale import _
from game.screens.base.dialog import Dialog
from game.screens.base.play_screen import PlayScreen
from game.screens.campaign import narration
from game.screens.campaign.boost_cards import injury_card, perk_card
from game.screens.campaign.epitaphs import told
from game.screens.campaign.member_cards import narrow_card
from game.screens.campaign.relic_cards import relic_card
from game.screens.campaign.roster import crest_of, gold_label, member_tile
from game.screens.campaign.squad_sheet import SquadSheet
from game.screens.campaign.stories.option_buttons import option_button, stake_line
from game.screens.campaign.stories.stakes import price_of, stakes_of
from game.screens.campaign.stories.vignettes import vignette
from game.screens.campaign.wares import gear_card
from game.screens.hex_battle.deck.faces import potion_card
from systems.campaign.decks import encounters_of

_PICTURE, _HOLD_SECONDS = 330, 0.4


class EventSheet(Dialog):
    width = 1100

    def __init__(self, screen: PlayScreen[CampaignView]) -> None:
        super().__init__(screen.shell)
        self._screen = screen

    def title(self) -> str:
        return _(self._told()[2].title)

    def body(self, room: Room) -> Sequence[Widget | None]:
        view, tale, event = self._told()
        page = self._outcome(view, tale, event) if tale.outcome else self._dilemma(view, tale, event)
        squad = self._squad(view, room, tale)
        if room.portrait:
            picture = vignette(event.picture, height=min(300, room.height * 0.2))
            return [picture, _subject(view, tale), Column(page, gap=10), squad]
        picture = vignette(event.picture, height=250)
        picture.grow = 1
        left = Column([picture, _subject(view, tale)], width=min(_PICTURE, room.width * 0.3))
        return [Row([left, Column(page, gap=8, grow=1, width=0)], gap=22, height=min(420, room.height - 240)), squad]

    def _told(self) -> tuple[CampaignView, Tale, Dilemma]:
        view: CampaignView = self._screen.seat.view
        assert view.tale
        return view, view.tale, view.content.lore.events[view.tale.event]

    def _dilemma(self, view: CampaignView, tale: Tale, event: Dilemma) -> list[Widget | None]:
        origin = origin_of(event, view)
        return [
            Label(origin, theme.SMALL, theme.GOLD, id="event_origin") if origin else None,
            Label(told(event.description, tale.subject), theme.LARGE + 1, theme.CREAM, id="event_text"),
            space(),
            *(option_button(at, it, view, partial(self._choose, at)) for at, it in enumerate(event.options)),
        ]

    def _choose(self, option: int) -> None:
        self._screen.flow.act(Choose(option))
        self.shell.input.hold(_HOLD_SECONDS)  # or a double tap would close the outcome unread

    def _outcome(self, view: CampaignView, tale: Tale, event: Dilemma) -> list[Widget | None]:
        assert tale.outcome and tale.option is not None
        option, outcome = event.options[tale.option], tale.outcome
        onward = _("To arms") if view.phase == "deploy" else _("Continue")
        return [
            space(),
            Label(told(option.title, tale.subject), theme.BODY, theme.GOLD, id="event_choice", face="bold"),
            Label(told(outcome.text, tale.subject), theme.LARGE + 2, theme.CREAM, id="event_outcome"),
            Row([stake_line("outcome", [*price_of(option), *stakes_of(outcome, view)])], pad=(12, 8), fill=theme.WELL),
            *(CardFace(it, 140, wide=True) for it in _gains(outcome, view)),
            space(),
            Row([Button("event_done", onward, self.dismiss, style="primary", width=190, key="enter")], justify=END),
        ]

    def _squad(self, view: CampaignView, room: Room, tale: Tale) -> Widget:
        def look_at(name: str) -> None:
            self.shell.open_dialog(SquadSheet(self._screen, name))

        width = min(128, (room.width - (80 if room.portrait else 220)) / len(view.squad) - 5)
        tiles = [
            member_tile(view, it, partial(look_at, it.name), it.name == tale.subject, width=width) for it in view.squad
        ]
        return Flow([*tiles, Row([space(), gold_label(view)], align=CENTRE, grow=1)], gap=5)


def origin_of(event: Dilemma, view: CampaignView) -> str:
    """The choice or the battle that it follows from. Empty if it follows from none."""
    lore, summary = view.content.lore, view.summary
    for tale in reversed(summary.tales) if event.needs else ():
        if tale.outcome and tale.outcome.mark == event.needs:
            choice = narration.option_title(tale, tale.option or 0, view.content)
            title = _(lore.events[tale.event].title)
            return _("This follows from your choice: {event} · {choice}").format(event=title, choice=choice)
    encounters = encounters_of(lore) if event.needs else {}
    for encounter in (encounters.get(it.encounter) for it in summary.feats):
        if encounter and encounter.mark == event.needs:
            return _("This follows from a battle: {title}").format(title=_(encounter.title))
    return ""


def _subject(view: CampaignView, tale: Tale) -> Widget | None:
    everyone = [*view.squad, *(it.member for it in view.summary.departed)]
    if not (member := next((it for it in everyone if it.name == tale.subject), None)):
        return None
    name = Label(member.name, theme.LARGE, theme.CREAM, id="event_subject", face="title")
    rank = Label(narration.rank_text(member, view.content), theme.SMALL, theme.MUTED)
    face = crest_of(member.kind, view.content, 72)
    return Row([face, Column([name, rank], gap=0)], gap=12, pad=(10, 4), align=CENTRE, fill=theme.WELL)


def _gains(outcome: Consequence, view: CampaignView) -> Iterator[Card]:
    content = view.content
    if outcome.relic:
        yield relic_card(outcome.relic, content)
    if outcome.gear:
        yield gear_card(outcome.gear, content)
    if outcome.potion:
        yield potion_card(content.catalogue.items[outcome.potion])
    if outcome.perk:
        yield perk_card(outcome.perk, content)
    if outcome.injury:
        yield injury_card(outcome.injury, content)
    if outcome.recruit == view.squad[-1].kind:
        yield narrow_card(view.squad[-1], content)
