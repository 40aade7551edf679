"""Morris: pick a piece, then its point, then the piece that a mill removes."""

from bot.games.board import Board
from bot.ui.picker import MOST_CHOICES, Route, Stage
from bot.ui.words import _, say
from rules.game import Seat
from rules.morris.board import NAMES
from rules.morris.state import COLOURS, MorrisState


class MorrisBoard(Board[MorrisState]):
    def standing(self, view: MorrisState, seat: Seat) -> str:
        held = _("**{pieces}** in hand", pieces=view.hands[seat])
        count = held if view.hands[seat] else _("**{pieces}** left", pieces=view.left(seat))
        phase = [] if view.outcome else [say(view.phase(seat))]
        return ", ".join((say(COLOURS[seat]), count, *phase))

    def routes(self, view: MorrisState) -> list[Route]:
        crowded = view.free.bit_count() > MOST_CHOICES + 1
        routes: list[Route] = []
        for move in sorted(view.moves(), key=str):
            end = NAMES[move.end]
            if move.start is None:
                stages = [Stage(_("pick a column to place in"), end[0])] if crowded else []
                stages.append(Stage(_("place a piece"), end))
            else:
                start = NAMES[move.start]
                stages = [
                    Stage(_("pick a piece"), start),
                    Stage(_("move {point} to", point=start), end),
                ]
            if move.removed is not None:
                ask = _("{point} closes a mill, so remove a piece", point=end)
                stages.append(Stage(ask, f"×{NAMES[move.removed]}"))
            routes.append((str(move), tuple(stages)))
        return routes


BOARD = MorrisBoard()
