"""Morris: pick a piece, then its point, then the piece that a mill removes."""

from bot.boards.board import Board
from bot.boards.picker import MOST_CHOICES, Stage
from bot.boards.screen import monospaced
from rules.game import Seat
from rules.morris.board import NAMES
from rules.morris.state import COLOURS, MorrisState


class MorrisBoard(Board[MorrisState]):
    def draw(self, view: MorrisState) -> str:
        return monospaced(view.text())

    def standing(self, view: MorrisState, seat: Seat) -> str:
        count = (
            f"**{view.hands[seat]}** in hand" if view.hands[seat] else f"**{view.left(seat)}** left"
        )
        return f"{COLOURS[seat]}, {count}" + ("" if view.outcome else f", {view.phase(seat)}")

    def routes(self, view: MorrisState) -> list[tuple[str, tuple[Stage, ...]]]:
        crowded = view.free.bit_count() > MOST_CHOICES + 1
        routes: list[tuple[str, tuple[Stage, ...]]] = []
        for move in sorted(view.moves(), key=str):
            end = NAMES[move.end]
            if move.start is None:
                stages = [Stage("pick a column to place in", end[0])] if crowded else []
                stages.append(Stage("place a piece", end))
            else:
                start = NAMES[move.start]
                stages = [Stage("pick a piece", start), Stage(f"move {start} to", end)]
            if move.removed is not None:
                ask = f"{end} closes a mill, so remove a piece"
                stages.append(Stage(ask, f"×{NAMES[move.removed]}"))
            routes.append((str(move), tuple(stages)))
        return routes
