"""Plays a boss's two moments: its entrance, and the start of its second phase."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from panda3d.core import Vec3

from components.hex_battle import events
from game.hud.layout import Widget
from game.locale import _
from game.scene.timeline import Animation, eased, together
from game.screens.hex_battle.effects import motes
from game.screens.hex_battle.effects.sights import regalia
from game.screens.hex_battle.emblems import DAMAGE_COLOURS
from game.screens.hex_battle.stage import gestures
from game.screens.hex_battle.stage.board import board_on, hex_board
from game.screens.hex_battle.stage.spotlight import caption, spotlight
from game.screens.hex_battle.stage.staged import Staged
from game.screens.hex_battle.wording.boss_words import spoken

_FADE_SECONDS, _GESTURE_SECONDS, _BURST_HEIGHT = 0.4, 0.5, 0.35
_LEAST_SECONDS, _MOST_SECONDS, _LETTERS_A_SECOND = 1.4, 5.0, 20


def play(staged: Staged, event: events.BossEvent) -> Animation:
    if (boss := staged.units.get(event.unit)) is None:
        return
    line = spoken(event.line)
    if isinstance(event, events.BossEntered):
        staged.sound.play("horn")
        yield from _scene(staged, boss.name, caption(_(boss.profile.title), line), line, _roar(staged, boss.name))
    else:
        staged.sound.play("omen")
        words = caption(_(event.title), line, above=_("Second phase"))
        yield from _scene(staged, boss.name, words, line, _transform(staged, event))
        yield from _change_the_ground(staged, event)


def _scene(staged: Staged, name: str, words: Widget, line: str, deed: Animation) -> Animation:
    """The light closes in on the boss, which does its deed while its line is read."""
    timeline = staged.stage.timeline
    seconds = max(_LEAST_SECONDS, min(_MOST_SECONDS, len(line) / _LETTERS_A_SECOND))
    with spotlight(staged.stage, staged.place(staged.units[name].at), words) as shine:
        yield from _lit(staged, shine, _FADE_SECONDS, eased)
        yield from together([deed, _lit(staged, shine, seconds, lambda share: 1)])
        for share in timeline.during(_FADE_SECONDS):
            shine(1 - eased(share))
            yield


def _lit(
    staged: Staged, shine: Callable[[float], None], seconds: float, strength: Callable[[float], float]
) -> Animation:
    for share in staged.stage.timeline.during(seconds):
        shine(strength(share))
        yield


def _roar(staged: Staged, name: str) -> Animation:
    yield from gestures.perform(staged, name, "roar", seconds=_GESTURE_SECONDS)
    boss = staged.units[name]
    staged.sound.play("rumble")
    burst = partial(regalia.upheaval, Vec3(*staged.place(boss.at)), DAMAGE_COLOURS[boss.profile.damage_type])
    motes.show(staged.stage, burst, _BURST_HEIGHT)


def _transform(staged: Staged, event: events.PhaseBegan) -> Animation:
    yield from _roar(staged, event.unit)
    yield from staged.stage.timeline.pause(0.15)
    staged.units[event.unit] = event.state
    staged.change(event.unit)
    staged.sound.play("shout")
    yield from gestures.perform(staged, event.unit, "invoke", seconds=_GESTURE_SECONDS)


def _change_the_ground(staged: Staged, event: events.PhaseBegan) -> Animation:
    """Dust or spray goes up from each hex, and the new ground is there when it clears."""
    if not event.ground:
        return
    stage, view, cells = staged.stage, staged.view, dict(event.ground)
    terrain, site = (
        replace(view.terrain, changed=(*view.terrain.changed, *event.ground)),
        board_on(stage, view.terrain).site,
    )
    spots = [(Vec3(*staged.place(cell)), terrain.tiles[cell].look) for cell in cells]
    staged.sound.play("crash")
    motes.show(stage, partial(regalia.ground_breaks, spots), _BURST_HEIGHT)
    yield from stage.timeline.pause(0.25)
    stage.change_board(hex_board(terrain, site.turned, site.occasion, site.flipped))
    staged.change_field(terrain=terrain, patches=tuple(it for it in view.patches if it.at not in cells))
    for name in staged.units:
        staged.change(name)
    yield from stage.timeline.pause(0.6)
