"""Plays a Hex Battle's events on the stage, keeping each piece's badge in step with them."""

import math
from typing import Any, assert_never

from msgspec.structs import replace
from panda3d.core import Point3

from components.hex_battle import events
from components.hex_battle.content import DamageType
from components.hex_battle.events import HexEvent
from components.hex_battle.state import Status, Unit
from components.hex_battle.view import HexView
from components.messages import Ended
from game.hud import theme
from game.hud.canvas import regular
from game.hud.theme import Colour, faded
from game.locale import _
from game.scene import effects
from game.scene.flats import ground_canvas
from game.scene.mesh import Place
from game.scene.sound import Sound
from game.scene.stage import Stage
from game.scene.timeline import Animation
from game.screens.hex_battle import emblems, narration, words
from game.screens.hex_battle.figures import DAMAGE_COLOURS
from game.screens.hex_battle.pieces import is_friend, look_of

_SPRAYS: dict[DamageType, dict[str, Any]] = {
    "physical": {"count": 9},
    "hermetic": {"count": 6, "size": 1.6, "weight": 0.0},
    "fire": {"count": 18, "size": 1.7, "weight": -1.6},
    "cold": {"count": 8, "size": 3.0, "weight": 0.6, "glow": 1.0},
    "poison": {"count": 20, "size": 0.9, "weight": 3.2, "glow": 1.2},
}
_RIPPLE_CORNERS: dict[DamageType, int] = {"physical": 4, "hermetic": 3, "fire": 5, "cold": 6, "poison": 20}


