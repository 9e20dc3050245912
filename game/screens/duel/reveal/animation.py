"""Plays one resolved turn: all moves together, tick by tick, then the strikes, then nodes and supply."""

from components.core import Cell
from components.duel.messages import Move, Resolved
from game.hud import theme
from game.locale import _
from game.scene import acting, effects, floating
from game.scene.board import Board
from game.scene.pieces import Piece
from game.scene.sound import Sound
from game.scene.stage import Stage
from game.scene.timeline import Animation, together
from game.screens.duel import ground
from game.screens.duel.clashes import misses
from game.screens.duel.pieces import unit_look
from game.screens.duel.reveal.blows import LUNGE, Blows

_MARCH = acting.Stride({}, {}, 0.34, hop=0.18)
_LUNGE_SECONDS = 0.2


class TurnAnimator:
    def __init__(self, stage: Stage, sound: Sound, board: Board, turn: Resolved) -> None:
        self._stage, self._sound, self._board, self._turn = stage, sound, board, turn

    def play(self) -> Animation:
        ground.draw_orders(self._stage, self._board, self._turn.strikes)
        yield from self._moves()
        yield from self._strikes()
        yield from self._upkeep()

    def _moves(self) -> Animation:
        stage = self._stage
        moves = {move.id or f"glimpse {index}": move for index, move in enumerate(self._turn.moves)}
        for name, move in moves.items():
            if move.path[0]:
                stage.show_piece(name, unit_look(move.kind, move.side, move.path[0]))
            elif name in stage.pieces:
                stage.remove_piece(name)
        for tick in range(1, max((len(it.path) + bool(it.halted_short_of) for it in moves.values()), default=0)):
            self._sound.play("move")
            yield from together(self._tick(name, move, tick) for name, move in moves.items())

    def _tick(self, name: str, move: Move, tick: int) -> Animation:
        stage = self._stage
        if tick == len(move.path) and move.halted_short_of:
            floating.float_text(stage, stage.pieces[name].place, _("halted"), theme.CREAM, 18)
            yield from self._lunge(stage.pieces[name], move.halted_short_of)
        if tick >= len(move.path):
            return
        start, end = move.path[tick - 1 : tick + 1]
        if start and end:
            yield from acting.travel(stage, stage.pieces[name], [self._board.place(end)], _MARCH)
            stage.show_piece(name, unit_look(move.kind, move.side, end))
        elif end:
            yield from effects.fade(stage, stage.show_piece(name, unit_look(move.kind, move.side, end)), 0, 1)
        elif start:
            yield from effects.fade(stage, stage.pieces[name], 1, 0)
            stage.remove_piece(name)

    def _strikes(self) -> Animation:
        stage, turn = self._stage, self._turn
        lunges = [
            self._lunge(piece, order.to)
            for order in misses(turn)
            for piece in stage.pieces.values()
            if order.to and piece.look.cell == order.at and piece.look.side
        ]
        if lunges:
            self._sound.play("whoosh")
        yield from together(lunges)
        ground.draw_orders(stage, self._board, ())
        yield from Blows(stage, self._sound, self._board, turn).play()

    def _lunge(self, piece: Piece, at: Cell) -> Animation:
        return acting.act(self._stage, piece, LUNGE, _LUNGE_SECONDS, self._board.place(at))

    def _upkeep(self) -> Animation:
        stage, turn = self._stage, self._turn
        ground.draw_land(stage, self._board, turn.view)
        for node in turn.claimed:
            self._sound.play("claim")
            self._say(node.at, _("claimed"))
            effects.sparks(stage, self._board.place(node.at), theme.side_colours(node.owner or "blue").ring, weight=-1)
        for node in turn.rotted:
            self._say(node.at, _("rots"))
        for unit in turn.starved:
            if unit.id in stage.pieces:
                self._say(stage.pieces[unit.id].look.cell, _("starves"))
                self._sound.play("death")
                yield from effects.fall(stage, unit.id)
        arrivals = [stage.show_piece(it.id, unit_look(it.kind, it.side, it.at)) for it in turn.recruited]
        yield from together([stage.timeline.pause(0.25), *(effects.fade(stage, piece, 0, 1) for piece in arrivals)])
        self._sound.play("turn")

    def _say(self, cell: Cell, text: str) -> None:
        floating.float_text(self._stage, self._board.place(cell), text, theme.CREAM, 20)
