"""The cards of what a member has, and the deals by which that is changed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from components.campaign import actions
from components.campaign.content import EQUIPPED_ABILITIES, GEAR_SLOTS, GearSlot
from components.campaign.squad import Member
from components.campaign.view import CampaignView
from game.hud.card import Card
from game.hud.illustrations import illustration
from game.hud.phrase import Phrase, Term, joined, marked
from game.locale import _
from game.screens.base.play_screen import PlayScreen
from game.screens.campaign import boost_cards, growing, wares
from game.screens.campaign.deal import Choice, Deal
from game.screens.campaign.member_cards import ability_card
from game.screens.campaign.roster import can_learn
from game.screens.campaign.terms import road_term
from game.screens.hex_battle.deck import faces
from game.screens.hex_battle.wording.glossary import say, term
from systems.campaign.cards import cards_for
from systems.campaign.deeds import preview


@dataclass(frozen=True)
class Kit:
    screen: PlayScreen[CampaignView]
    view: CampaignView
    member: Member

    def abilities(self) -> list[Card]:
        stats, content = self.member.stats, self.view.content
        if stats is None:
            return []
        charm = [ability_card(stats.item_ability, self.member, content)] if stats.item_ability else []
        return [
            *(self._slot(number) for number in range(1, EQUIPPED_ABILITIES + 1)),
            *(replace(card, note=_("From its charm")) for card in charm),
            *(faces.passive_card(content.catalogue.passives[it]) for it in stats.passives),
        ]

    def traits(self) -> list[Card]:
        member, content = self.member, self.view.content
        injuries = [
            replace(boost_cards.injury_card(it, content), note=_("A camp can tend it")) for it in member.injuries
        ]
        perks = [
            replace(boost_cards.perk_card(it, content), note=f"×{count}" if count > 1 else "")
            for it, count in Counter(member.perks).items()
        ]
        text = say(_("A new [level:level] may offer one."), level=road_term("level"))
        return [*injuries, *perks] or [_empty(_("Nothing yet"), road_term("perk"), text, "perk")]

    def gear(self) -> list[Card]:
        return [self._worn(slot) for slot in GEAR_SLOTS] if self.member.stats else []

    def baggage(self) -> list[Card]:
        view, content, name = self.view, self.view.content, self.member.name
        cards = []
        for gear, count in Counter(it.gear for it in view.stash).items():
            card = wares.gear_card(gear, content)
            wear = partial(self._deal, _("Put on"), [Choice(actions.Wear(name, gear), card)])
            cards.append(replace(card, id=f"spare:{gear}", on_tap=wear, note=f"×{count}"))
        for potion, count in Counter(view.potions).items():
            cards.append(replace(faces.potion_card(content.catalogue.items[potion]), note=f"×{count}"))
        text = say(_("Shops sell gear and [potion:potions], and battles leave some behind."))
        return cards or [Card(_("Nothing yet"), illustration("stash"), marked(road_term("stash")), [text])]

    def _slot(self, number: int) -> Card:
        member, content, title = self.member, self.view.content, _("Slot {number}").format(number=number)
        if number <= len(member.equipped):
            spare = [it for it in member.known if it not in member.equipped]
            choices = [
                Choice(actions.Equip(member.name, it, number), ability_card(it, member, content))
                for it in (*spare, *member.equipped)
            ]
            note = _("Swap · {count} in reserve").format(count=len(spare)) if spare else title
            card = ability_card(member.equipped[number - 1], member, content)
            return replace(card, id=f"slot:{number}", note=note, on_tap=partial(self._deal, title, choices))
        if not (can_learn(member, content) and set(cards_for(member, content)) - set(content.lore.perks)):
            text = say(_("A new [level:level] may teach an ability, and so do shrines."), level=road_term("level"))
            return _empty(title, term("ability"), text, "empty")
        text = say(_("A new [level:level] lets it choose an ability."), level=road_term("level"))
        card = _empty(title, term("ability"), text, "empty")
        return replace(card, id=f"slot:{number}", on_tap=self._learn, note=_("Learn"), available=True, chosen=True)

    def _worn(self, slot: GearSlot) -> Card:
        member, content, kind = self.member, self.view.content, road_term(slot)
        spare = dict.fromkeys(it.gear for it in self.view.stash if content.lore.gear[it.gear].slot == slot)
        choices = [Choice(actions.Wear(member.name, it), wares.gear_card(it, content)) for it in spare]
        fitting = [it.face for it in choices if not preview(self.view, it.deed).refusal]
        if worn := member.gear.get(slot):
            card = wares.gear_card(worn, content)
            choices.append(Choice(actions.Stow(member.name, slot), replace(card, note=_("Take off"))))
        elif fitting:
            names = joined(", ", (wares.named(it) for it in fitting if isinstance(it, Card)))
            text = say(_("In the [stash:stash]: {gear}"), stash=road_term("stash"), gear=names)
            card = replace(_empty(kind.title, kind, text, f"slot.{slot}"), available=True, note=_("Put on"))
        else:
            card = _empty(kind.title, kind, say(_("Found in shops and after battles.")), f"slot.{slot}")
        return replace(card, id=f"gear:{slot}", on_tap=partial(self._deal, kind.title, choices) if choices else None)

    def _learn(self) -> None:
        self.screen.shell.open_dialog(growing.learning(self.screen, self.member))

    def _deal(self, title: str, choices: Sequence[Choice]) -> None:
        self.screen.shell.open_dialog(Deal(self.screen, title, choices))


def _empty(title: str, kind: Term, text: Phrase, art: str) -> Card:
    return Card(title, illustration(art, silhouette=True), marked(kind, _("empty")), [text], available=False)
