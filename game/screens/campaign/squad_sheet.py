"""The squad screen: one member at a time, with its abilities, its gear and all that can be done for it."""

from collections.abc import Callable, Sequence
from functools import partial

from components.campaign import actions
from components.campaign.content import EQUIPPED_ABILITIES, GEAR_SLOTS, GearSlot
from components.campaign.squad import Member
from components.campaign.view import CampaignView
from game.hud import theme
from game.hud.layout import CENTRE, START, Column, Flow, Row, Widget
from game.hud.room import Room
from game.hud.widgets import Button, Icon, Label, picture
from game.locale import _
from game.screens.base.dialog import Dialog, Question, section
from game.screens.base.play_screen import PlayScreen
from game.screens.campaign.ability_words import ability_text, promotion_text
from game.screens.campaign.deal import Choice, Deal
from game.screens.campaign.facts import fighter_facts
from game.screens.campaign.gear_words import SLOTS, gear_details, gear_text
from game.screens.campaign.roster import can_learn, can_rise, gold_label, member_tile
from game.screens.campaign.visit import GEAR_ICONS
from game.screens.hex_battle import emblems
from game.screens.hex_battle.wording import words
from systems.campaign.squad import learnable


class SquadSheet(Dialog):
    width = 900

    def __init__(self, screen: PlayScreen[CampaignView], name: str) -> None:
        super().__init__(screen.shell)
        self._screen, self._name = screen, name

    def title(self) -> str:
        return _("The squad")

    def body(self, room: Room) -> Sequence[Widget | None]:
        view: CampaignView = self._screen.seat.view
        member = next((it for it in view.squad if it.name == self._name), view.squad[0])
        tiles = [member_tile(view, it, partial(setattr, self, "_name", it.name), it is member) for it in view.squad]
        facts = Column([*fighter_facts(member, view.content, False), self._career(view, member)], gap=3, width=320)
        parts = [facts, self._kit(view, member) if member.stats else None]
        stash = ", ".join(_(view.content.lore.gear[it.gear].title) for it in view.stash) or "–"
        satchel = ", ".join(_(view.content.catalogue.items[name].title) for name in view.potions) or "–"
        baggage = Label(
            f"{_('Stash')}: {stash}\n{_('Potions')}: {satchel}", theme.SMALL, id="baggage", most_lines=3, grow=1
        )
        return [
            Flow(tiles, gap=5),
            Column(parts, height=560) if room.portrait else Row(parts, gap=22, align=START, height=290),
            Flow(self._deeds(view, member), gap=6),
            Row([baggage, gold_label(view)], align=CENTRE),
        ]

    def _career(self, view: CampaignView, member: Member) -> Widget | None:
        needed = next((it for it in view.content.lore.growth.levels if it > member.experience), None)
        text = (
            f"{_('Experience')}: {member.experience}{f' / {needed}' if needed else ''} · {_('Kills')}: {member.kills}"
        )
        return Label(text, theme.SMALL, theme.MUTED, id="career") if member.stats else None

    def _kit(self, view: CampaignView, member: Member) -> Widget:
        abilities = [self._ability(view, member, slot) for slot in range(1, EQUIPPED_ABILITIES + 1)]
        gear = [self._gear(view, member, slot) for slot in GEAR_SLOTS]
        return Column(
            [section(_("Abilities and gear: tap one to change it")), *abilities, *gear], gap=3, grow=1, width=480
        )

    def _ability(self, view: CampaignView, member: Member, slot: int) -> Widget:
        known = view.content.catalogue.abilities
        choices = [
            Choice(_(known[it].title), actions.Equip(member.name, it, slot), ability_text(known[it]))
            for it in member.known
        ]
        title = _("Slot {number}").format(number=slot)
        deal = partial(self._deal, title, "", choices)
        if slot > len(member.equipped):
            return _line(f"slot:{slot}", emblems.target, title, _("empty"), deal, theme.DISABLED)
        ability = known[member.equipped[slot - 1]]
        return _line(
            f"slot:{slot}",
            emblems.ability_icon(ability),
            _(ability.title),
            words.effect_text(ability, advanced=False),
            deal,
        )

    def _gear(self, view: CampaignView, member: Member, slot: GearSlot) -> Widget:
        content, title = view.content, _(SLOTS[slot])
        spare = dict.fromkeys(it.gear for it in view.stash if content.lore.gear[it.gear].slot == slot)
        choices = [
            Choice(_(content.lore.gear[it].title), actions.Wear(member.name, it), gear_details(it, content))
            for it in spare
        ]
        about = "" if spare else _("The stash holds no gear for this slot. Shops and hard battles have some.")
        worn = member.gear.get(slot)
        if worn:
            choices.append(Choice(_("Take off"), actions.Stow(member.name, slot), gear_details(worn, content)))
            if not spare:
                about = f"{_('{gear} can only be taken off.').format(gear=_(content.lore.gear[worn].title))} {about}"
        deal = partial(self._deal, title, about, choices)
        if worn:
            return _line(
                f"gear:{slot}",
                GEAR_ICONS[slot],
                _(content.lore.gear[worn].title),
                gear_text(worn, content),
                deal,
            )
        waiting = _("something waits in the stash") if spare else _("empty")
        return _line(f"gear:{slot}", GEAR_ICONS[slot], title, waiting, deal, theme.GOLD if spare else theme.DISABLED)

    def _deeds(self, view: CampaignView, member: Member) -> list[Widget | None]:
        name, content = member.name, view.content

        def button(id: str, text: str, choices: Sequence[Choice], about: str = "", urgent: bool = False) -> Widget:
            deal = partial(self._deal, text, about, choices)
            return Button(
                id, text, deal, style="primary" if urgent else "normal", small=True, grow=1, enabled=bool(choices)
            )

        dismiss = button("dismiss", _("Dismiss"), [Choice("", actions.Dismiss(name))])
        if member.stats is None:
            return [dismiss]
        abilities = content.catalogue.abilities
        lessons = [
            Choice(_(abilities[it].title), actions.Learn(name, it), ability_text(abilities[it]))
            for it in learnable(member, content)
        ]
        rise = promotion_text(member, content)
        return [
            button("heal", _("Heal"), [Choice("", actions.Heal(name))]),
            button("repair", _("Repair"), [Choice("", actions.Repair(name))]),
            button("learn", _("Learn"), lessons, urgent=can_learn(member, content)),
            button("promote", _("Promote"), [Choice("", actions.Promote(name))], rise, can_rise(member, view)),
            dismiss,
        ]

    def _deal(self, title: str, about: str, choices: Sequence[Choice]) -> None:
        dialog = Deal(self._screen, title, about, choices) if choices else Question(self.shell, title, about)
        self.shell.open_dialog(dialog)


def _line(
    id: str, icon: Icon, title: str, about: str, on_tap: Callable[[], object], colour: theme.Colour = theme.CREAM
) -> Widget:
    texts = [
        Label(title, theme.SMALL, colour, face="bold", most_lines=1),
        Label(about, theme.SMALL - 2, theme.MUTED, most_lines=1),
    ]
    face = Row([picture(icon, colour, 20), Column(texts, gap=0, grow=1, width=100)], pad=(10, 2), align=CENTRE)
    return Button(id, title, on_tap, style="quiet", small=True, child=face)
