"""A mission in the words of one side: in a line with its progress, and in full."""

from collections.abc import Mapping
from typing import assert_never

from components.hex_battle.missions import Goal, Mission, Objective
from components.hex_battle.state import Unit
from components.hex_battle.view import HexView
from game.locale import N_, _, ngettext
from game.screens.base.common import side_name
from game.screens.hex_battle.wording.words import unit_name

_DESTROY, _SLAY, _PROTECT = N_("Destroy every enemy"), N_("Slay {unit}"), N_("Protect {unit}")
_HOLD_OUT, _HOLD = N_("Hold out"), N_("Hold the hexes")
_TASKS: Mapping[Goal, tuple[str, str]] = {
    "destroy": (_DESTROY, _HOLD_OUT),
    "slay": (_SLAY, _PROTECT),
    "hold_out": (_HOLD_OUT, _DESTROY),
    "protect": (_PROTECT, _SLAY),
    "break_out": (N_("Break out"), N_("Stop the breakout")),
    "hold": (_HOLD, _HOLD),
}
"""For the mission's side, and for the other."""


def main_objective(view: HexView) -> Objective:
    """A battle that names no mission is fought to the last unit."""
    return next((it for it in view.objectives if not it.optional), Objective(Mission("destroy")))


def optional_objective(view: HexView) -> Objective | None:
    return next((it for it in view.objectives if it.optional), None)


def mission_line(view: HexView) -> str:
    """What the viewer must do, and how it stands. Whoever sees both sides is told whose mission it is."""
    objective = main_objective(view)
    side = objective.mission.side
    line = _line(view, objective, own=view.side in (side, "all"))
    return f"{side_name(side)}: {line}" if view.side == "all" else line


def puzzle_aim(view: HexView) -> str:
    text = _("This round: {task}") if view.round == view.win_within else _("By the end of round {round}: {task}")
    return text.format(round=view.win_within, task=task(view, main_objective(view), own=view.side != "red"))


def optional_line(view: HexView, objective: Objective) -> str:
    side = objective.mission.side
    state = {"open": "", "won": _("met"), "lost": _("failed")}[objective.progress]
    line = f"{task(view, objective)} · {state}" if state else _line(view, objective, own=True)
    return line if view.side == side else f"{side_name(side)}: {line}"


def task(view: HexView, objective: Objective, own: bool = True) -> str:
    return task_of(objective.mission, _named(view, objective), own)


def task_of(mission: Mission, unit: str, own: bool = True) -> str:
    """`unit` is the title of whomever it names."""
    if mission.goal == "destroy" and not mission.rounds:
        return _(_DESTROY)
    return _(_TASKS[mission.goal][not own]).format(unit=unit)


def wins_in_time(mission: Mission, own: bool) -> bool:
    return own == (mission.goal in ("hold_out", "protect"))


def in_full(view: HexView, objective: Objective) -> str:
    """How it is won and lost."""
    mission = objective.mission
    own = view.side == mission.side
    if objective.optional:
        scoring = _how(view, objective, own) if mission.goal == "hold" else ""
        return f"{scoring} {_('It does not decide the battle.')}".strip()
    deadline = _("If the battle outlasts round {round}, you win.")
    deadline = deadline if wins_in_time(mission, own) else _("If the battle outlasts round {round}, you lose.")
    sentences = [
        _how(view, objective, own),
        deadline.format(round=mission.rounds) if mission.rounds else "",
        _("A side with nobody left loses."),
    ]
    return " ".join(filter(None, sentences))


def part_of(view: HexView, unit: Unit) -> str:
    """What the missions make of this unit, if anything."""
    parts = []
    for objective in view.objectives:
        if objective.mission.unit == unit.name and objective.progress == "open":
            prey = _("The quarry") if objective.optional else _("The leader")
            part = prey if objective.mission.goal == "slay" else _("The ward")
            why = _("of an optional goal") if objective.optional else _("its side loses if it falls")
            parts.append(f"{part} ({why})")
    return ", ".join(parts)


def _line(view: HexView, objective: Objective, own: bool) -> str:
    mission, parts = objective.mission, [task(view, objective, own)]
    if mission.goal == "break_out":
        parts.append(_("{score} of {count} out").format(score=objective.score, count=mission.count))
    if mission.goal == "hold":
        ours, theirs = (objective.score, objective.against) if own else (objective.against, objective.score)
        parts.append(_("{ours}:{theirs}, first to {count}").format(ours=ours, theirs=theirs, count=mission.count))
    if mission.rounds and not view.result:
        left = mission.rounds + 1 - max(1, view.round)
        text = ngettext("{count} round left", "{count} rounds left", left)
        parts.append(_("last round") if left == 1 else text.format(count=left))
    return " · ".join(parts)


def _named(view: HexView, objective: Objective) -> str:
    units = *view.units, *(arrival.unit for arrival in view.arrivals)
    absent = _(objective.title) if objective.title else _("an unseen enemy")
    return next((unit_name(unit) for unit in units if unit.name == objective.mission.unit), absent)


def _how(view: HexView, objective: Objective, own: bool) -> str:
    mission = objective.mission
    match mission.goal:
        case "destroy" | "hold_out":
            return ""
        case "slay" | "protect":
            hunts = own == (mission.goal == "slay")
            text = _("You win as soon as {unit} falls.") if hunts else _("You lose as soon as {unit} falls.")
        case "break_out" if own:
            text = _(
                "Your units leave the field at the marked hexes. You win with {count} out, and lose if too few "
                "are left."
            )
        case "break_out":
            text = _(
                "Enemies leave the field at the marked hexes. You lose with {count} out, and win if too few are left."
            )
        case "hold":
            text = _(
                "As each round ends, the side with more units on the marked hexes scores a point. The first to "
                "{count} has held them. Hidden and summoned units do not count."
            )
        case _:
            assert_never(mission.goal)
    return text.format(unit=_named(view, objective), count=mission.count)
