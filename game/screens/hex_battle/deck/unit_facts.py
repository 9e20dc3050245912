"""The lines that any card of a unit is made of, with their rule words marked."""

from collections.abc import Iterable, Mapping

from components.core import Side
from components.hex_battle.content import DamageType, Kind
from components.hex_battle.state import Profile, Unit
from game.hud import theme
from game.hud.layout import CENTRE, END, Column, Row, Widget
from game.hud.phrase import Phrase, Term, joined, marked
from game.hud.prose import Prose
from game.hud.theme import Colour
from game.hud.widgets import Drawing, Label, picture
from game.locale import _
from game.screens.hex_battle import emblems, gauges
from game.screens.hex_battle.wording import sentences, words
from game.screens.hex_battle.wording.glossary import term, word
from systems.hex_battle.statuses import attack_skill, defense_skill, speed_of

_QUIET = theme.rgb("#b3ac9c")


def quiet(key: str) -> Phrase:
    """A rule word that heads a line, and should not outshine what follows."""
    meant = term(key)
    return marked(Term(meant.title, meant.meaning, _QUIET))


def rank(unit: Profile | Kind, with_damage: bool = True) -> Phrase:
    tier = marked(term("tier"), "I" * unit.tier)
    role = joined(" ", [word(unit.role), tier]) if unit.role else _(words.ROLES[None])
    return joined(" · ", [role, word(unit.style), unusual_damage(unit) if with_damage else ""])


def unusual_damage(unit: Profile | Kind) -> Phrase:
    return word(unit.damage_type) if unit.damage_type != "physical" else Phrase()


def line(key: str, phrases: Iterable[Phrase | str], id: str = "") -> Widget | None:
    """A rule word and a list after it; None if the list is empty."""
    listed = joined(", ", phrases)
    return Prose(joined(": ", [quiet(key), listed]), id=id) if listed else None


def measures(unit: Unit) -> list[Widget | None]:
    profile = unit.profile
    usual = {stat: getattr(profile, stat) for stat in ("damage", "attack", "defense", "speed", "initiative")}
    now = {**usual, "attack": attack_skill(unit), "defense": defense_skill(unit), "speed": speed_of(unit)}
    return [
        *vitals(unit.life, unit.max_life, unit.armor, unit.max_armor, unit.side),
        stat_table({**now, "charges": unit.charges}, profile.damage_type, usual),
    ]


def present(unit: Unit) -> list[Widget | None]:
    """A unit in a battle, as it is now."""
    profile = unit.profile
    temper = Term(_(profile.temperament.title), _(profile.temperament.description) or term("temperament").meaning)
    return [
        *measures(unit),
        line("range", [words.range_text(profile.style)], id="card_range"),
        line("resistance", resistances(profile.resist), id="card_resists"),
        line("passives", map(sentences.named, profile.passives)),
        line("temperament", [marked(temper)]),
    ]


def resistances(resist: Mapping[DamageType, int]) -> list[Phrase]:
    """By what they do to the damage, so that a card has the same sign as a forecast."""
    return [joined(" ", [word(kind), words.percent(-share)]) for kind, share in resist.items() if share]


def vitals(life: int, max_life: int, armor: int, max_armor: int, side: Side = "blue") -> list[Widget | None]:
    def gauge(stat: str, bar: Widget, now: int, most: int) -> Widget:
        name = Row([Prose(quiet(stat), wrap=False)], width=44)
        figure = Label(f"{now} / {most}", theme.SMALL, theme.CREAM, id=f"card_{stat}", align=END, wrap=False, width=66)
        return Row([name, bar, figure], align=CENTRE, gap=4)

    plates = gauge("armor", gauges.armor_bar(armor, max_armor), armor, max_armor) if max_armor else None
    return [gauge("life", gauges.life_blocks(life, max_life, side), life, max_life), plates]


def stat_table(
    stats: Mapping[str, int],
    damage_type: DamageType,
    usual: Mapping[str, int] | None = None,
    small: bool = False,
    roomy: bool = False,
) -> Widget:
    """In two columns: green where a stat is above the `usual`, and amber where it is below.

    A `small` one has no icons, and unless it is `roomy` smaller letters.
    """
    size = theme.SMALL - (2 - roomy) * small

    def cell(stat: str) -> Widget:
        now, was = stats[stat], (usual or {}).get(stat, stats[stat])
        colour: Colour = theme.GOOD if now > was else theme.WARNING if now < was else theme.CREAM
        icon = emblems.DAMAGE[damage_type] if stat == "damage" else emblems.STATS.get(stat, emblems.target)
        tint = emblems.DAMAGE_COLOURS[damage_type] if stat == "damage" else theme.MUTED
        name = Prose(quiet(stat), size, wrap=False, grow=1)
        figure = Label(str(now), size + small, colour, face="bold", wrap=False)
        return Row([None if small else picture(icon, tint, 14), name, figure], gap=3, align=CENTRE)

    names = list(stats)
    halves = names[: len(names) // 2], names[len(names) // 2 :]
    left, right = (Column([*map(cell, half)], gap=0, grow=1, width=110) for half in halves)
    divider = Drawing(lambda canvas, rect: canvas.rect(rect, theme.QUIET_EDGE), width=1)
    return Row([left, divider, right], gap=4 if small and not roomy else 7)
