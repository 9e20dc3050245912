"""Plays one hit: how it comes, and what it does."""

import math

from panda3d.core import Point3

from components.hex_battle.events import Hit
from game.hud import theme
from game.hud.theme import Colour
from game.scene import effects, floating
from game.scene.mesh import Place
from game.scene.sound import Cue
from game.scene.stage import Stage
from game.scene.timeline import Animation
from game.screens.hex_battle.emblems import DAMAGE_COLOURS
from game.screens.hex_battle.stage import ability_animation, gestures
from game.screens.hex_battle.stage.staged import Staged
from game.screens.hex_battle.stage.touches import touch
from game.screens.hex_battle.wording import field_news, narration

_CUES: dict[str, Cue] = {"ground": "hiss", "collision": "crash"}


def play_hit(staged: Staged, hit: Hit) -> Animation:
    stage, place, colour = staged.stage, staged.place(hit.at), DAMAGE_COLOURS[hit.damage_type]
    yield from ability_animation.strike(staged, hit) if hit.cause == "ability" else _come(staged, hit, place)
    if hit.target not in staged.units:
        return
    staged.change(hit.target, life=hit.life, armor=hit.armor)
    staged.sound.play(_CUES.get(hit.cause, "hit" if hit.life_lost else "block"))
    if hit.averted:
        yield from staged.say(hit.at, narration.losses(hit), theme.SILVER, seconds=0.4)
        return
    touch(staged, hit)
    lost, mishap = f"−{hit.life_lost + hit.armor_lost + hit.shield_lost}", field_news.mishap(hit)
    text, size = (f"{lost} {mishap}", 24) if mishap else (lost, 30)
    floating.float_text(stage, place, text, colour if hit.life_lost else theme.SILVER, size)
    yield from effects.flinch(stage, stage.pieces[hit.target])


def _come(staged: Staged, hit: Hit, place: Place) -> Animation:
    """Only an attack is seen to come from its source, and not a hurt by the ground."""
    stage, source = staged.stage, staged.stage.pieces.get(hit.unit or "")
    if not source or hit.unit == hit.target:
        return
    if hit.cause == "collision" and hit.target in staged.units:
        x, y, z = (2 * here - there for here, there in zip(place, source.place, strict=True))
        yield from effects.lunge(stage, stage.pieces[hit.target], (x, y, z))
    elif hit.damage and math.dist(source.place, place) > 1.2:
        staged.sound.play("shoot")
        yield from _missile(stage, source.place, place, DAMAGE_COLOURS[hit.damage_type])
    elif hit.damage:
        yield from gestures.perform(staged, hit.unit or "", toward=hit.at)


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
