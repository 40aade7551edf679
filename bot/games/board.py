"""What a game's board provides. A board is given views, so it cannot leak a secret."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Generic, NamedTuple, TypeVar

from bot.ui.picker import MOST_CHOICES, Picker, Route, Stage
from bot.ui.screen import Button, Rows, Screen, Style
from bot.ui.tap import Controls
from bot.ui.words import _, monospaced, plain, say
from rules import Game, State
from rules.game import Fact, Remark, Seat, View

V = TypeVar("V", bound=View)


class BoardAction(StrEnum):
    MOVE = "move"
    PICK = "pick"
    SECRET = "secret"
    ARRANGE = "arrange"
    SHUFFLE = "shuffle"
    PLACE = "place"
    READY = "ready"


class Pad(Controls):
    """Makes a board's controls."""

    def move(self, label: str, move: str, style: Style = Style.BLUE, off: bool = False) -> Button:
        return self.button(label, BoardAction.MOVE, move, style, off)

    def pick(self, label: str, path: str, style: Style = Style.BLUE) -> Button:
        """Shows the board again, with this `path`."""
        return self.button(label, BoardAction.PICK, path, style)


class Played(NamedTuple):
    seat: Seat
    move: str
    remark: str | Sequence[Fact]
    """A kind and its facts; or text, from a plug-in or an older release."""

    @classmethod
    def of(cls, seat: Seat, move: str, remark: str) -> "Played":
        return cls(
            seat, move, (remark.kind, *remark.facts) if isinstance(remark, Remark) else remark
        )

    def told(self, game: Game) -> str:
        if isinstance(self.remark, str):
            return plain(self.remark) if self.remark else ""
        return say(game.read_remark(str(self.remark[0]), self.remark[1:]))


class SetUp(NamedTuple):
    """Where a player stands in arranging their pieces."""

    is_open: bool
    is_ready: bool
    step: str = ""
    """How far they are in placing pieces by hand."""


class Board(Generic[V]):
    """As it is, it serves any game: the state's own text, and a button for each move."""

    has_subcommands = False
    """Whether the game's command is split into `vs-ai` and `vs-player`."""

    def draw(self, view: V) -> str:
        return monospaced(view.text()) if isinstance(view, State) else ""

    def fits_as_text(self, view: V) -> bool:
        """Whether a phone can show all that `draw` gives."""
        return True

    def draw_part(self, view: V, path: str, last_move: str) -> str:
        """Of a board that does not fit, the part that is being picked from or was last played."""
        raise NotImplementedError

    def as_text(self, view: V, path: str = "", last_move: str = "") -> str:
        return self.draw(view) if self.fits_as_text(view) else self.draw_part(view, path, last_move)

    def marks(self, game: Game) -> tuple[str, str]:
        """The shapes that stand for the two sides."""
        return game.sides

    def standing(self, view: V, seat: Seat) -> str:
        """What to say of a side, after its player's name."""
        return f"**{view.scores[seat]}**" if view.scores else ""

    def history(self, game: Game, recent: Sequence[Played], plies: int) -> str:
        """Each side's latest turn, since against the AI both arrive at once."""
        turns: list[list[Played]] = []
        for played in recent:
            if turns and turns[-1][0].seat == played.seat:
                turns[-1].append(played)
            else:
                turns.append([played])
        marks = self.marks(game)
        told = [f"{marks[turn[0].seat]} {self._told(game, turn)}" for turn in turns[-2:]]
        return _("Last: {turns}", turns=" · ".join(told)) if turns else ""

    def _told(self, game: Game, turn: list[Played]) -> str:
        """Only the last move needs its remark: the others evidently earned another go."""
        moves, remark = ", ".join([f"**{played.move}**" for played in turn]), turn[-1].told(game)
        return f"{moves} ({remark})" if remark else moves

    def routes(self, view: V) -> list[Route]:
        """Each legal move, with the taps by which the picker reaches it."""
        return _grouped(view.legal_moves())

    def taps_for(self, view: V, move: str) -> list[str]:
        return [stage.label for stage in dict(self.routes(view)).get(move, ())]

    def choices(self, pad: Pad, view: V, path: str) -> tuple[str, Rows]:
        """What to ask the player on turn, and the controls to answer with."""
        return Picker(self.routes(view), pad.move, pad.pick).at(path)

    def secret_label(self) -> str:
        """In a game with secrets, the name of the button that opens a player's private view."""
        return _("My side")

    def secret(self, pad: Pad, view: V, text: str, seat: Seat, set_up: SetUp) -> Screen:
        """A player's private view. `text` is the game's own drawing of it."""
        shuffle = pad.button(_("Shuffle"), BoardAction.SHUFFLE)
        ready = pad.button(_("Ready"), BoardAction.READY, style=Style.GREEN)
        is_arranging = set_up.is_open and not set_up.is_ready
        return Screen(monospaced(text), [[shuffle, ready]] if is_arranging else [])


def _grouped(moves: list[str], before: tuple[Stage, ...] = ()) -> list[Route]:
    if len(moves) <= MOST_CHOICES + (not before):
        return [(move, (*before, Stage(_("pick a move"), move))) for move in moves]
    size = max(MOST_CHOICES, -(-len(moves) // MOST_CHOICES))
    routes = []
    for start in range(0, len(moves), size):
        group = moves[start : start + size]
        stage = Stage(_("pick a group of moves"), str(start), f"{group[0]}–{group[-1]}"[:80])
        routes += _grouped(group, (*before, stage))
    return routes
