"""The omen, the relics and the foes' own passives, as a campaign's battle shows them."""

from functools import partial

from components.campaign.omens import Omen
from components.campaign.view import CampaignView
from components.hex_battle.view import HexView
from game.hud import theme
from game.hud.card import Card
from game.hud.illustrations import has_illustration, illustration
from game.hud.phrase import joined
from game.locale import N_, _
from game.screens.campaign.relic_cards import relic_card, relic_picture
from game.screens.hex_battle.panels.standing_rules import Standing, is_spent, of_side

OLD_OMENS = (
    N_("Mud to the knees. Everyone has 1 less speed."),
    N_("Everyone deals 20% more damage."),
    N_("The foes have 20 more armor, and carry more gold."),
    N_("The foes have 5 less initiative, and little worth taking."),
    N_("The foes have 4 more initiative."),
)
"""Old saves still hold these, so they stay translated."""


def in_force(view: CampaignView, battle: HexView) -> list[Standing]:
    """Relics of the road are left out: they do nothing here."""
    content, fight = view.content, view.here.fight if view.here else None
    omen = content.lore.omens[fight.omen] if fight and fight.omen else None
    rules = [Standing(_picture(omen), partial(omen_card, omen), _(omen.title))] if omen else []
    for name in view.relics:
        if passives := [content.catalogue.passives[it] for it in content.lore.relics[name].passives]:
            spent = all(is_spent(battle, "blue", it) for it in passives)
            rules.append(Standing(relic_picture(name), partial(relic_card, name, content), spent=spent))
    foretold = omen.foes.passives if omen else ()
    others = [it for it in battle.side_passives.get("red", ()) if it.id not in foretold]
    return [*rules, *(of_side(battle, "red", it) for it in others)]


def omen_card(omen: Omen) -> Card:
    kind, text = joined("", [_("Omen")]), joined("", [_(omen.description)])
    return Card(_(omen.title), illustration(_picture(omen)), kind, [text], accent=theme.WARNING)


def _picture(omen: Omen) -> str:
    return f"omen.{omen.id}" if has_illustration(f"omen.{omen.id}") else "omen"
