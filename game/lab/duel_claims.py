"""The six claims of the Fog Duel's design."""

from collections.abc import Callable

from components.duel.pieces import Kind
from game.lab import duel_onslaught_claims
from game.lab.claims import Check, Claim, Findings, Matrix
from game.lab.duel_series import ENDINGS, LEVELS, MID_GAME, MODELLING, SELF_PLAY, duel_series, pure, recruiting
from game.lab.pairing import versus
from game.lab.study import Results, Study, level_among
from game.lab.tally import Tally
from systems.duel.board import BREAKS

PLAYERS = {
    "probe": "The players are probes, which march to the nodes and near an enemy draw their stances by fixed odds.",
    "veteran": "The players are variants of veteran.",
}
_ONSLAUGHT = {"master": duel_onslaught_claims.proof, "quick-master": duel_onslaught_claims.search}
"""These levels test the second rule set instead."""


def study(games: int, level: str | None, content: None = None) -> Study:
    level = level_among(level, [*LEVELS, *_ONSLAUGHT], "probe")
    if level in _ONSLAUGHT:
        return _ONSLAUGHT[level](games)
    return Study("Fog Duel: the design's claims", duel_series(games, level), judge, PLAYERS[level])


def judge(results: Results) -> Findings:
    claims = [claim(results) for claim in (_cycle, _lead, _modelling, _scouting, _endings, _skill)]
    matrices = [
        _kinds("Chosen recruits", recruiting, results),
        _kinds("Pure armies", pure, results),
        Matrix("Modelling", ["modelling", "fixed", "tell"], {it: results[versus(*it)].share() for it in MODELLING}),
    ]
    return Findings(claims, matrices)


def _cycle(results: Results) -> Claim:
    names = [name(kind, prey) for name in (recruiting, pure) for kind, prey in BREAKS.items()]
    return Claim(
        "Army compositions cycle, with chosen recruits and with pure armies",
        "a kind scores under 50% against the kind that it breaks, as the only recruit or as the whole army.",
        [Check(name, results[name].share(), above=0.5) for name in names],
    )


def _lead(results: Results) -> Claim:
    fed, starved = results[SELF_PLAY].share("fed lead"), results[SELF_PLAY].share("starved lead")
    return Claim(
        "A mid-game lead in units converts worse when its holder trails on nodes",
        f"the first side to lead in units from turn {MID_GAME} on scores better when it then trails on nodes.",
        [
            Check("leader level or ahead on nodes", fed),
            Check("leader trailing on nodes", starved),
            Check("the cost of trailing", fed - starved, above=0),
        ],
    )


def _modelling(results: Results) -> Claim:
    reading, blind = (results[versus(player, "tell")].share() for player in ("modelling", "fixed"))
    return Claim(
        "Modelling the opponent within a match beats a fixed mixture, also against a bot with a tell",
        "the modeller scores under 50% against its fixed twin, or less than that twin against the bot with a tell.",
        [
            Check("modelling v fixed", results[versus("modelling", "fixed")].share(), above=0.5),
            Check("modelling v tell", reading),
            Check("fixed v tell", blind),
            Check("the gain against the tell", reading - blind, above=0),
        ],
    )


def _scouting(results: Results) -> Claim:
    return Claim(
        "Scouting pays, but is not decisive",
        "a player whose scout goes out scores under 50%, or over 70%, against its twin whose scout stays home.",
        [Check("scouting v not scouting", results[versus("standard", "unscouted")].share(), above=0.5, below=0.7)],
    )


def _endings(results: Results) -> Claim:
    mirror = results[SELF_PLAY]
    return Claim(
        "Games are decisive, end in varied ways, and favour neither seat",
        "equals draw over 20% of their games, or over 90% end in one way, or blue scores outside 47% to 53%.",
        [
            Check("games with a winner", mirror.share("drawn").complement(), above=0.8),
            *(Check(f"ended by {ending}", mirror.share(f"ended by {ending}"), below=0.9) for ending in ENDINGS),
            Check("blue's score, all games", sum(results.values(), Tally()).share("blue"), above=0.47, below=0.53),
            Check("median turns", mirror.median("turns")),
        ],
    )


def _skill(results: Results) -> Claim:
    return Claim(
        "Heuristic play beats random play",
        "the heuristic player scores under 50% against random orders.",
        [
            Check("heuristic v random", results[versus("standard", "random")].share(), above=0.5),
            Check("for scale: heuristic v a plain rush", results[versus("standard", "rush")].share()),
        ],
    )


def _kinds(title: str, name: Callable[[Kind, Kind], str], results: Results) -> Matrix:
    return Matrix(title, list(BREAKS), {pair: results[name(*pair)].share() for pair in BREAKS.items()})
