"""Martian Chess: pick a piece, then its square."""

from bot.boards.board import Board
from bot.boards.picker import Stage
from bot.boards.screen import monospaced
from bot.store.match import Match
from rules.martianchess.board import NAMES, PIECE_NAMES
from rules.martianchess.state import MartianChessState

_LISTED = 8


class MartianChessBoard(Board[MartianChessState]):
    def draw(self, view: MartianChessState) -> str:
        return monospaced(f"{view.text()}\nPawn 1  Drone 2  Queen 3")

    def history(self, match: Match) -> str:
        listed = match.recent[-_LISTED:]
        numbered = enumerate(listed, match.plies - len(listed) + 1)
        moves = " ".join(f"{number}.\u00a0{played.move}" for number, played in numbered)
        return f"{super().history(match)}\n-# Moves: {moves}" if listed else ""

    def routes(self, view: MartianChessState) -> list[tuple[str, tuple[Stage, ...]]]:
        zone = ("below", "above")[view.to_move]
        routes: list[tuple[str, tuple[Stage, ...]]] = []
        for move in view.moves():
            start = NAMES[move.start]
            effect = move.suffix.upper().replace("-", "×")
            piece = Stage(f"pick a piece {zone} the canal", f"{move.piece.upper()} {start}")
            square = Stage(
                f"move the {PIECE_NAMES[move.piece]} on {start} to", f"{NAMES[move.end]}{effect}"
            )
            routes.append((str(move), (piece, square)))
        return routes
