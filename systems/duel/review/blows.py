"""The reasons that are about blows: those that a unit was open to, and those that it did not strike."""

from components.core import Cell
from components.duel.pieces import Meeting, Order, Unit
from components.review import Reason
from systems.duel.ai.danger import foes_beside, killers_of
from systems.duel.ai.routes import FIGHTERS, PREY, atlas_of
from systems.duel.board import NEIGHBOURS, TRAIL
from systems.duel.review.prospects import Contrast
from systems.duel.review.strokes import blow, stand, stroke_of

_A_LOSS, _A_KILL, _SLIGHT = 0.27, 0.12, 0.04
"""How much likelier each must be to be worth a word. For a command, or if nothing else is wrong, the least will do."""
_HARDLY = 0.1


def death(it: Contrast) -> Reason | None:
    return _likeliest_death(it) if _is_telling(_added_risk(it), it.unit, _A_LOSS) else None


def slight_risk(it: Contrast) -> Reason | None:
    return _likeliest_death(it) if _added_risk(it) >= _SLIGHT else None


def _added_risk(it: Contrast) -> float:
    return it.played.risk(it.unit) - it.better.risk(it.unit)


def _likeliest_death(it: Contrast) -> Reason:
    meeting = it.played.likeliest_death(it.unit)
    enemy = meeting.met if meeting.striker == it.unit else meeting.striker
    if enemy not in it.view.units:
        danger = stand(meeting.at) if enemy == meeting.met else blow(enemy.at, meeting.at)
        return Reason("into_the_fog", it.unit.id, detail=meeting.at, dangers=(danger,))
    return _by_its_own_strike(it, meeting) if enemy == meeting.met else _by_a_strike(it, meeting)


def _by_its_own_strike(it: Contrast, meeting: Meeting) -> Reason:
    strikers = [order for order in it.played.plan.values() if order.stance == "strike" and order.to == meeting.at]
    fighters = [unit for unit in it.view.units if unit.kind in FIGHTERS and any(unit.at == o.at for o in strikers)]
    jointly = it.view.rules.overwhelm and len(fighters) > 1
    code = "scout_strikes" if it.unit.kind == "scout" else "outfought" if jointly else "repelled"
    danger = blow(meeting.at, it.unit.at) if code == "outfought" else stand(meeting.met.at)
    return Reason(code, it.unit.id, meeting.met.id, detail=meeting.at, dangers=(danger,))


def _by_a_strike(it: Contrast, meeting: Meeting) -> Reason:
    unit, strikers = it.unit, [meeting.striker]
    if meeting.verdict.reason == "overwhelmed":
        code, strikers = "overwhelmed", foes_beside(unit, it.enemies)
        if len(strikers) < 2:
            return Reason("into_the_fog", unit.id, detail=unit.at, dangers=(blow(meeting.striker.at, unit.at),))
    elif meeting.stance == "advance":
        code = "caught_leaving" if meeting.at == unit.at else "caught"
    else:
        code = "beside_its_killer" if unit.kind in PREY[meeting.striker.kind] else "guard_down"
    dangers = tuple(blow(enemy.at, meeting.at) for enemy in strikers)
    return Reason(code, unit.id, meeting.striker.id, len(strikers), meeting.at, dangers)


def kill_passed_up(it: Contrast) -> Reason | None:
    for kill in _kills_missed(it):
        if kill.at == kill.met.at and kill.met.kind in PREY[it.unit.kind]:
            return Reason("spared" if it.view.rules.retreat else "sure_kill", it.unit.id, kill.met.id)
        if kill.verdict.reason == "overwhelmed":
            return Reason("no_joint_strike", it.unit.id, kill.met.id)
    return None


def not_waylaid(it: Contrast) -> Reason | None:
    kill = next((kill for kill in _kills_missed(it) if kill.stance == "advance"), None)
    return Reason("not_waylaid", it.unit.id, kill.met.id, detail=kill.at) if kill else None


def _kills_missed(it: Contrast) -> list[Meeting]:
    kills = [kill for kill in it.better.kills(it.unit) if kill.met in it.view.units]
    likelier = {kill.met: it.better.toll(kill.met) - it.played.toll(kill.met) for kill in kills}
    return [kill for kill in kills if _is_telling(likelier[kill.met], kill.met, _A_KILL)]


def strike_at_nothing(it: Contrast) -> Reason | None:
    played = it.orders[0]
    if played.stance != "strike" or played.to in it.enemies or it.played.hits(it.unit) >= _HARDLY:
        return None
    return Reason("strike_at_nothing", it.unit.id, detail=played.to or "")


def walks_into_reach(it: Contrast) -> Reason | None:
    """The blow would come in the next turn."""
    unit = it.unit
    killers, others = (
        killers_of(it.view.rules, Unit(unit.id, unit.side, unit.kind, end), it.enemies) for end in it.ends
    )
    if not killers or others:
        return None
    codes = ("beside_its_killer", "overwhelmed") if it.ends[0] == unit.at else ("up_to_its_killer", "up_to_a_gang")
    code = codes[unit.kind not in PREY[killers[0].kind]]
    dangers = tuple(blow(enemy.at, it.ends[0]) for enemy in killers)
    return Reason(code, unit.id, killers[0].id, len(killers), it.ends[0], dangers)


def command_within_reach(it: Contrast) -> Reason | None:
    if it.unit.kind != "command" or not it.view.rules.overwhelm:
        return None
    played, better = (_closing_on(it, end) for end in it.ends)
    if len(played) < 2 or _menace(better) >= _menace(played):
        return None
    return Reason(
        "command_in_reach", it.unit.id, count=len(played), detail=it.ends[0], dangers=tuple(map(stroke_of, played))
    )


def _closing_on(it: Contrast, cell: Cell) -> list[Order]:
    """For each fighter in sight that is beside the cell, its strike; for each that could come there, its advance."""
    atlas, orders = atlas_of(it.view), []
    for enemy in (enemy for enemy in it.enemies.values() if enemy.kind in FIGHTERS):
        posts = [
            to for to in atlas.reach(enemy.kind, enemy.at) if to in NEIGHBOURS[cell] and cell not in TRAIL[enemy.at][to]
        ]
        if cell in NEIGHBOURS[enemy.at]:
            orders.append(Order(enemy.at, "strike", cell))
        elif posts:
            orders.append(Order(enemy.at, "advance", posts[0]))
    return orders


def _menace(orders: list[Order]) -> int:
    return 0 if len(orders) < 2 else 1 + sum(order.stance == "strike" for order in orders)


def _is_telling(likelier: float, victim: Unit, least: float) -> bool:
    return likelier >= (_SLIGHT if victim.kind == "command" else least)
