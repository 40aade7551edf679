"""What each game's board provides. A board is given views, so it cannot leak a secret."""

from typing import Generic, TypeVar

from bot.boards.picker import Picker, Stage
from bot.boards.screen import Rows, Screen, Style
from bot.boards.tap import Action, button
from bot.store.match import Match, Played
from rules.game import Seat, View

V = TypeVar("V", bound=View)


class Board(Generic[V]):
    secret_label: str | None = None
    """The name of the button that opens a player's private view, in games that have one."""

    def draw(self, view: V) -> str:
        raise NotImplementedError

    def fits_as_text(self, view: V) -> bool:
        """Whether a phone can show all that `draw` gives."""
        return True

    def draw_part(self, view: V, path: str, last_move: str) -> str:
        """Of a board that does not fit, the part that is being picked from or was last played."""
        raise NotImplementedError

    def as_text(self, view: V, path: str = "", last_move: str = "") -> str:
        return self.draw(view) if self.fits_as_text(view) else self.draw_part(view, path, last_move)

    def marks(self, match: Match) -> tuple[str, str]:
        """The shapes that stand for the two sides."""
        return match.rules.sides

    def standing(self, view: V, seat: Seat) -> str:
        """What to say of a side, after its player's name."""
        return f"**{view.scores[seat]}**" if view.scores else ""

    def history(self, match: Match) -> str:
        """Each side's latest turn, since against the AI both arrive at once."""
        turns: list[list[Played]] = []
        for played in match.recent:
            if turns and turns[-1][0].seat == played.seat:
                turns[-1].append(played)
            else:
                turns.append([played])
        marks = self.marks(match)
        told = (f"{marks[turn[0].seat]} {_told(turn)}" for turn in turns[-2:])
        return "Last: " + " · ".join(told) if turns else ""

    def routes(self, view: V) -> list[tuple[str, tuple[Stage, ...]]]:
        """Each legal move, with the taps by which the picker reaches it, if it is used."""
        return []

    def taps_for(self, view: V, move: str) -> list[str]:
        return [stage.label for stage in dict(self.routes(view)).get(move, ())]

    def choices(self, match: Match, view: V, path: str) -> tuple[str, Rows]:
        """What to ask the player on turn, and the buttons to answer with."""
        return Picker(
            self.routes(view),
            lambda label, move: button(match, label, Action.MOVE, move, Style.BLUE),
            lambda label, to: button(match, label, Action.PICK, to, Style.BLUE),
        ).at(path)

    def secret(self, match: Match, view: V, seat: Seat, step: str) -> Screen:
        """A player's private view. `step` says how far they are in placing pieces by hand."""
        raise NotImplementedError


def _told(turn: list[Played]) -> str:
    """Only the last move needs its remark: the others evidently earned another go."""
    moves = ", ".join(f"**{played.move}**" for played in turn)
    return f"{moves} ({turn[-1].remark})" if turn[-1].remark else moves
