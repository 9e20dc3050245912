"""Plays a turn's clashes one at a time: the fighters are named, the blow lands, and the verdict stands to be read."""

from collections.abc import Mapping, Sequence

from components.core import OTHER, Cell
from components.duel.messages import Fighter, Resolved
from game.hud import theme
from game.scene import acting, effects
from game.scene.board import Board
from game.scene.pieces import Piece
from game.scene.sound import Sound
from game.scene.stage import Stage
from game.scene.timeline import Animation, together
from game.screens.duel.clashes import Clash, clashes
from game.screens.duel.pieces import unit_look
from game.screens.duel.reveal import blow_effects
from game.screens.duel.reveal.overlay import NAMING, SWING, present

LUNGE = acting.Gesture({"step": (0, 0, -0.14), "tilt": (0, -12, 0)}, {"step": (0, 0, 0.5), "tilt": (0, 14, 0)}, 0.6)
_JOLT = acting.Gesture({"step": (0, 0, -0.1), "tilt": (0, -16, 0)}, {"tilt": (0, 5, 0)}, 0.4)
_REELING_SECONDS = 0.5


class Blows:
    def __init__(self, stage: Stage, sound: Sound, board: Board, turn: Resolved) -> None:
        self._stage, self._sound, self._board = stage, sound, board
        self._clashes = clashes(turn.exchanges)
        self._names = {it: self._name(it) for clash in self._clashes for it in clash.fighters}
        self._dead = {name for it, name in self._names.items() if it.died}

    def play(self) -> Animation:
        """A unit that dies still lands its blow, so that is shown first. A command's fall comes last."""
        waiting = sorted(
            self._clashes,
            key=lambda it: (it.parties[1].kind == "command", self._names[it.parties[0]] not in self._dead),
        )
        while waiting:
            clash = waiting.pop(0)
            still_needed = {self._names[it] for later in waiting for it in later.fighters}
            falling = {self._names[it] for it in clash.fighters} & self._dead - still_needed
            yield from self._play(clash, sorted(falling))

    def _name(self, fighter: Fighter) -> str:
        """The name of a fighter's piece. One that was only glimpsed has no id, and is found by its cell."""
        there = (name for name, it in self._stage.pieces.items() if it.look.side and it.look.cell == fighter.at)
        return fighter.id or next(there, f"{fighter.side} {fighter.kind} {fighter.at}")

    def _play(self, clash: Clash, falling: Sequence[str]) -> Animation:
        stage, place = self._stage, self._board.place(clash.at)
        pieces = {it: self._stand(it, it.at) for it in clash.fighters if it.at}
        stage.view.reveal([clash.at])
        card = present(stage, clash, place, [it.place for it in pieces.values()])
        yield from together([card, self._fight(clash, pieces, falling)])

    def _stand(self, fighter: Fighter, at: Cell) -> Piece:
        look = unit_look(fighter.kind, fighter.side, at, stance=fighter.stance)
        return self._stage.show_piece(self._names[fighter], look)

    def _fight(self, clash: Clash, pieces: dict[Fighter, Piece], falling: Sequence[str]) -> Animation:
        stage, board, met = self._stage, self._board, clash.met
        place, escaped = board.place(clash.at), clash.reason == "escaped"
        from_above = escaped or not all(it.at for it in clash.strikers)
        # An advancer that was hit on its way is taken back there, unless another has come to stand on that cell.
        goes_back = not escaped and not any(it.look.side and it.look.cell == clash.at for it in stage.pieces.values())
        if goes_back and met not in pieces:
            pieces[met] = self._stand(met, clash.at)
        yield from together(
            [
                effects.step(stage, pieces[met], place, hop=0) if goes_back else iter(()),
                self._swings(clash, pieces),
                blow_effects.closing_in(stage, board, clash, NAMING + SWING),
                blow_effects.falling_blade(stage, place, OTHER[met.side], NAMING, SWING) if from_above else iter(()),
            ]
        )
        yield from self._landing(clash, [piece for it, piece in pieces.items() if it.died])
        if falling:
            self._sound.play("death")
        falls = [effects.fall(stage, name) for name in falling if name in stage.pieces]
        yield from together([*falls, *([self._go_on(met)] if goes_back and self._names[met] not in falling else [])])

    def _swings(self, clash: Clash, pieces: Mapping[Fighter, Piece]) -> Animation:
        stage, met, strikers = self._stage, pieces.get(clash.met), [pieces[it] for it in clash.strikers if it.at]
        yield from stage.timeline.pause(NAMING)
        swings = [acting.act(stage, it, LUNGE, SWING, self._board.place(clash.at)) for it in strikers]
        if met and strikers:
            at = strikers[0].place
            swings.append(
                acting.act(stage, met, LUNGE, SWING, at) if clash.mutual else acting.turn(stage, met, at, SWING)
            )
        yield from together(swings)

    def _landing(self, clash: Clash, losers: Sequence[Piece]) -> Animation:
        stage, held = self._stage, clash.reason == "repelled"
        if clash.reason == "escaped":
            self._sound.play("whoosh")
            yield from stage.timeline.pause(_REELING_SECONDS)
            return
        self._sound.play("block" if held else "crash" if len(clash.strikers) > 1 else "hit")
        blow_effects.impact(stage, self._board, clash.at, theme.SILVER if held else theme.WARNING)
        hurts = (it for piece in losers for it in (effects.flash(stage, piece), acting.act(stage, piece, _JOLT, 0.26)))
        yield from together([stage.timeline.pause(_REELING_SECONDS), *hurts])

    def _go_on(self, advancer: Fighter) -> Animation:
        stage, name = self._stage, self._names[advancer]
        if advancer.at:
            yield from effects.step(stage, stage.pieces[name], self._board.place(advancer.at), hop=0)
        else:
            yield from effects.fade(stage, stage.pieces[name], 1, 0)
            stage.remove_piece(name)
