"""Plays a Hex Battle's events on the stage, keeping each piece's badge in step with them."""

from typing import assert_never

from msgspec.structs import replace
from panda3d.core import Point3

from components.hex_battle import events
from components.hex_battle.events import HexEvent
from components.hex_battle.state import Status, Unit
from components.messages import Ended
from game.hud import theme
from game.locale import _
from game.scene import effects, floating
from game.scene.timeline import Animation, together
from game.screens.hex_battle import emblems
from game.screens.hex_battle.gauges import is_friend
from game.screens.hex_battle.stage import ability_animation, boss_animation, field_animation, gestures
from game.screens.hex_battle.stage.facing import face_the_foe
from game.screens.hex_battle.stage.hit_animation import play_hit
from game.screens.hex_battle.stage.staged import Staged
from game.screens.hex_battle.stage.touches import touch
from game.screens.hex_battle.wording import words


def play(staged: Staged, event: HexEvent) -> Animation:
    if isinstance(event, events.Hit):
        yield from play_hit(staged, event)
        return
    touch(staged, event)
    if isinstance(event, events.Revealed | events.Summoned | events.Reinforced):
        yield from _appear(staged, event.state, reinforces=isinstance(event, events.Reinforced))
    elif isinstance(event, events.BossEvent):
        yield from boss_animation.play(staged, event)
    elif isinstance(event, events.Invoked):
        at = staged.units[event.on].at if event.on in staged.units else event.at
        yield from staged.say(at, _(event.title), theme.GOLD, 17, seconds=0.22)
    elif isinstance(event, events.RoundBegan):
        staged.sound.play("turn")
        aged = tuple(replace(it, rounds=it.rounds - 1) for it in staged.view.patches)
        staged.change_field(round=event.round, patches=aged)
    elif isinstance(event, events.FieldEvent | events.CalledOff):
        yield from field_animation.play_on_field(staged, event)
    elif not isinstance(event, Ended) and (unit := staged.units.get(event.unit)):
        yield from _play_on_unit(staged, unit, event)


def _play_on_unit(staged: Staged, unit: Unit, event: events.UnitEvent) -> Animation:
    name = unit.name
    match event:
        case events.Moved(_unit, path, gait):
            staged.sound.play("move")
            yield from gestures.go(staged, name, [staged.place(cell) for cell in path[1:]], gait)
            staged.change(name, at=path[-1])
            staged.change_field()
        case events.Died():
            staged.sound.play("death")
            yield from gestures.fall(staged, name)
            staged.change_field()
        case events.Escaped():
            yield from _escape(staged, unit)
        case events.Healed(amount=amount, life=life):
            staged.sound.play("heal")
            yield from staged.say(staged.change(name, life=life).at, words.signed(amount), theme.GOOD, 26)
        case events.Mended(amount=amount, armor=armor):
            yield from staged.say(staged.change(name, armor=armor).at, words.signed(amount), theme.SILVER, 26)
        case events.Announced():
            yield from field_animation.announce(staged, unit, event)
        case events.AbilityUsed() | events.ItemUsed():
            yield from ability_animation.use(staged, unit, event)
        case events.StatusGained(status=status):
            yield from _gain(staged, unit, status)
        case events.StatusEnded(status=ended):
            staged.change(name, statuses=tuple(it for it in unit.statuses if it.name != ended))
        case events.Waited():
            yield from staged.say(unit.at, _("waits"), theme.CREAM)
        case events.TurnLost():
            yield from staged.say(unit.at, _("loses its turn"), theme.WARNING, seconds=0.5)
        case events.TurnBegan() | events.Recharged() | events.CalledOff():
            pass
        case _:
            assert_never(event)


def _appear(staged: Staged, unit: Unit, reinforces: bool) -> Animation:
    newcomers = [] if unit.name in staged.units else [unit]  # a friend in hiding has been there all along
    staged.units[unit.name] = unit
    staged.change(unit.name)
    face_the_foe(staged.stage, newcomers, staged.units.values())
    staged.change_field(arrivals=tuple(it for it in staged.view.arrivals if it.unit.name != unit.name))
    staged.sound.play("horn" if reinforces else "spell")
    yield from effects.fade(staged.stage, staged.stage.pieces[unit.name], 0, 1)
    if reinforces:
        yield from staged.say(unit.at, _("joins the battle"), theme.side_colours(unit.side).text)


def _escape(staged: Staged, unit: Unit) -> Animation:
    """It walks on, away from the middle of the field, and fades."""
    stage, piece = staged.stage, staged.stage.pieces[unit.name]
    (x, y, z), away = piece.place, Point3(piece.place[0], 0, piece.place[2]).normalized()
    floating.float_text(stage, piece.place, _("escapes"), theme.side_colours(unit.side).text, 22)
    staged.sound.play("move")
    del staged.units[unit.name]
    way = [] if stage.calm else [(x + away.x * far, y, z + away.z * far) for far in (0.3, 0.6, 0.9, 1.2)]
    yield from together([gestures.go(staged, unit.name, way), effects.fade(stage, piece, 1, 0, 0.55)])
    stage.remove_piece(unit.name)


def _gain(staged: Staged, unit: Unit, status: Status) -> Animation:
    staged.change(unit.name, statuses=(*(it for it in unit.statuses if it.name != status.name), status))
    yield from staged.say(unit.at, words.status_name(status.name), emblems.status_colour(status.name))
    if status.name == "hidden" and staged.view.side != "all" and not is_friend(unit, staged.view):
        yield from effects.fade(staged.stage, staged.stage.pieces[unit.name], 1, 0)
        staged.stage.remove_piece(staged.units.pop(unit.name).name)
