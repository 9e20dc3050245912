"""A boss's life across the HUD, notched where its second phase begins, and the sheet that tells of that phase."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from components.hex_battle.bosses import Boss, Change
from components.hex_battle.state import Unit
from components.hex_battle.view import HexView
from game.hud import theme
from game.hud.canvas import Canvas
from game.hud.layout import CENTRE, Column, Row, Widget
from game.hud.prose import Prose
from game.hud.rect import Rect
from game.hud.room import Room
from game.hud.widgets import Button, Drawing, Label, heading, rule
from game.locale import _
from game.screens.base.dialog import Dialog, section
from game.screens.hex_battle.figures.portraits import portrait
from game.screens.hex_battle.gauges import paint_life
from game.screens.hex_battle.wording import sentences, words
from game.shell.shell import Shell


def boss_in(view: HexView) -> tuple[Boss, Unit] | None:
    """The first that is in sight."""
    return next(((boss, unit) for boss in view.bosses for unit in view.units if unit.name == boss.unit), None)


def boss_bar(shell: Shell, boss: Boss, unit: Unit) -> Widget:
    face = Column([boss_gauge(boss, unit)], pad=(10, 3), justify=CENTRE)
    title = words.unit_name(unit)
    return Button(
        "boss", title, lambda: shell.open_dialog(BossSheet(shell, boss, unit)), style="quiet", small=True, child=face
    )


def boss_gauge(boss: Boss, unit: Unit) -> Widget:
    def paint(canvas: Canvas, rect: Rect) -> None:
        paint_life(canvas, rect.inset(0, rect.height * 0.15), unit.life, unit.max_life, unit.side)
        if boss.coming:
            x, reach = rect.x + rect.width * boss.coming.life / unit.max_life, rect.height * 0.4
            canvas.rect(Rect(x - reach / 4, rect.y, reach / 2, rect.height), theme.GOLD)
            canvas.polygon([(x - reach, rect.y - 1), (x + reach, rect.y - 1), (x, rect.y + reach)], theme.GOLD)

    name = Label(words.unit_name(unit), theme.SMALL, theme.GOLD, id="boss_name", face="title", most_lines=1, grow=1)
    life = Label(f"{unit.life} / {unit.max_life}", theme.SMALL - 1, theme.CREAM, id="boss_life", wrap=False)
    return Column([Row([name, life], align=CENTRE), Drawing(paint, height=13)], gap=0)


class BossSheet(Dialog):
    width = 960

    def __init__(self, shell: Shell, boss: Boss, unit: Unit) -> None:
        super().__init__(shell)
        self._boss, self._unit = boss, unit

    def title(self) -> str:
        return words.unit_name(self._unit)

    def body(self, room: Room) -> Sequence[Widget | None]:
        boss, unit = self._boss, self._unit
        if (change := boss.change) is None:
            return [boss_gauge(boss, unit), *_abilities(unit)]
        when = _("Second phase, at {life} life. No hit takes it lower before then.").format(life=change.life)
        about = [
            Label(when if boss.coming else _("The second phase has begun."), theme.SMALL, theme.MUTED, id="phase_when"),
            heading(_(change.title), theme.BODY + 3, id="phase_title"),
            Label(_(change.description), id="phase_text", most_lines=5) if change.description else None,
        ]
        head = Row([portrait(change.form.profile, unit.side, 84), Column(about, gap=2, grow=1)], gap=14, align=CENTRE)
        if not boss.coming:
            return [boss_gauge(boss, unit), head, *_abilities(unit)]
        now = Column([section(_("Now")), *_abilities(unit)], gap=8, grow=1, width=0)
        later = Column([head, *_abilities(change.form), _minions(change)], gap=8, grow=1.4, width=0)
        if room.portrait:
            return [boss_gauge(boss, unit), Column([replace(now, grow=0), rule(), replace(later, grow=0)], gap=10)]
        return [boss_gauge(boss, unit), Row([now, later], gap=24)]


def _abilities(unit: Unit) -> list[Widget]:
    rows: list[Widget] = []
    for ability in unit.profile.abilities.values():
        text = sentences.of_effects(ability, damage=unit.profile.damage)
        rows.append(Column([Label(_(ability.title), face="bold"), Prose(text)], gap=0))
    return rows


def _minions(change: Change) -> Widget | None:
    kinds = Counter(_(it.profile.title) for it in change.minions)
    units = ", ".join(f"{count}× {title}" if count > 1 else title for title, count in kinds.items())
    return Label(_("It calls: {units}").format(units=units), id="phase_minions", most_lines=2) if units else None
