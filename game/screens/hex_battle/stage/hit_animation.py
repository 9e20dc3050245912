"""Plays one hit: how it comes, and what it does."""

from typing import Any

from components.hex_battle.content import DamageType
from components.hex_battle.events import Hit
from game.hud import theme
from game.hud.canvas import regular
from game.hud.theme import Colour, faded
from game.scene import effects, floating
from game.scene.flats import ground_canvas
from game.scene.mesh import Place
from game.scene.sound import Cue
from game.scene.stage import Stage
from game.scene.timeline import Animation
from game.screens.hex_battle.emblems import DAMAGE_COLOURS
from game.screens.hex_battle.stage import attacks, gestures
from game.screens.hex_battle.stage.staged import Staged
from game.screens.hex_battle.wording import field_news, narration

SPRAYS: dict[DamageType, dict[str, Any]] = {
    "physical": {"count": 9},
    "hermetic": {"count": 6, "size": 1.6, "weight": 0.0},
    "fire": {"count": 18, "size": 1.7, "weight": -1.6},
    "cold": {"count": 8, "size": 3.0, "weight": 0.6, "glow": 1.0},
    "poison": {"count": 20, "size": 0.9, "weight": 3.2, "glow": 1.2},
}
_RIPPLE_CORNERS: dict[DamageType, int] = {"physical": 4, "hermetic": 3, "fire": 5, "cold": 6, "poison": 20}
_CUES: dict[str, Cue] = {"ground": "hiss", "collision": "crash"}


def play_hit(staged: Staged, hit: Hit) -> Animation:
    stage, place, colour = staged.stage, staged.place(hit.at), DAMAGE_COLOURS[hit.damage_type]
    yield from _come(staged, hit)
    if hit.target not in staged.units:
        return
    staged.change(hit.target, life=hit.life, armor=hit.armor)
    staged.sound.play(_CUES.get(hit.cause, "hit" if hit.life_lost else "block"))
    if hit.averted:
        yield from staged.say(hit.at, narration.losses(hit), theme.SILVER, seconds=0.27)
        return
    effects.sparks(stage, place, colour, **SPRAYS[hit.damage_type])
    stage.timeline.play_alongside(_ripple(stage, place, colour, _RIPPLE_CORNERS[hit.damage_type]))
    lost, mishap = f"−{hit.life_lost + hit.armor_lost + hit.shield_lost}", field_news.mishap(hit)
    text, size = (f"{lost} {mishap}", 24) if mishap else (lost, 30)
    floating.float_text(stage, place, text, colour if hit.life_lost else theme.SILVER, size)
    attacker = stage.pieces.get(hit.unit or "") if hit.damage else None
    yield from gestures.flinch(staged, hit.target, attacker.place if attacker else None)


def _come(staged: Staged, hit: Hit) -> Animation:
    """Only an attack is seen to come from its source: not a hurt by the ground, nor a blow that has fallen already."""
    source = staged.stage.pieces.get(hit.unit or "")
    if not (source and hit.unit) or hit.unit == hit.target or (hit.cause == "ability" and hit.unit == staged.landing):
        return
    if hit.cause == "collision" and hit.target in staged.units:
        yield from gestures.stagger(staged, hit.target, source.place)
    elif hit.damage:
        yield from attacks.play_attack(staged, hit.unit, hit)


def _ripple(stage: Stage, at: Place, colour: Colour, corners: int) -> Animation:
    """Each damage type has a shape of its own."""
    for share in stage.timeline.during(0.5):
        canvas = ground_canvas()
        canvas.line(regular(at[::2], 0.45 + 0.5 * share, corners, 90), 0.08, faded(colour, 1 - share), closed=True)
        stage.draw("ripple", canvas, order=45, height=at[1])
        yield
