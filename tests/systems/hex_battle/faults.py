"""For each reason that a review can give: a small position, a turn, a better one, and the reason in full."""

from typing import NamedTuple

from components.hex_battle.actions import Attack, Cast, Defend, Drink, Move, Skip, Wait
from components.hex_battle.content import Dash, Harm, Heal, Inflict, Stealth, Summon, Taunt
from components.hex_battle.missions import Mission
from components.review import Reason
from tests.systems.hex_battle.positions import ability, at_enemy, at_friend, battle, blue, drawn, hurt, play, red

STAY = (Defend(),)
FAR = red("k9", speed=1)
LEAP = at_enemy(Dash(), Harm(120), range=4, title="Leap")
METEOR = ability(Harm(200), target="area", range=9, announced=True, title="Meteor")
SWEEP = ability(Harm(100), radius=1)
HOLD = Mission("hold", cells=("b5",), count=3)
OUT = Mission("break_out", cells=("a5",))


class Case(NamedTuple):
    units: tuple
    played: tuple
    better: tuple
    reason: Reason
    options: dict
    before: tuple

    def view(self):
        return play(battle(*self.units, advanced=True, **self.options), *self.before).view("blue")


def case(code, units, played, better, *about, before=(), **options):
    """The reason is about the unit on e5, unless it says otherwise."""
    return Case(tuple(units), played, better, Reason(code, *about or ("e5",)), options, before)


def walk(to):
    return Move(to), Defend()


def hit(to):
    return Attack(to), Defend()


def use(to=None, slot=1):
    return Cast(slot, to), Defend()


def with_trick(*effects, make=at_enemy, **keys):
    return blue("e5", make(*effects, **keys)), FAR


