"""`hexfall review`: the turns of a finished game that cost most."""

import json
from argparse import Namespace
from functools import cache, partial
from typing import Any

import msgspec
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

from components.core import SIDES
from game.content.errors import printable
from game.locale import SOURCE_LANGUAGE, _, use_language
from game.match.replay import Replay
from game.net.server import archived
from game.review.findings import Findings, Moment
from game.review.review import Review
from game.review.subjects import subject_of
from game.review.transcript import battles
from game.screens.base.commentary import Commentary
from game.screens.commentaries import commentary_of
from game.screens.replay import verdicts
from game.storage import saves
from systems.refusal import Refused


def run(options: Namespace) -> int:
    use_language(getattr(options, "lang", SOURCE_LANGUAGE))
    try:
        match = archived.to_watch(options.file)
    except saves.SaveError as error:
        raise Refused("bad_save", str(error)) from None
    if not match.result:
        raise Refused("unfinished", f"the game in {printable(options.file.name)} is not over yet")
    replay_of, sides = cache(partial(Replay, match)), [options.side] if options.side else match.own_sides or SIDES
    fought = battles(replay_of("all"), subject_of(match.mode.name))
    number = options.battle or len(fought)
    if not 0 < number <= len(fought):
        raise Refused("no_battle", f"there is no battle {max(1, number)}: the game has {len(fought)}")
    findings = _with_bar(Review(replay_of, sides, fought[number - 1]))
    commentary = commentary_of(match.mode.name)
    if options.json:
        about = {"mode": match.mode.name, "sides": list(sides), "battle": number, "battles": len(fought)}
        print(json.dumps({**about, **_as_data(findings, commentary)}))
    else:
        if len(fought) > 1:
            print(_("Battle {number} of {count}").format(number=number, count=len(fought)))
        print("\n".join(map(printable, _in_words(findings, commentary))))
    return 0


def _with_bar(review: Review) -> Findings:
    console, findings = Console(stderr=True), Findings()
    columns = TextColumn(_("Going over the game…")), BarColumn(), TaskProgressColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("", total=1)
        for findings in review.run():
            progress.update(task, completed=findings.progress)
    return findings


def _as_data(findings: Findings, commentary: Commentary) -> dict[str, Any]:
    def of(moment: Moment) -> dict[str, Any]:
        verdict = moment.verdict
        return {
            "turn": moment.round,
            "side": moment.side,
            "loss": round(verdict.loss, 3),
            "played": msgspec.to_builtins(moment.played),
            "better": None if moment.fall else msgspec.to_builtins(verdict.better),
            "chance": round(verdict.played, 3),
            "step": moment.step,
            "reason": moment.reason.code,
            "why": commentary.why(moment.view, moment.reason),
        }

    return {
        "moments": [of(it) for it in findings.moments],
        "gambles": [of(it) for it in findings.gambles],
        "chances": [{"step": step, "blue": round(blue, 3)} for step, blue in findings.chances],
    }


def _in_words(findings: Findings, commentary: Commentary) -> list[str]:
    lines = [_("Blue's chance, from start to end: {chances}").format(chances=_course(findings)), ""]
    if not findings.moments:
        lines += [verdicts.all_clear(findings), ""]
    for moment in *findings.moments, *findings.gambles:
        side = _("Blue") if moment.side == "blue" else _("Red")
        lines += [
            f"{side} · {verdicts.cost(moment, commentary)}",
            f"  {commentary.why(moment.view, moment.reason)}",
            f"  {_('Played')}: {_told(moment, moment.played, commentary)}",
            *([] if moment.fall else [f"  {_('Better')}: {_told(moment, moment.verdict.better, commentary)}"]),
            "",
        ]
    return lines[:-1]


def _told(moment: Moment, actions: tuple[Any, ...], commentary: Commentary) -> str:
    """With no board to look at, the cells are named too, unless the words do that."""
    strokes = moment.played_strokes if actions is moment.played else moment.better_strokes
    ways = [f"{it.cells[0]}{'-' if it.kind == 'move' else 'x'}{it.cells[-1]}" for it in strokes if it.kind != "stay"]
    told = commentary.tell(moment.view, actions)
    return f"{told} ({' '.join(ways)})" if ways and ways[0][:2] not in told else told


def _course(findings: Findings) -> str:
    """A dozen of the chances at most, evenly spread."""
    last = len(findings.chances) - 1
    picked = sorted({round(last * index / 11) for index in range(12)}) if findings.chances else []
    return " ".join(f"{verdicts.points(findings.chances[index][1])}%" for index in picked)
