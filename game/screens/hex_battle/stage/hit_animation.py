"""Plays one hit: how it comes, and what it does."""

from components.hex_battle.events import Hit
from game.hud import theme
from game.locale import _
from game.scene import effects, floating
from game.scene.sound import Cue
from game.scene.timeline import Animation
from game.screens.hex_battle.emblems import DAMAGE_COLOURS
from game.screens.hex_battle.stage import ability_animation, attacks, gestures
from game.screens.hex_battle.stage.staged import Staged
from game.screens.hex_battle.stage.touches import touch
from game.screens.hex_battle.wording import field_news, narration

_CUES: dict[str, Cue] = {"ground": "hiss", "collision": "crash"}


def play_hit(staged: Staged, hit: Hit) -> Animation:
    stage, place, colour = staged.stage, staged.place(hit.at), DAMAGE_COLOURS[hit.damage_type]
    yield from (ability_animation.strike if hit.cause == "ability" else _come)(staged, hit)
    if hit.target not in staged.units:
        return
    staged.change(hit.target, life=hit.life, armor=hit.armor)
    staged.sound.play(_CUES.get(hit.cause, "hit" if hit.life_lost else "block"))
    if hit.averted == "blocked":
        effects.sparks(stage, place, theme.SILVER, count=7)
    if hit.averted:
        yield from staged.say(hit.at, narration.losses(hit), theme.SILVER, seconds=0.27)
        return
    touch(staged, hit)
    lost, mishap = f"−{hit.life_lost or hit.armor_lost + hit.shield_lost}", field_news.mishap(hit)
    text, size = (f"{lost} {mishap}", 24) if mishap else (lost, 30)
    floating.float_text(stage, place, text, colour if hit.life_lost else theme.SILVER, size)
    if hit.life_lost and hit.armor_lost:  # apart, so that the large number is the one by which its life has fallen
        above = place[0], place[1] + 0.6, place[2]
        floating.float_text(stage, above, _("armor {change}").format(change=f"−{hit.armor_lost}"), theme.SILVER, 18)
    attacker = stage.pieces.get(hit.unit or "") if hit.damage else None
    yield from gestures.flinch(staged, hit.target, attacker.place if attacker else None)


def _come(staged: Staged, hit: Hit) -> Animation:
    """Only an attack is seen to come from its source, and not a hurt by the ground."""
    source = staged.stage.pieces.get(hit.unit or "")
    if not (source and hit.unit) or hit.unit == hit.target:
        return
    if hit.cause == "collision" and hit.target in staged.units:
        yield from gestures.stagger(staged, hit.target, source.place)
    elif hit.damage:
        yield from attacks.play_attack(staged, hit.unit, hit)
