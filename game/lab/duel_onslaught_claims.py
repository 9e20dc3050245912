"""What the Onslaught rules claim: games that turn, at the price of as few changes as can be."""

from itertools import pairwise

from msgspec.structs import asdict

from components.duel.rules import CLASSIC
from game.content.duel import onslaught_maps
from game.lab.claims import Check, Claim, Findings
from game.lab.duel_onslaught_series import QUICK_MASTER, duels, on_each_map, only, over_the_maps, row
from game.lab.duel_series import pure, recruiting
from game.lab.pairing import RUNG, versus
from game.lab.study import Results, Study
from game.lab.tally import Tally
from systems.duel.board import BREAKS

LADDER = ("random", "novice", "recruit", "veteran", "master")
_RUNGS = [(stronger, weaker) for weaker, stronger in pairwise(LADDER)]
_MASTERS, _CLASSIC_MASTERS, _AS_THEY_ARE = "masters", "masters, classic", "as they are"


def proof(games: int) -> Study:
    """The real masters. They think long, so their rows take a fifth of the games."""
    few = -(-games // 5)
    series = [*on_each_map(_MASTERS, "master", "master", few), duels(_CLASSIC_MASTERS, "master", "master", few)]
    for pair in _RUNGS:
        count = few if "master" in pair else games
        series += [*on_each_map(versus(*pair), *pair, count), duels(row(versus(*pair), "classic"), *pair, count)]
    return Study("Fog Duel: the Onslaught rules", series, _judge_proof, "The players are the game's own opponents.")


def search(games: int) -> Study:
    """Each change taken back in turn, and the armies. A fifth of the games, by a master on a small budget."""
    few = -(-games // 5)
    series = []
    for name, rules in _variants().items():
        series += on_each_map(name, QUICK_MASTER, QUICK_MASTER, few, rules=rules)
    for kind, prey in BREAKS.items():
        series += on_each_map(recruiting(kind, prey), only(kind), only(prey), few)
        series += on_each_map(pure(kind, prey), only(kind), only(prey), few, pure=(kind, prey))
        series += on_each_map(_countering(kind), QUICK_MASTER, only(kind), few)
    return Study("Fog Duel: why the Onslaught rules", series, _judge_search, "Master plays with a third of its budget.")


def _variants() -> dict[str, dict[str, object]]:
    classic, onslaught = asdict(CLASSIC), asdict(next(iter(onslaught_maps().values())).rules)
    variants: dict[str, dict[str, object]] = {_AS_THEY_ARE: {}}
    for key in (key for key in classic if classic[key] != onslaught[key]):
        change = "income" if key.endswith("_income") else key
        variants.setdefault(f"classic {change}", {})[key] = classic[key]
    return variants


def _countering(kind: str) -> str:
    return versus("counters", f"only {kind}")


def _figures(label: str, tally: Tally, judged: bool = False) -> list[Check]:
    wanted = [
        ("the first to own most nodes wins", tally.share("first leader won"), None, 0.7),
        ("ended by a command's death", tally.share("ended by command"), 0.1, 0.35),
        ("ended by the turn limit", tally.share("ended by limit"), None, 0.1),
        ("median turns", tally.median("turns"), 12, 25),
        ("blue's score", tally.share("blue"), 0.35, 0.65),
        ("the lead changes hands", tally.share("lead changed hands"), None, None),
    ]
    return [Check(f"{label}: {name}", figure, *(bars if judged else ())) for name, figure, *bars in wanted]


def _judge_proof(results: Results) -> Findings:
    by_map = [it for name in onslaught_maps() for it in _figures(name, results[row(_MASTERS, name)])]
    game = Claim(
        "Between masters, games turn, end in varied ways and in good time, and favour neither seat",
        "a figure over all the maps lies outside its band.",
        [
            *_figures("all maps", over_the_maps(results, _MASTERS), judged=True),
            *_figures("classic", results[_CLASSIC_MASTERS]),
            *by_map,
        ],
    )
    steps = []
    for name in (versus(*pair) for pair in _RUNGS):
        steps.append(Check(row(name, "classic"), results[row(name, "classic")].share(), above=RUNG))
        steps.append(Check(row(name, "all maps"), over_the_maps(results, name).share(), above=RUNG))
        steps += [Check(row(name, it), results[row(name, it)].share()) for it in onslaught_maps()]
    ladder = Claim("Each opponent beats the one below it", f"one scores under {RUNG:.0%}, by either rules.", steps)
    return Findings([game, ladder])


def _judge_search(results: Results) -> Findings:
    def score(name: str) -> Check:
        return Check(name, over_the_maps(results, name).share(), above=0.5)

    figures = [it for name in _variants() for it in _figures(name, over_the_maps(results, name), name == _AS_THEY_ARE)]
    claims = [
        Claim("The rules meet their bands; compare each change taken back", "a figure lies outside its band.", figures),
        Claim(
            "Armies cycle, with chosen recruits and as pure armies",
            "a kind scores under 50% against the kind that it breaks.",
            [score(name(*pair)) for name in (recruiting, pure) for pair in BREAKS.items()],
        ),
        Claim(
            "It pays to recruit counters",
            "a player who does so scores under 50% against one who recruits only one kind.",
            [score(_countering(kind)) for kind in BREAKS],
        ),
    ]
    return Findings(claims)
