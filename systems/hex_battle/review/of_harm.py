"""What a turn did to its own side, and what it let the enemy do."""

from components.hex_battle.actions import Cast
from components.hex_battle.events import HitCause
from components.hex_battle.threats import Peril, Share
from components.review import Reason, Stroke
from systems.grids.hexes import distance
from systems.hex_battle.ai.orders import KEY
from systems.hex_battle.review.ending import Ending
from systems.hex_battle.review.fault import DEATH, Fault, Faults
from systems.hex_battle.review.strokes import dangers_of

_OWN_DOING: dict[HitCause, str] = {"retaliation": "retaliation", "ground": "bad_ground", "life_cost": "life_cost"}
_LIKELY = 0.6
"""The enemy could do its worst, but it may have other things to do."""
_FRIENDS = 8
"""So many of the nearest are looked after, which bounds the work on a crowded field."""


def _own_doing(played: Ending, better: Ending) -> Faults:
    name = played.unit.name
    for cause, code in _OWN_DOING.items():
        hits, spared = ([it for it in end.hits(cause) if it.target == name] for end in (played, better))
        if lost := sum(hit.life_lost for hit in hits):
            dies = not hits[-1].life and name not in better.dead and cause != "life_cost"
            by = played.before.units.get(hits[0].unit or "") if cause == "retaliation" else None
            answer = (Stroke("strike", (by.at, hits[0].at)),) if by else ()
            reason = Reason(
                f"{code}_kills" if dies else code, name, by.name if by else "", lost, played.ability, answer
            )
            yield Fault(2 * DEATH if dies else lost - sum(hit.life_lost for hit in spared), reason)
    caught = {hit.target for hit in better.hits("ability", "collision")}
    for hit in played.hits("ability", "collision") if played.ability else ():
        if hit.target in played.own and hit.target not in caught:
            weight = 1.5 * (hit.life_lost + hit.armor_lost) + DEATH * (hit.target in played.dead)
            yield Fault(weight, Reason("friend_caught", hit.target, detail=played.ability))


def _left_in_peril(played: Ending, better: Ending) -> Faults:
    key = played.orders.key
    near = sorted(played.own, key=lambda name: distance(played.unit.at, played.before.units[name].at))
    for name in (it for it in near[:_FRIENDS] if it in played.field.units and it not in better.dead):
        peril, other = played.peril(name), better.peril(name)
        stake = KEY if key and key.name == name else 1
        fatal = peril.lethal and not other.lethal
        for source in "blow", "ground":
            shares = [it for it in peril.shares if it.source == source]
            if shares and all(it.source != source for it in other.shares):
                lost = sum(it.life + it.armor for it in shares)
                weight = 1.5 * lost + DEATH * (lost >= played.field.units[name].life)
                yield Fault(stake * weight, _under(played, name, shares))
        strikes = [it for it in peril.shares if it.threat and it.life]
        if strikes and not other.lethal and (fatal or name == played.unit.name or stake > 1):
            weight = (1.5 if name == played.unit.name else 1) * DEATH if fatal else peril.life - other.life
            yield Fault(stake * _LIKELY * weight, _struck(played, name, peril, other))
        elif strikes and peril.lethal and name == played.unit.name:
            # It may die either way, but far more surely where more enemies reach it.
            escaped = 1 - len([it for it in other.shares if it.threat and it.life]) / len(strikes)
            yield Fault(stake * _LIKELY * 1.5 * DEATH * escaped, _struck(played, name, peril, other))


def _under(played: Ending, name: str, shares: list[Share]) -> Reason:
    blow = next((it for it in played.field.blows if it.unit == shares[0].unit), None)
    if not blow:
        return Reason("on_bad_ground", name)
    title = played.field.units[blow.unit].profile.abilities[blow.slot].title
    return Reason("under_blow", name, blow.unit, detail=title, dangers=dangers_of(played.field, name, shares))


def _struck(played: Ending, name: str, peril: Peril, other: Peril) -> Reason:
    """One enemy is named if it is enough to kill, or if it is all that the better turn escapes."""
    strikes = [it for it in peril.shares if it.threat and it.life]
    new = [it for it in strikes if it.unit not in [share.unit for share in other.shares]]
    killer = played.killer_of(name)
    if peril.lethal:
        life = played.field.units[name].life
        needed = [it for at, it in enumerate(strikes) if sum(share.life for share in strikes[:at]) < life]
        shares = [killer] if killer else needed
    else:
        shares = new if len(new) == 1 else strikes
    worst, dangers = max(shares, key=lambda it: it.life), dangers_of(played.field, name, shares)
    assert worst.threat
    enemy, action = worst.threat.enemy, worst.threat.action
    if len(shares) > 1:
        return Reason("gang_kills" if peril.lethal else "gang", name, enemy, len(shares), dangers=dangers)
    title = played.enemy(enemy).profile.abilities[action.slot].title if isinstance(action, Cast) else ""
    code = ("ability" if title else "attack") + ("_kills" if killer else "_reaches")
    return Reason(code, name, enemy, worst.life, title, dangers)


RULES = _own_doing, _left_in_peril
