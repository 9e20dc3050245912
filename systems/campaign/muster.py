"""The squads that a run can set out with."""

from collections.abc import Sequence

from components.campaign.content import Content
from components.campaign.road import RESTS
from components.campaign.scenario import CampaignScenario
from components.campaign.squad import Company, SpareGear
from components.core import Dice
from systems.campaign.squad import newcomer
from systems.chance import mix, shuffled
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
    if scenario.road and scenario.road[-1] in RESTS:
        raise BadScenario(
            ("road", len(scenario.road) - 1), f"the road must end with a battle, not with a {scenario.road[-1]!r}"
        )


def names_for(content: Content, seed: int) -> list[str]:
    """The members' and recruits' names, in the order in which this run gives them out."""
    return shuffled(content.lore.names, Dice(mix(seed)))


def starting_company(squad_id: str, scenario: CampaignScenario, content: Content, names: Sequence[str]) -> Company:
    squad = content.lore.squads[squad_id]
    members = tuple(newcomer(name, kind, 1, content) for name, kind in zip(names, squad.members, strict=False))
    gold = squad.gold if scenario.gold is None else scenario.gold
    return Company(gold, members, tuple(SpareGear(gear) for gear in squad.gear), squad.potions)
