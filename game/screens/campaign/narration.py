"""The Campaign in words: names of things and deeds, and why a deed cannot be done."""

from collections.abc import Mapping

from components.campaign import actions
from components.campaign.actions import Deed, March
from components.campaign.content import BLACKSMITH, Content
from components.campaign.dilemmas import Tale
from components.campaign.road import Boon, Stop, Ware
from components.campaign.squad import Member
from components.campaign.view import CampaignView
from components.hex_battle.content import Entry
from game.locale import N_, _

STOPS: Mapping[str, str] = {
    "battle": N_("Battle"),
    "elite": N_("Hard battle"),
    "last_battle": N_("The last battle"),
    "camp": N_("Camp"),
    "shop": N_("Shop"),
    "shrine": N_("Shrine"),
    "boss": N_("Boss"),
    "event": N_("Event"),
    "unknown": N_("Unknown"),
}
WAYS_BACK: Mapping[str, str] = {
    "camp": N_("Back to the camp"),
    "shop": N_("Back to the shop"),
    "shrine": N_("Back to the shrine"),
}
BOONS: Mapping[Boon, str] = {
    "sleep": N_("Sleep"),
    "mend": N_("Mend armor"),
    "drill": N_("Drill"),
    "tend": N_("Tend injuries"),
}
REFUSALS = {
    "not_now": N_("That cannot be done now."),
    "not_offered": N_("That is not on offer here."),
    "no_way": N_("The road does not lead there from here."),
    "no_unit": N_("First tap one of your own pieces."),
    "no_gold": N_("There is not enough gold."),
    "unhurt": N_("There are no wounds to heal."),
    "uninjured": N_("Nobody has an injury to tend."),
    "no_such_choice": N_("There is no such choice."),
    "needs_role": N_("The squad has no fighter of the role that it takes."),
    "in_a_tale": N_("The event is about this member. Make your choice there first."),
    "not_dealt": N_("That is not among the cards of its level."),
    "undented": N_("There is no armor to repair."),
    "does_not_fight": N_("A blacksmith does not fight."),
    "squad_full": N_("The squad is full."),
    "has_blacksmith": N_("The squad has a blacksmith already."),
    "last_fighter": N_("The squad needs at least one fighter."),
    "satchel_full": N_("The satchel holds four potions at most."),
    "no_shop": N_("Only a shop buys gear."),
    "not_in_stash": N_("The stash holds no such gear."),
    "not_gear": N_("Only gear can be put on."),
    "needs_armored": N_("It fits only a kind that has armor of its own."),
    "needs_unarmored": N_("It fits only a kind that has no armor of its own."),
    "slot_empty": N_("Nothing is worn there."),
    "no_pick": N_("Each new level gives one card. Gain a level first."),
    "cannot_learn": N_("Its kind cannot learn that."),
    "known_already": N_("It knows that already."),
    "not_known": N_("It does not know that ability."),
    "no_slot": N_("That slot opens when it knows more abilities."),
    "equipped_already": N_("That ability is in that slot already."),
    "level_too_low": N_("Its level is too low."),
    "top_tier": N_("There is no higher tier."),
    "not_a_start": N_("The squad can stand only on the lit hexes."),
    "placed_already": N_("It stands there already."),
}


def kind_of(kind: str, content: Content) -> Entry:
    return content.lore.blacksmith if kind == BLACKSMITH else content.catalogue.units[kind]


def rank_text(member: Member, content: Content) -> str:
    title = _(kind_of(member.kind, content).title)
    return _("{kind}, level {level}").format(kind=title, level=member.level) if member.stats else title


def stop_title(stop: Stop) -> str:
    return _("Out of Sight") if stop.kind == "unknown" else _(stop.title or STOPS[stop.kind])


def gold(amount: int) -> str:
    return _("{amount} gold").format(amount=amount)


def ware_title(ware: Ware, content: Content) -> str:
    if ware.kind == "gold":
        return gold(ware.price)
    if ware.kind == "experience":
        return _("{amount} experience").format(amount=ware.price)
    shelves: Mapping[str, Mapping[str, Entry]] = {
        "gear": content.lore.gear,
        "relic": content.lore.relics,
        "potion": content.catalogue.items,
        "ability": content.catalogue.abilities,
        "passive": content.catalogue.passives,
    }
    return _(shelves[ware.kind][ware.item].title)


def verb(action: Deed | March) -> str:
    verbs = {
        actions.Begin: _("Set out"),
        actions.Travel: _("Travel"),
        actions.Engage: _("Fight"),
        actions.Proceed: _("Continue"),
        actions.Claim: _("Take"),
        actions.Choose: _("Choose"),
        actions.Heal: _("Heal"),
        actions.Repair: _("Repair"),
        actions.Buy: _("Buy"),
        actions.Sell: _("Sell"),
        actions.Hire: _("Hire"),
        actions.Rest: _("Camp"),
        actions.Learn: _("Learn"),
        actions.Study: _("Learn"),
        actions.Promote: _("Promote"),
        actions.Equip: _("Equip"),
        actions.Wear: _("Put on"),
        actions.Stow: _("Take off"),
        actions.Dismiss: _("Dismiss"),
        actions.Place: _("Place"),
    }
    return verbs[type(action)]


def choice_text(action: actions.Claim | actions.Proceed | actions.Choose, view: CampaignView) -> str:
    """Which reward or option it takes."""
    if isinstance(action, actions.Choose):
        return f"{verb(action)} · {option_title(view.tale, action.option, view.content)}" if view.tale else verb(action)
    if not (view.report and view.report.rewards):
        return verb(action)
    reward = view.report.rewards[action.reward if isinstance(action, actions.Claim) else 0]
    return f"{_('Take')} · {ware_title(reward, view.content)}"


def option_title(tale: Tale, option: int, content: Content) -> str:
    return _(content.lore.events[tale.event].options[option].title).replace("{name}", tale.subject or "")


def advice(action: Deed | March, content: Content) -> str:
    """A deed or a march in a few words, as a hint or a line of a log has it."""
    things: dict[str, Entry] = {
        **content.catalogue.passives,
        **content.catalogue.abilities,
        **content.catalogue.items,
        **content.lore.gear,
        **content.lore.perks,
    }
    thing = things.get(getattr(action, "item", None) or getattr(action, "ability", ""))
    boon = _(BOONS[action.boon]) if isinstance(action, actions.Rest) else None
    return " · ".join(
        filter(None, [verb(action), _(thing.title) if thing else None, boon, getattr(action, "unit", None)])
    )
