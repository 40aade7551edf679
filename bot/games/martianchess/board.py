"""Martian Chess: pick a piece, then its square."""

from collections.abc import Sequence

from bot.games.board import Board, Played
from bot.ui.picker import Route, Stage
from bot.ui.words import _, lines, monospaced, say, small
from rules import Game
from rules.martianchess.board import NAMES, PIECE_NAMES
from rules.martianchess.state import MartianChessState

_LISTED = 8


class MartianChessBoard(Board[MartianChessState]):
    def draw(self, view: MartianChessState) -> str:
        return monospaced(lines(view.text(), _("Pawn 1  Drone 2  Queen 3")))

    def history(self, game: Game, recent: Sequence[Played], plies: int) -> str:
        listed = recent[-_LISTED:]
        numbered = enumerate(listed, plies - len(listed) + 1)
        moves = " ".join(f"{number}.\u00a0{played.move}" for number, played in numbered)
        told = super().history(game, recent, plies)
        return lines(told, small(_("Moves: {moves}", moves=moves))) if listed else ""

    def routes(self, view: MartianChessState) -> list[Route]:
        above, below = _("pick a piece above the canal"), _("pick a piece below the canal")
        routes: list[Route] = []
        for move in view.moves():
            start = NAMES[move.start]
            effect = move.suffix.upper().replace("-", "×")
            piece = Stage(above if view.to_move else below, f"{move.piece.upper()} {start}")
            ask = _(
                "move the {piece} on {square} to", piece=say(PIECE_NAMES[move.piece]), square=start
            )
            routes.append((str(move), (piece, Stage(ask, f"{NAMES[move.end]}{effect}"))))
        return routes


BOARD = MartianChessBoard()
