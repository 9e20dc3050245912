"""The ability or potion that a turn should have used, or should have kept."""

from components.hex_battle.actions import Cast, Drink
from components.hex_battle.content import HARMFUL, Heal
from components.hex_battle.events import Healed, StatusGained, Summoned
from components.review import Reason
from systems.hex_battle.review.ending import Ending
from systems.hex_battle.review.fault import KNACK, Fault, Faults

_BY_THE_WAY = "defending", "poised", "exhausted"
_CURSES = {"taunted": "no_taunt", "burning": "no_lasting_harm", "poisoned": "no_lasting_harm"}


def _knacks(played: Ending, better: Ending) -> Faults:
    name, title = played.unit.name, better.ability or better.potion
    for foe in sorted(_stunned(better) - _stunned(played)):
        yield Fault(played.before.units[foe].profile.damage + KNACK, Reason("no_stun", name, foe, detail=title))
    for heal in better.told(Healed) if title else ():
        if heal.cause == "ability" and heal.unit in played.own and heal.unit not in _healed(played):
            yield Fault(heal.amount * 0.7, Reason("no_heal", heal.unit, count=heal.amount, detail=title))
    if title and title not in (played.ability, played.potion):
        yield Fault(KNACK * (1 if better.harm else 2), _unused(better, title))
    elif played.aims and better.aims and played.aims != better.aims:
        foes = {it.at: it.name for it in played.view.units if it.name in played.foes}
        hit, missed = (foes.get(end.aims[0] or "") for end in (played, better))
        reason = Reason("wrong_target", name, missed) if hit and missed else Reason("ill_aimed", name, detail=title)
        yield Fault(KNACK, reason)


def _unused(better: Ending, title: str) -> Reason:
    """By what it would have done."""
    name = better.unit.name
    if better.told(Summoned):
        return Reason("no_summons", name, detail=title)
    for gained in (it for it in better.told(StatusGained) if it.status.name not in _BY_THE_WAY):
        if gained.unit in better.foes and gained.status.name in HARMFUL:
            return Reason(_CURSES.get(gained.status.name, "no_curse"), name, gained.unit, 0, title)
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
        code = "heal_wasted" if did else "healed_nobody"
        yield Fault(could - did + better.harm.total(), Reason(code, name, count=did, detail=title))
    elif played.ability and not better.ability:
        yield Fault(KNACK, Reason("charges_spent", name, detail=title))


def _stunned(ending: Ending) -> set[str]:
    return {it.unit for it in ending.told(StatusGained) if it.status.name == "stunned" and it.unit in ending.foes}


def _healed(ending: Ending) -> dict[str, int]:
    return {it.unit: it.amount for it in ending.told(Healed) if it.cause == "ability"}


RULES = _knacks, _waste
