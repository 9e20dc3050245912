"""The win, the kill or the blow that a turn passed up."""

from components.review import Reason
from systems.hex_battle.review.ending import Ending
from systems.hex_battle.review.fault import DEATH, DECISIVE, KNACK, SLIGHT, Fault, Faults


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
    aimed = {it.name for it in better.view.units if it.at in better.aims}
    target = max(better.harm, key=lambda it: (it in aimed, better.harm[it] - played.harm[it]))
    if played.waits:
        yield Fault(more, Reason("waited", name, target))
    elif not played.acts:
        yield Fault(more + KNACK, Reason("no_blow", name, target, better.harm[target]))
    elif not played.harm:
        yield Fault(more, Reason("blow_was_better", name, target, detail=played.ability or played.potion))
    elif not played.harm.keys() & better.harm.keys():
        yield Fault(max(0, more) + 2 * KNACK, Reason("wrong_target", name, target))
    elif better.ability and len(better.harm) > len(played.harm):
        yield Fault(max(0, more) + KNACK, Reason("caught_fewer", name, "", len(better.harm), better.ability))
    elif better.ability != played.ability and better.ability:
        yield Fault(more + SLIGHT * (more > 0), Reason("harder_ability", name, target, more, better.ability))
    elif better.ability == played.ability:
        yield Fault(more, Reason("weaker_blow", name, target, more))


RULES = _result, _kills, _blows
