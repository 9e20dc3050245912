"""The Hex Battle's claims about its players: ground is worth heeding, and no simple plan beats `master`."""

from functools import partial

from components.hex_battle.content import Catalogue
from game.lab.claims import Check, Claim
from game.lab.hex_old_fields import old_mirror
from game.lab.pairing import pairing, versus
from game.lab.study import Results, Series
from systems.hex_battle.opening.quick_battle import mirror

PLANS = ("greedy", "let_them_come", "corner", "kite")
FIELDS = {"old fields": old_mirror, "new fields": mirror}
TWINS = ("expert", "groundless")
HEEDING, MASTERY = 0.65, 0.75


def games_for(player: str, games: int) -> int:
    """`master` thinks long, so its rows take a fifth of the games."""
    return -(-games // 5) if player == "master" else games


def series(games: int, catalogue: Catalogue) -> list[Series]:
    """Each game has the same squad on both sides, and is played again with the seats swapped."""
    rows = [pairing("hex", *TWINS, games, opening=partial(mirror, catalogue), content=catalogue)]
    for fields, layout in FIELDS.items():
        game = partial(pairing, "hex", "master", opening=partial(layout, catalogue), content=catalogue)
        rows += [game(plan, games_for("master", games), name=_row(plan, fields)) for plan in PLANS]
    return rows


def claims(results: Results) -> list[Claim]:
    rows = [_row(plan, fields) for fields in FIELDS for plan in PLANS]
    return [
        Claim(
            "It pays to heed the ground",
            f"expert scores under {HEEDING:.0%} against its twin, which judges as if all were open ground.",
            [Check(versus(*TWINS), results[versus(*TWINS)].share(), above=HEEDING)],
        ),
        Claim(
            "Master beats every simple plan",
            f"with equal squads it scores under {MASTERY:.0%} against one of them, on the old fields or the new.",
            [Check(row, results[row].share(), above=MASTERY) for row in rows],
        ),
    ]


def _row(plan: str, fields: str) -> str:
    return f"{versus('master', plan)}, {fields}"
