"""A unit in the HUD: its card, and the sheet that explains all of it."""

from collections.abc import Sequence
from functools import partial

from components.core import Side
from components.hex_battle.content import Ability
from components.hex_battle.state import Unit
from game.hud import theme
from game.hud.layout import CENTRE, END, START, Column, Flow, Row, Stack, Widget
from game.hud.room import Room
from game.hud.theme import Colour
from game.hud.widgets import Button, Label, picture
from game.locale import _
from game.screens.base.dialog import Dialog, Pager
from game.screens.hex_battle import emblems, gauges
from game.screens.hex_battle.emblems import DAMAGE_COLOURS
from game.screens.hex_battle.figures.portraits import portrait
from game.screens.hex_battle.wording import words
from game.shell.shell import Shell
from systems.hex_battle.statuses import attack_skill, defense_skill, is_wounded, speed_of

_MOST_STATUSES = 5
_NOTES_A_PAGE = 7


def unit_card(shell: Shell, unit: Unit, advanced: bool = True) -> list[Widget | None]:
    """`advanced` is whether those rules hold, which changes what some abilities do."""
    profile, resists = unit.profile, words.resistance_line(unit.profile.resist)
    sheet = UnitSheet(shell, unit, advanced)
    more = Button("details", "?", partial(shell.open_dialog, sheet), style="quiet", small=True)
    lines = [
        (_("Passives"), ", ".join(_(it.title) for it in profile.passives)),
        (_("Temperament"), _(profile.temperament.title)),
    ]
    statuses = [
        Button(
            f"status:{status.name}",
            words.status_name(status.name),
            partial(shell.notices.remark, words.status_text(status)),
            style="quiet",
            small=True,
            child=Row(
                [
                    picture(emblems.STATUSES[status.name], emblems.status_colour(status.name), 20),
                    Label(str(max(1, status.turns)), theme.SMALL, theme.CREAM, wrap=False),
                ],
                gap=2,
                align=CENTRE,
                justify=CENTRE,
            ),
        )
        for status in unit.statuses[-_MOST_STATUSES:]
    ]
    return [
        Row([identity(unit), more], align=START),
        *vitals(unit.life, unit.max_life, unit.armor, unit.max_armor, unit.side),
        stat_table(unit),
        range_label(unit),
        Label(resists, theme.SMALL, id="card_resists", most_lines=3) if resists else None,
        *(Label(f"{name}: {text}", theme.SMALL, most_lines=2) for name, text in lines if text),
        Row(statuses, gap=4) if statuses else None,
    ]


def identity(unit: Unit) -> Widget:
    profile = unit.profile
    names = [
        Label(words.unit_name(unit), theme.BODY + 1, theme.CREAM, id="card_name", face="bold", most_lines=1),
        Label(words.rank_text(profile.role, profile.tier, profile.style), theme.SMALL - 1, theme.MUTED, most_lines=2),
    ]
    crest = portrait(profile, unit.side, 36)
    return Row([crest, Column(names, gap=0, grow=1)], align=CENTRE, gap=6, grow=1)


def vitals(life: int, max_life: int, armor: int, max_armor: int, side: Side = "blue") -> list[Widget | None]:
    def gauge(stat: str, bar: Widget, now: int, most: int, colour: Colour) -> Widget:
        figure = Label(f"{now} / {most}", theme.SMALL, theme.CREAM, id=f"card_{stat}", align=END, wrap=False, width=66)
        return Row([picture(emblems.STATS[stat], colour, 15), bar, figure], align=CENTRE, gap=6)

    plates = gauge("armor", gauges.armor_bar(armor, max_armor), armor, max_armor, theme.SILVER)
    blocks = gauge("life", gauges.life_blocks(life, max_life, side), life, max_life, gauges.life_colour(side))
    return [blocks, plates if max_armor else None]


