"""An attack on its way: the attacker strikes or shoots, while its target turns to meet it."""

import math

from components.hex_battle.events import Hit
from game.scene import acting
from game.scene.pieces import Piece
from game.scene.timeline import Animation, together
from game.screens.hex_battle.stage import gestures, missiles, trails
from game.screens.hex_battle.stage.poses import GestureName
from game.screens.hex_battle.stage.reactions import REACTIONS
from game.screens.hex_battle.stage.staged import Staged

_BLOW_SECONDS, _AIM_SECONDS = 0.32, 0.22
_REACH = 1.2


def play_attack(staged: Staged, attacker: str, hit: Hit) -> Animation:
    """This ends as it lands."""
    source, place = staged.stage.pieces[attacker], staged.place(hit.at)
    far = math.dist(source.place[::2], place[::2]) > _REACH or hit.cause == "shot"
    gesture = _gesture_for(source, hit, far)
    if far:
        seconds = _AIM_SECONDS + missiles.seconds_between(source.place, place)
        attack = _shoot(staged, attacker, gesture, hit)
    else:
        seconds, attack = _BLOW_SECONDS, _strike(staged, attacker, gesture, hit)
    yield from together([attack, _meet(staged, source, hit, seconds)])


def _gesture_for(source: Piece, hit: Hit, far: bool) -> GestureName:
    """An archer at close quarters hits with what it holds, and a swordsman from afar throws. A beast spits."""
    rig = source.look.rig
    strike = rig.strike if rig and "main_arm" in rig.pivots else "bite"
    if strike == "bite":
        return "spit" if far else "bite"
    if far == (strike in ("shoot", "throw", "cast")):
        return strike
    if far:
        return "throw" if hit.damage_type == "physical" else "cast"
    return "thrust" if strike == "shoot" else "swing"


def _strike(staged: Staged, attacker: str, gesture: GestureName, hit: Hit) -> Animation:
    yield from gestures.perform(staged, attacker, gesture, hit.at, _BLOW_SECONDS)
    trails.leave_trail(staged.stage, staged.stage.pieces[attacker], gesture)


def _shoot(staged: Staged, attacker: str, gesture: GestureName, hit: Hit) -> Animation:
    yield from gestures.perform(staged, attacker, gesture, hit.at, _AIM_SECONDS)
    staged.sound.play("shoot")
    hand = staged.stage.pieces[attacker].hand
    yield from missiles.fly(staged.stage, gesture, hit.damage_type, hand, staged.place(hit.at))


def _meet(staged: Staged, source: Piece, hit: Hit, seconds: float) -> Animation:
    if target := staged.stage.pieces.get(hit.target):
        if hit.averted:
            yield from acting.act(staged.stage, target, REACTIONS[hit.averted], seconds, source.place)
        else:
            yield from acting.turn(staged.stage, target, source.place, seconds)
