"""What a turn failed to do with its action."""

from components.hex_battle.actions import Cast, Drink
from components.hex_battle.content import HARMFUL, Heal
from components.hex_battle.events import Healed, StatusGained, Summoned
from components.review import Reason
from systems.hex_battle.review.ending import Ending
from systems.hex_battle.review.fault import DEATH, DECISIVE, SLIGHT, Fault, Faults

_A_KNACK = 15
"""The weight of an ability or a potion, apart from its damage."""
_BY_THE_WAY = "defending", "poised", "exhausted"


def _result(played: Ending, better: Ending) -> Faults:
    side, name = played.unit.side, played.unit.name
    if better.winner == side != played.winner:
        yield Fault(2 * DECISIVE, Reason("missed_win", name))
    if played.winner not in (None, side, better.winner):
        yield Fault(DECISIVE, Reason("lost_at_once", name))


def _kills(played: Ending, better: Ending) -> Faults:
    for name in (it for it in better.killed if it not in played.killed):
        if len(better.killed) > len(played.killed):
            code = "spared_by_ability" if better.ability else "spared"
            yield Fault(DEATH, Reason(code, played.unit.name, name, detail=better.ability))
        else:
            yield Fault(DEATH / 4, Reason("wrong_kill", played.unit.name, name))


def _blows(played: Ending, better: Ending) -> Faults:
    if not better.harm or played.killed:
        return
    name, more = played.unit.name, better.harm.total() - played.harm.total()
    aimed = {it.name for it in better.view.units if it.at in _aim(better)}
    target = max(better.harm, key=lambda it: (it in aimed, better.harm[it] - played.harm[it]))
    if played.waits:
        yield Fault(more, Reason("waited", name, target))
    elif not played.acts:
        yield Fault(more + _A_KNACK, Reason("no_blow", name, target, better.harm[target]))
    elif not played.harm:
        yield Fault(more, Reason("blow_was_better", name, target, detail=played.ability or played.potion))
    elif not played.harm.keys() & better.harm.keys():
        yield Fault(max(0, more) + 2 * _A_KNACK, Reason("wrong_target", name, target))
    elif better.ability and len(better.harm) > len(played.harm):
        yield Fault(max(0, more) + _A_KNACK, Reason("caught_fewer", name, "", len(better.harm), better.ability))
    elif better.ability != played.ability and better.ability:
        yield Fault(more + SLIGHT * (more > 0), Reason("harder_ability", name, target, more, better.ability))
    elif better.ability == played.ability:
        yield Fault(more, Reason("weaker_blow", name, target, more))


def _knacks(played: Ending, better: Ending) -> Faults:
    name, title = played.unit.name, better.ability or better.potion
    for foe in sorted(_stunned(better) - _stunned(played)):
        yield Fault(played.before.units[foe].profile.damage + _A_KNACK, Reason("no_stun", name, foe, detail=title))
    for heal in better.told(Healed) if title else ():
        if heal.cause == "ability" and heal.unit in played.own and heal.unit not in _healed(played):
            yield Fault(heal.amount * 0.7, Reason("no_heal", heal.unit, count=heal.amount, detail=title))
    if title and title not in (played.ability, played.potion):
        yield Fault(_A_KNACK * (1 if better.harm else 2), _unused(better, title))
    elif title and _aim(played) != _aim(better):
        yield Fault(_A_KNACK, Reason("ill_aimed", name, detail=title))


def _unused(better: Ending, title: str) -> Reason:
    """By what it would have done."""
    name = better.unit.name
    if better.told(Summoned):
        return Reason("no_summons", name, detail=title)
    for gained in (it for it in better.told(StatusGained) if it.status.name not in _BY_THE_WAY):
        if gained.unit in better.foes and gained.status.name in HARMFUL:
            return Reason("no_taunt" if gained.status.name == "taunted" else "no_curse", name, gained.unit, 0, title)
        if gained.unit in better.own and gained.status.name not in HARMFUL:
            hides = gained.status.name == "hidden" and gained.unit == name
            return Reason("no_hiding" if hides else "no_boon", name, detail=title)
    return Reason("unused", name, detail=title)


def _waste(played: Ending, better: Ending) -> Faults:
    name, title = played.unit.name, played.ability or played.potion
    if not title or title in (better.ability, better.potion):
        return
    deed = next(it for it in played.line if isinstance(it, Cast | Drink))
    used = played.unit.profile.abilities[deed.slot] if isinstance(deed, Cast) else played.field.items[deed.item]
    could, did = sum(it.amount for it in used.effects if isinstance(it, Heal)), sum(_healed(played).values())
    if 2 * did < could and not played.harm:
        yield Fault(could - did + better.harm.total(), Reason("heal_wasted", name, count=did, detail=title))
    elif played.ability and not better.ability:
        yield Fault(_A_KNACK, Reason("charges_spent", name, detail=title))


def _stunned(ending: Ending) -> set[str]:
    return {it.unit for it in ending.told(StatusGained) if it.status.name == "stunned" and it.unit in ending.foes}


def _healed(ending: Ending) -> dict[str, int]:
    return {it.unit: it.amount for it in ending.told(Healed) if it.cause == "ability"}


def _aim(ending: Ending) -> list[str | None]:
    return [it.to for it in ending.line if isinstance(it, Cast)]


RULES = _result, _kills, _blows, _knacks, _waste
