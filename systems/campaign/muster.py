"""The squads and the difficulties that a run can set out with."""

from collections.abc import Mapping

from components.campaign.content import Content, Difficulty, Squad
from components.campaign.road import RESTS
from components.campaign.scenario import CampaignScenario
from components.campaign.squad import Company, SpareGear
from systems.campaign.decks import bosses_of, encounters_of
from systems.campaign.names import Register
from systems.refusal import BadScenario
from systems.spelling import unknown


def check_scenario(scenario: CampaignScenario, content: Content) -> None:
    lore = content.lore
    for what, name, known in (
        ("squad", scenario.squad, lore.squads),
        ("difficulty", scenario.difficulty, lore.difficulties),
    ):
        if name is not None and name not in known:
            raise BadScenario((what,), f"the scenario has an {unknown(what, name, known)}")
    for key, what, names in (
        ("relics", "relic", [*lore.relics]),
        ("unlocked", "squad or rank", [*lore.squads, *lore.difficulties]),
        ("meets", "encounter or event", [*encounters_of(lore), *bosses_of(lore), *lore.events]),
    ):
        for index, name in enumerate(getattr(scenario, key)):
            if name not in names:
                raise BadScenario((key, index), f"the scenario has an {unknown(what, name, names)}")
    if scenario.road and scenario.road[-1] in (*RESTS, "event"):
        raise BadScenario(
            ("road", len(scenario.road) - 1), f"the road must end with a battle, not with a {scenario.road[-1]!r}"
        )


def on_offer(entries: Mapping[str, Squad | Difficulty], asked: str | None, scenario: CampaignScenario) -> list[str]:
    """The one that the scenario asks for, or else all that are open."""
    return [asked] if asked else [key for key, it in entries.items() if not it.unlock or key in scenario.unlocked]


def starting_company(squad_id: str, scenario: CampaignScenario, content: Content, register: Register) -> Company:
    squad = content.lore.squads[squad_id]
    gold = squad.gold if scenario.gold is None else scenario.gold
    relics = tuple(dict.fromkeys((*squad.relics, *scenario.relics)))
    return Company(
        gold, tuple(map(register.enrol, squad.members)), tuple(map(SpareGear, squad.gear)), squad.potions, relics
    )