ME, SHOOTER = blue("e5"), blue("e5", style="ranged")
_CASES = [
    case("missed_win", [ME, red("f5", **hurt(50))], STAY, hit("f5")),
    case("lost_at_once", [blue("e5", **hurt(50)), red("f5")], hit("f5"), STAY),
    case("spared", [ME, red("f5", **hurt(50)), red("d5")], hit("d5"), hit("f5"), "e5", "f5"),
    case("spared_by_ability", [blue("e5", LEAP), red("h5", **hurt(60)), FAR], STAY, use("h5"), "e5", "h5", 0, "Leap"),
    case("wrong_kill", [ME, red("f5", life=9), red("d5", life=9, damage=1)], hit("f5"), hit("d5"), "e5", "d5"),
    case("waited", [SHOOTER, red("i5", speed=1)], (Wait(),), hit("i5"), "e5", "i5"),
    case("no_blow", [SHOOTER, red("i5", speed=1)], STAY, hit("i5"), "e5", "i5", 60),
    case("blow_was_better", [blue("e5", ability(Stealth())), red("f5")], use(), hit("f5"), "e5", "f5", 0, "Trick"),
    case("wrong_target", [ME, red("f5"), red("d5")], hit("f5"), hit("d5"), "e5", "d5"),
    case("caught_fewer", [blue("e5", SWEEP), red("f5", damage=9), red("d5")], hit("f5"), use(), "e5", "", 2, "Trick"),
    case(
        "harder_ability",
        [blue("e5", at_enemy(Harm(200))), red("f5", damage=9)],
        hit("f5"),
        use("f5"),
        "e5",
        "f5",
        50,
        "Trick",
    ),
    case("weaker_blow", [SHOOTER, red("i5", speed=1)], (Attack("i5", "d5"),), hit("i5"), "e5", "i5", 15),
    case("no_stun", with_trick(Inflict("stunned")), STAY, use("k9"), "e5", "k9", 0, "Trick"),
    case(
        "no_heal",
        [blue("e5", at_friend(Heal(70))), blue("d5", **hurt(140)), FAR],
        STAY,
        use("d5"),
        "d5",
        "",
        60,
        "Trick",
    ),
    case("no_summons", with_trick(Summon("hound"), make=ability), STAY, use(), "e5", "", 0, "Trick"),
    case("no_hiding", with_trick(Stealth(), make=ability), STAY, use(), "e5", "", 0, "Trick"),
    case("no_taunt", with_trick(Taunt()), STAY, use("k9"), "e5", "k9", 0, "Trick"),
    case("no_curse", with_trick(Inflict("weakened", 2, 2)), STAY, use("k9"), "e5", "k9", 0, "Trick"),
    case("no_lasting_harm", with_trick(Inflict("poisoned", 2, 9)), STAY, use("k9"), "e5", "k9", 0, "Trick"),
    case("healed_nobody", with_trick(Heal(40), make=ability), use(), STAY, "e5", "", 0, "Trick"),
    case("no_boon", with_trick(Inflict("inspired", 2, 2), make=ability), STAY, use(), "e5", "", 0, "Trick"),
    case("unused", with_trick(Dash(), make=ability, target="hex"), STAY, use("d5"), "e5", "", 0, "Trick"),
    case("ill_aimed", [blue("e5", METEOR), FAR], use("a1"), use("k9"), "e5", "", 0, "Meteor"),
    case(
        "heal_wasted",
        [blue("e5", **hurt(190)), FAR],
        (Drink("salve"), Defend()),
        STAY,
        "e5",
        "",
        10,
        "Salve",
        potions={"blue": ("salve",)},
    ),
    case("charges_spent", with_trick(Stealth(), make=ability), use(), STAY, "e5", "", 0, "Trick"),
    case("retaliation", [ME, red("f5", damage=80)], hit("f5"), STAY, "e5", "f5", 80),
    case("retaliation_kills", [blue("e5", **hurt(50)), blue("a1"), red("f5")], hit("f5"), STAY, "e5", "f5", 50),
    case("bad_ground", [blue("a5"), FAR], walk("d5"), STAY, "a5", "", 40, terrain=drawn(fire="b5 c5")),
    case(
        "bad_ground_kills",
        [blue("e5", **hurt(9)), blue("a1"), FAR],
        walk("f5"),
        STAY,
        "e5",
        "",
        9,
        terrain=drawn(fire="f5"),
    ),
    case("life_cost", with_trick(Stealth(), make=ability, life_cost=30), use(), STAY, "e5", "", 30, "Trick"),
    case("friend_caught", [blue("e5", SWEEP), blue("d5"), FAR], use(), STAY, "d5", "", 0, "Trick"),
    case("on_bad_ground", [ME, FAR], STAY, walk("d5"), terrain=drawn(fire="e5")),
    case("under_blow", [red("k9", METEOR), ME], STAY, walk("d5"), "e5", "k9", 0, "Meteor", before=use("e5")),
    case("gang", [ME, red("k5"), red("k6")], walk("h5"), STAY, "e5", "k5", 2),
    case("gang_kills", [blue("e5", life=60), red("k5"), red("k6")], walk("h5"), STAY, "e5", "k5", 2),
    case("ability_reaches", [ME, red("k5", LEAP, speed=1)], walk("g5"), STAY, "e5", "k5", 42, "Leap"),
    case("ability_kills", [blue("e5", life=40), red("k5", LEAP, speed=1)], walk("g5"), STAY, "e5", "k5", 40, "Leap"),
    case("attack_reaches", [ME, red("k5")], walk("h5"), STAY, "e5", "k5", 35),
    case("attack_kills", [blue("e5", life=30), red("k5")], walk("h5"), STAY, "e5", "k5", 30),
    case(
        "leader_let_be",
        [ME, red("f5"), red("d5")],
        hit("f5"),
        hit("d5"),
        "e5",
        "d5",
        mission=Mission("slay", unit="d5"),
    ),
    case(
        "runner_let_be",
        [ME, red("f5")],
        STAY,
        hit("f5"),
        "e5",
        "f5",
        mission=Mission("break_out", "red", cells=("a5",)),
    ),
    case(
        "no_escape",
        [blue("c5"), blue("c1"), FAR],
        STAY,
        walk("a5"),
        "c5",
        mission=Mission("break_out", cells=("a5",), count=2),
    ),
    case("lagged", [ME, FAR], STAY, walk("b5"), "e5", "", 3, mission=OUT),
    case(
        "way_open",
        [blue("c8"), red("k5")],
        STAY,
        walk("c5"),
        "c8",
        "k5",
        mission=Mission("break_out", "red", cells=("a5",)),
    ),
    case("off_the_mark", [ME, FAR], walk("c5"), walk("b5"), mission=HOLD),
    case("far_from_the_mark", [ME, FAR], walk("h5"), walk("c5"), mission=HOLD),
    case("pinned", [SHOOTER, red("f5", damage=9)], STAY, walk("c5"), "e5", "f5"),
    case("no_pin", [ME, red("h5", style="ranged", damage=9)], STAY, walk("g5"), "e5", "h5"),
    case("too_soon", [ME, FAR], STAY, (Wait(),)),
    case("too_late", [ME, FAR], (Wait(),), STAY),
    case("no_height", [ME, FAR], STAY, walk("d5"), terrain=drawn(high="d5")),
    case("no_cover", [ME, FAR], STAY, walk("d5"), terrain=drawn(cover="d5")),
    case("guard_down", [ME, red("f5", damage=20)], (Skip(),), STAY),
    case("hung_back", [ME, FAR], STAY, walk("g5"), "e5", "k9"),
    case("too_near", [ME, FAR], walk("g5"), STAY, "e5", "k9"),
    case("strayed", [ME, blue("e8"), red("k5", speed=1)], walk("e4"), walk("e6")),
    case("worse_hex", [ME, red("k5", speed=1)], walk("e4"), walk("e6")),
]
CASES = {it.reason.code: it for it in _CASES}
