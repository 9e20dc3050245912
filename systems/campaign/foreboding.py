"""What an omen does to a battle as the road is laid: to its field, its foes and its goals."""

from msgspec.structs import replace

from components.campaign.content import Content
from components.campaign.encounters import Encounter
from components.campaign.omens import Omen, Quarry
from components.campaign.road import Fight, Foe
from components.core import Cell, Dice
from components.hex_battle.missions import Mission
from systems.campaign.foes import posts_of
from systems.campaign.placing import starts_of
from systems.campaign.scatter import joined_to, safe_ground, scattered, spoken_for
from systems.campaign.squad import stats_of
from systems.chance import shuffled
from systems.grids.hexes import distance

QUARRY = "the quarry"
"""Its unit's name. That of an encounter's own foe is an id, in which it is unlikely to meet a space."""
AMBUSH_ROUND = 2
_AMBUSH_WITHIN, _QUARRY_WITHIN, _LEFT_IN_FRONT = 2, 1, 2


def suits(omen: Omen, encounter: Encounter) -> bool:
    """Foes with an errand of their own are neither moved nor added to, and a story's optional goal stays its own."""
    has_errand = encounter.mission is not None and (encounter.mission.side == "red" or encounter.mission.goal == "hold")
    if omen.quarry and (has_errand or encounter.bonus or encounter.mark):
        return False
    there = [it for it in posts_of(encounter) if not (it.arrives or it.needs or it.unless)]
    can_spare = len(there) > _LEFT_IN_FRONT and any(not (it.name or it.title) for it in there)
    return not omen.from_behind or (can_spare and not has_errand)


def foreboded(fight: Fight, omen: Omen, content: Content, dice: Dice) -> Fight:
    if omen.from_behind:
        fight = _ambushed(fight, omen.from_behind, content, dice)
    if omen.quarry and not fight.bonus:
        fight = _with_quarry(fight, omen.quarry, content)
    for tile, share in omen.scatters.items():
        fight = replace(fight, field=scattered(fight, content.catalogue.tiles[tile], share, content.catalogue, dice))
    return fight


def _ambushed(fight: Fight, many: int, content: Content, dice: Dice) -> Fight:
    """Those who fight hand to hand go first. Nobody goes whom the story or a goal knows by name."""
    named = {goal.unit for goal in (fight.mission, fight.bonus) if goal}
    there = [it for it in fight.foes if not (it.arrives or it.unless)]
    plain = shuffled((it for it in there if not it.title and it.name not in named), dice)
    plain.sort(key=lambda it: content.catalogue.units[it.kind].style != "melee")
    going = plain[: max(0, min(many, len(there) - _LEFT_IN_FRONT))]
    cells = _furthest(fight, content, [*starts_of(fight.field, "blue")], _AMBUSH_WITHIN, [it.at for it in there])
    moved = {it.name: replace(it, at=cell, arrives=AMBUSH_ROUND) for it, cell in zip(going, cells, strict=False)}
    return replace(fight, foes=tuple(moved.get(it.name, it) for it in fight.foes))


def _with_quarry(fight: Fight, quarry: Quarry, content: Content) -> Fight:
    """It starts just behind the foe that is nearest to the squad, so that it can be caught."""
    starts = [*starts_of(fight.field, "blue")]
    there = sorted((it.at for it in fight.foes if not it.arrives), key=lambda cell: _away(cell, starts))
    cell = next((it for guard in there for it in _furthest(fight, content, [guard], _QUARRY_WITHIN, starts)), None)
    if cell is None:
        return fight
    life = sum(it.stats.max_life for it in fight.foes) * quarry.life // (100 * len(fight.foes))
    stats = replace(stats_of(content.catalogue.units[quarry.kind], 100), max_life=max(1, life))
    foe = Foe(QUARRY, quarry.kind, cell, stats, title=quarry.title, abilities=())
    return replace(fight, foes=(*fight.foes, foe), bonus=Mission("slay", unit=QUARRY, rounds=quarry.rounds))


def _furthest(fight: Fight, content: Content, near: list[Cell], within: int, others: list[Cell]) -> list[Cell]:
    """The free hexes close to `near` that the squad can walk to, the furthest from `others` first."""
    field = fight.field
    ground = joined_to(starts_of(field, "blue")[0], safe_ground(field, content.catalogue), field.size)
    free = [cell for cell in sorted(ground - spoken_for(fight)) if _away(cell, near) <= within]
    return sorted(free, key=lambda cell: -_away(cell, others))


def _away(cell: Cell, others: list[Cell]) -> int:
    return min((distance(cell, other) for other in others), default=0)