class BattleAnimator:
    def __init__(self, stage: Stage, sound: Sound) -> None:
        self._stage, self._sound = stage, sound
        self._units: dict[str, Unit] = {}

    def start_from(self, view: HexView) -> None:
        self._view, self._units = view, {unit.name: unit for unit in view.units}

    def play(self, event: HexEvent) -> Animation:
        if isinstance(event, events.Hit):
            yield from self._hit(event)
        elif isinstance(event, events.Revealed | events.Summoned | events.Reinforced):
            self._units[event.unit] = event.state
            self._change(event.unit)
            self._sound.play("spell")
            yield from effects.fade(self._stage, self._stage.pieces[event.unit], 0, 1)
        elif isinstance(event, events.RoundBegan):
            self._sound.play("turn")
        elif not isinstance(event, Ended | events.FieldEvent) and (unit := self._units.get(event.unit)):
            yield from self._play_on_unit(unit, event)

    def _play_on_unit(self, unit: Unit, event: events.UnitEvent) -> Animation:
        stage, name = self._stage, unit.name
        match event:
            case events.Moved(_unit, path, gait):
                self._sound.play("move")
                seconds, hop = {"walk": (0.13, 0.1), "dash": (0.3, 0.7), "push": (0.12, 0)}[gait]
                for cell in path[1:]:
                    yield from effects.step(stage, stage.pieces[name], self._place(cell), seconds, hop)
                self._change(name, at=path[-1])
            case events.Died():
                self._sound.play("death")
                del self._units[name]
                yield from effects.fall(stage, name)
            case events.Healed(amount=amount, life=life):
                self._sound.play("heal")
                effects.sparks(stage, self._place(unit.at), theme.GOOD, weight=-1.0)
                yield from self._announce(self._change(name, life=life), words.signed(amount), theme.GOOD, 26)
            case events.Mended(amount=amount, armor=armor):
                yield from self._announce(self._change(name, armor=armor), words.signed(amount), theme.SILVER, 26)
            case events.AbilityUsed(title=title) | events.ItemUsed(title=title):
                self._sound.play("spell")
                self._outline(getattr(event, "area", ()))
                yield from self._announce(unit, _(title), theme.GOLD, seconds=0.5)
            case events.StatusGained(status=status):
                yield from self._gain(unit, status)
            case events.StatusEnded(status=ended):
                self._change(name, statuses=tuple(it for it in unit.statuses if it.name != ended))
            case events.Waited():
                yield from self._announce(unit, _("waits"), theme.CREAM)
            case events.TurnLost():
                yield from self._announce(unit, _("loses its turn"), theme.WARNING, seconds=0.5)
            case events.TurnBegan() | events.Recharged() | events.Announced() | events.CalledOff() | events.Escaped():
                pass
            case _:
                assert_never(event)

    def _gain(self, unit: Unit, status: Status) -> Animation:
        self._change(unit.name, statuses=(*(it for it in unit.statuses if it.name != status.name), status))
        yield from self._announce(unit, words.status_name(status.name), emblems.status_colour(status.name))
        if status.name == "hidden" and self._view.side != "all" and not is_friend(unit, self._view):
            yield from effects.fade(self._stage, self._stage.pieces[unit.name], 1, 0)
            self._stage.remove_piece(self._units.pop(unit.name).name)

    def _hit(self, hit: events.Hit) -> Animation:
        stage, place, colour = self._stage, self._place(hit.at), DAMAGE_COLOURS[hit.damage_type]
        striker = stage.pieces.get(hit.unit or "") if hit.damage else None
        if striker and math.dist(striker.place, place) > 1.2:
            self._sound.play("shoot")
            yield from _missile(stage, striker.place, place, colour)
        elif striker and hit.unit != hit.target:
            yield from effects.lunge(stage, striker, place)
        if hit.target not in self._units:
            return
        target = self._change(hit.target, life=hit.life, armor=hit.armor)
        self._sound.play("hit" if hit.life_lost else "block")
        if hit.averted:
            yield from self._announce(target, narration.losses(hit), theme.SILVER, seconds=0.4)
            return
        effects.sparks(stage, place, colour, **_SPRAYS[hit.damage_type])
        stage.timeline.play_alongside(_ripple(stage, place, colour, _RIPPLE_CORNERS[hit.damage_type]))
        lost = hit.life_lost + hit.armor_lost + hit.shield_lost
        effects.float_text(stage, place, f"−{lost}", colour if hit.life_lost else theme.SILVER, 30)
        yield from effects.flinch(stage, stage.pieces[hit.target])

    def _announce(self, unit: Unit, text: str, colour: Colour, size: float = 19, seconds: float = 0.3) -> Animation:
        effects.float_text(self._stage, self._place(unit.at), text, colour, size)
        yield from self._stage.timeline.pause(seconds)

    def _outline(self, area: tuple[str, ...]) -> None:
        canvas, board = ground_canvas(), self._stage.board
        for cell in area if len(area) > 1 else ():
            assert board
            canvas.polygon(board.outline(cell, 0.06), faded(theme.WARNING, 0.25))
        self._stage.draw("intent", canvas, order=25)

    def _change(self, name: str, **changes: Any) -> Unit:
        unit = self._units[name] = replace(self._units[name], **changes)
        self._stage.show_piece(name, look_of(unit, self._view))
        return unit

    def _place(self, cell: str) -> Place:
        assert self._stage.board
        return self._stage.board.place(cell)


def _missile(stage: Stage, start: Place, end: Place, colour: Colour) -> Animation:
    missile, way = effects.shard(colour, 2.5).attach(stage.props), Point3(*end) - Point3(*start)
    try:
        for share in stage.timeline.during(0.12 + 0.035 * way.length()):
            place = Point3(*start) + way * share
            missile.set_pos_hpr_scale(
                place + Point3(0, 0.6 + 0.5 * math.sin(math.pi * share), 0), way * 90 * share, 2.6
            )
            yield
    finally:
        missile.remove_node()


def _ripple(stage: Stage, at: Place, colour: Colour, corners: int) -> Animation:
    """Each damage type has a shape of its own."""
    for share in stage.timeline.during(0.5):
        canvas = ground_canvas()
        canvas.line(regular(at[::2], 0.45 + 0.5 * share, corners, 90), 0.08, faded(colour, 1 - share), closed=True)
        stage.draw("ripple", canvas, order=45)
        yield
