"""Omens and relics in a battle. They hold for those who are summoned into it too."""

from collections.abc import Iterable

from msgspec.structs import asdict, replace

from components.campaign.boosts import Boost
from components.campaign.content import Content, Lore
from components.campaign.omens import Omen
from components.campaign.road import Fight
from components.campaign.squad import Company
from components.core import Side
from components.hex_battle.content import Ability, Catalogue, Kind, Summon
from systems.campaign.squad import stats_of


def side_passives(fight: Fight, relics: Iterable[str], lore: Lore) -> dict[Side, tuple[str, ...]]:
    omen = lore.omens[fight.omen] if fight.omen else Omen(title="None")
    borne = (passive for name in relics for passive in lore.relics[name].passives)
    return {"blue": (*borne, *omen.squad.passives), "red": (*fight.foe_passives, *omen.foes.passives)}


def catalogue_under(omen: str | None, company: Company, content: Content) -> Catalogue:
    """The catalogue for one battle. A kind that the squad can summon shares its lot, and any other the foes'."""
    catalogue = content.catalogue
    if omen is None:
        return catalogue
    at_hand = (name for it in company.squad if it.stats for name in (*it.equipped, it.stats.item_ability) if name)
    ours, twist = _summoned_by(catalogue.abilities[name] for name in at_hand), content.lore.omens[omen]
    twisted = {
        name: _twisted(catalogue.units[name], twist.squad if name in ours else twist.foes)
        for name in _summoned_by(catalogue.abilities.values())
    }
    return replace(catalogue, units=catalogue.units | twisted)


def _summoned_by(abilities: Iterable[Ability]) -> set[str]:
    return {effect.kind for ability in abilities for effect in ability.effects if isinstance(effect, Summon)}


def _twisted(kind: Kind, omen: Boost) -> Kind:
    stats = stats_of(kind, 100, omen=omen)
    alike = {stat: value for stat, value in asdict(stats).items() if stat in Kind.__struct_fields__}
    return replace(kind, life=stats.max_life, armor=stats.max_armor, **alike)
