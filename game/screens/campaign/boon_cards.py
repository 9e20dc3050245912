"""The cards of a night in camp, each with what it is worth to the squad now."""

from collections.abc import Mapping

from components.campaign.actions import Rest
from components.campaign.road import Boon
from components.campaign.view import CampaignView
from game.hud.card import Card
from game.hud.illustrations import illustration
from game.hud.phrase import Phrase, joined
from game.locale import N_, _, ngettext
from game.screens.campaign import narration
from game.screens.campaign.boost_cards import boost_text
from game.screens.campaign.terms import road_term
from game.screens.hex_battle.wording.glossary import say
from systems.campaign.deeds import preview
from systems.campaign.dents import dents_of
from systems.campaign.economy import price_of

_FLAVOURS: Mapping[Boon, str] = {
    "sleep": N_("Somebody else can take the watch."),
    "mend": N_("Hammers until dawn. Let the dead complain."),
    "drill": N_("Bruises now, or a grave later."),
    "tend": N_("Bite on this."),
}


def boon_card(boon: Boon, view: CampaignView) -> Card:
    assert view.here
    lore = view.content.lore
    texts: Mapping[Boon, Phrase] = {
        "sleep": say(_("Everyone regains {share}% of their full [life:life]."), share=lore.growth.camp_heals),
        "mend": joined(" ", [say(_("Everyone's [armor:armor] is made whole.")), _patching(view)]),
        "tend": say(_("Every [injury:injury] is cured."), injury=road_term("injury")),
        "drill": say(
            _("Every fighter gains {amount} [experience:experience]."),
            amount=lore.regions[view.here.region].experience,
            experience=road_term("experience"),
        ),
    }
    worth = _worth(boon, view)
    return Card(
        _(narration.BOONS[boon]),
        illustration(boon),
        say(_("One choice a night.")),
        [texts[boon]],
        flavour=_(_FLAVOURS[boon]),
        note=worth or _("Nobody needs it"),
        available=bool(worth),
    )


def nights_text(view: CampaignView) -> str:
    """Only where a relic grants more than one."""
    here = view.here
    if not (here and here.boons and view.customs.boons > 0):
        return ""
    return _("Night {number} of {count}.").format(number=here.nights + 1, count=view.customs.boons + 1)


def _patching(view: CampaignView) -> Phrase:
    if (perk := view.content.lore.growth.mending_perk) is None:
        return Phrase()
    boost = boost_text(view.content.lore.perks[perk].boost, view.content)
    return say(_("Every fighter gains for good: {boost}"), boost=boost)


def _worth(boon: Boon, view: CampaignView) -> str:
    prices = view.content.lore.prices
    pairs = [(it.before, it.after) for it in preview(view, Rest(boon)).members if it.before and it.after]
    if not pairs:
        return ""
    if boon == "drill":
        count = sum(after.level - before.level for before, after in pairs)
        text = ngettext("{count} new level", "{count} new levels", count) if count else _("No new level yet")
        return text.format(count=count)
    if boon == "tend":
        count = sum(len(before.injuries) for before, _after in pairs)
        return ngettext("Cures {count} injury", "Cures {count} injuries", count).format(count=count)
    saved = sum(
        price_of(after.life - before.life, prices.heal) + price_of(dents_of(before) - dents_of(after), prices.repair)
        for before, after in pairs
    )
    return _("Saves {gold}").format(gold=narration.gold(saved)) if saved else _("A lasting gain")
