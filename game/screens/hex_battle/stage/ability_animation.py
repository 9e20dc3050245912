"""Plays the use of an ability or a potion, and the strokes of a weapon that belong to it."""

from collections.abc import Sequence
from functools import partial

from panda3d.core import Vec3

from components.core import Cell
from components.hex_battle import events
from components.hex_battle.content import Ability, Item
from components.hex_battle.state import Unit
from game.hud import theme
from game.locale import _
from game.scene import floating
from game.scene.timeline import Animation
from game.screens.hex_battle.effects import motes
from game.screens.hex_battle.effects.cast import CONTACT, Cast, Motes, Sight
from game.screens.hex_battle.effects.families import UNAIMED
from game.screens.hex_battle.effects.repertoire import colour_of, spectacle_of
from game.screens.hex_battle.effects.strokes import dusk
from game.screens.hex_battle.stage import field_animation, gestures
from game.screens.hex_battle.stage.staged import Staged
from systems.hex_battle.targeting import is_hostile

_GESTURE_SECONDS = 0.2
_HEIGHT_AFTER = 0.1
"""An effect is at its height this many seconds after it has taken effect."""


def use(staged: Staged, unit: Unit, event: events.AbilityUsed | events.ItemUsed) -> Animation:
    to, area = (event.to, event.area) if isinstance(event, events.AbilityUsed) else (unit.at, (unit.at,))
    staged.using = entry = _entry_of(staged, unit, event)
    # A unit's announced blow lands before it can do anything else.
    if field_animation.take_blow(staged, unit.name):
        staged.change_field(active=unit.name)
    # The enemy is told no area if it would give a hidden unit away.
    spectacle = spectacle_of(entry, unit.profile.damage_type) if entry and area else UNAIMED
    floating.float_text(staged.stage, staged.place(unit.at), _(event.title), theme.GOLD, 19)
    if spectacle.gesture == "drink":
        yield from gestures.drink(staged, unit.name)
    elif spectacle.gesture:
        gesture = None if spectacle.gesture == "own" else spectacle.gesture
        yield from gestures.perform(staged, unit.name, gesture, to, _GESTURE_SECONDS)
    staged.sound.play(spectacle.cue)
    _show(staged, unit, spectacle.opening, to, area, spectacle.lead)
    yield from staged.stage.timeline.pause(spectacle.lead)


def strike(staged: Staged, hit: events.Hit) -> Animation:
    """How an ability's hit comes, if its opening has not brought it already."""
    unit = staged.units.get(hit.unit or "")
    if unit and staged.using and hit.unit != hit.target:
        spectacle = spectacle_of(staged.using, unit.profile.damage_type)
        if spectacle.blow:
            _show(staged, unit, spectacle.blow, hit.at, (hit.at,), CONTACT)
            yield from gestures.perform(staged, unit.name, spectacle.stroke, hit.at, CONTACT)


def _entry_of(staged: Staged, unit: Unit, event: events.AbilityUsed | events.ItemUsed) -> Ability | Item | None:
    if isinstance(event, events.ItemUsed):
        unknown = Item(title=event.title, effects=())  # a view lists no potions of the enemy's
        return next((it.item for it in staged.view.potions if it.item.id == event.item), unknown)
    return next((it for it in unit.profile.abilities.values() if it.id == event.ability), None)


def _show(staged: Staged, unit: Unit, sight: Sight, to: Cell, area: Sequence[Cell], lead: float) -> None:
    def made() -> Motes:
        cast, board = _cast(staged, unit, to, area), staged.stage.board
        if board and board.glare:
            yield dusk(cast)
        yield from sight(cast)

    motes.show(staged.stage, made, lead + _HEIGHT_AFTER)


def _cast(staged: Staged, unit: Unit, to: Cell, area: Sequence[Cell]) -> Cast:
    entry, aim = staged.using, Vec3(*staged.place(to))
    target = next((it.name for it in staged.units.values() if it.at == to), "")
    return Cast(
        user=Vec3(*staged.place(unit.at)),
        hand=Vec3(*staged.stage.pieces[unit.name].hand),
        to=aim,
        area=[Vec3(*staged.place(cell)) for cell in area or (to,)],
        radius=entry.radius if isinstance(entry, Ability) else 0,
        caught=[
            Vec3(*staged.place(it.at)) for it in staged.units.values() if it.at in area and _affects(entry, unit, it)
        ],
        colour=colour_of(entry, unit.profile.damage_type) if entry else theme.GOLD,
        target=partial(_whereabouts, staged, target, Vec3(aim)),
    )


def _affects(entry: Ability | Item | None, user: Unit, other: Unit) -> bool:
    if not isinstance(entry, Ability):
        return True
    spared = other.name == user.name and entry.target == "self" and is_hostile(entry)
    return not spared and entry.affects != ("enemies" if other.side == user.side else "allies")


def _whereabouts(staged: Staged, name: str, last: Vec3) -> Vec3:
    if piece := staged.stage.pieces.get(name):
        last.set(*piece.place)
    return last