def stat_table(unit: Unit) -> Widget:
    """A unit's present stats: green where a status has raised one, and amber where something has lowered it."""
    profile = unit.profile

    def cell(stat: str, now: int, usual: int) -> Widget:
        colour = theme.GOOD if now > usual else theme.WARNING if now < usual else theme.CREAM
        icon = emblems.DAMAGE[profile.damage_type] if stat == "damage" else emblems.STATS.get(stat, emblems.target)
        tint = DAMAGE_COLOURS[profile.damage_type] if stat == "damage" else theme.MUTED
        name = Label(_(words.STATS[stat]), theme.SMALL, theme.MUTED, wrap=False, grow=1)
        figure = Label(str(now), theme.SMALL, colour, face="bold", wrap=False)
        return Row([picture(icon, tint, 14), name, figure], gap=4, align=CENTRE)

    first = cell("damage", profile.damage, profile.damage), cell("attack", attack_skill(unit), profile.attack)
    second = cell("speed", speed_of(unit), profile.speed), cell("initiative", profile.initiative, profile.initiative)
    columns = (
        [*first, cell("defense", defense_skill(unit), profile.defense)],
        [*second, cell("charges", unit.charges, unit.charges)],
    )
    return Row([Column(cells, gap=0, grow=1, width=110) for cells in columns], gap=14)


def range_label(unit: Unit) -> Widget:
    return Label(words.range_line(unit.profile.style), theme.SMALL, id="card_range")


def ability_note(ability: Ability, most_lines: int = 3, advanced: bool = True) -> Widget:
    title = Label(_(ability.title), theme.BODY, theme.CREAM, face="bold", most_lines=1)
    head = Row([picture(emblems.ability_icon(ability), theme.GOLD, 18), title, cost(ability)], align=CENTRE, gap=6)
    return Column([head, Label(words.effect_text(ability, advanced), theme.SMALL, most_lines=most_lines)], gap=0)


def cost(ability: Ability, size: float = 9) -> Widget:
    return gauges.dots(ability.cost, ability.cost, size)


def note(title: str, text: str, colour: Colour = theme.CREAM) -> Widget:
    head = Label(title, theme.BODY, colour, face="bold", most_lines=1)
    return Column([head, Label(text, theme.SMALL, most_lines=3) if text else None], gap=0)


class UnitSheet(Dialog):
    width = 820

    def __init__(self, shell: Shell, unit: Unit, advanced: bool) -> None:
        super().__init__(shell)
        self._unit, self._advanced, self._pager = unit, advanced, Pager()

    def title(self) -> str:
        return words.unit_name(self._unit)

    def body(self, room: Room) -> Sequence[Widget | None]:
        unit, profile = self._unit, self._unit.profile
        resists, temper = words.resistance_line(profile.resist), profile.temperament
        facts = [
            identity(unit),
            *vitals(unit.life, unit.max_life, unit.armor, unit.max_armor, unit.side),
            stat_table(unit),
            range_label(unit),
            note(_("Damage type"), _(words.DAMAGE_TYPES[profile.damage_type])),
            note(_("Damage taken"), resists) if resists else None,
            note(f"{_('Temperament')}: {_(temper.title)}", _(temper.description)),
        ]
        wounded = note(_("Badly wounded"), _("Below a quarter of its life, its attack and defense are halved."))
        notes = [
            *([wounded] if is_wounded(unit) else []),
            *(
                note(words.status_title(it), words.status_meaning(it), emblems.status_colour(it.name))
                for it in unit.statuses
            ),
            *(ability_note(ability, advanced=self._advanced) for ability in profile.abilities.values()),
            *(note(_(it.title), words.passive_text(it)) for it in profile.passives),
        ]
        shown = Column([*self._pager.slice(notes, _NOTES_A_PAGE), Stack(), self._pager.controls()], grow=1, width=380)
        return [Flow([Column([Column([part]) for part in facts if part], width=280), shown], gap=24, align=START)]
