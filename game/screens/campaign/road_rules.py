"""The rules of the road that are in force, in words."""

from collections.abc import Iterator

from components.campaign.view import CampaignView
from game.locale import N_, _
from game.screens.campaign import narration

DRESSINGS = N_("Life and armor regained once half the foes have fallen last only for that battle, unless a boss lives.")


def road_rules(view: CampaignView) -> Iterator[str]:
    """As the difficulty and the squad's relics have made them."""
    customs, prices = view.customs, view.content.lore.prices
    care = _("A hundred of life costs {heal} to heal, and a hundred of armor {repair} to repair.")
    yield care.format(heal=narration.gold(prices.heal), repair=narration.gold(prices.repair))
    injuries = _(
        "A fighter brought below {below}% of its life has a {chance}% chance of an injury, which a camp can tend."
    )
    rules = [
        (customs.rewards, _("Rewards to choose from after a victory: {amount}.")),
        (customs.bonus_gold, _("An optional goal adds {amount}% to a battle's gold.")),
        (customs.bounty, _("Each foe killed pays {amount} gold.")),
        (customs.recovery, _("After a victory, {amount}% of everyone's wounds close.")),
        (min(customs.injury_below, customs.injury_chance), injuries),
        (customs.loose_dressings, _(DRESSINGS)),
        (
            customs.reprieves - len(view.summary.reprieved),
            _("Reprieves left for those who fall in a victory: {amount}."),
        ),
        (customs.boons and customs.boons + 1, _("Nights in each camp: {amount}.")),
        (customs.short_lessons, _("A shrine teaches each lesson only once.")),
        (customs.omens, _("Omens are more frequent.")),
        (customs.far_sight, _("Every stop but an event is known from afar.")),
        (customs.unknown * (customs.far_sight <= 0), _("Some stops are not known until you reach them.")),
    ]
    below, chance = customs.injury_below, min(100, customs.injury_chance)
    yield from (text.format(amount=amount, below=below, chance=chance) for amount, text in rules if amount > 0)
