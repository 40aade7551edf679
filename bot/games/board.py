"""What a game's board provides. A board is given views, so it cannot leak a secret."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from bot.games.pad import BoardAction, Pad, Played
from bot.ui.picker import MOST_CHOICES, Picker, Route, Stage
from bot.ui.screen import Button, Menu, Rows, Screen, Style, controls_in
from bot.ui.tap import Tap
from bot.ui.words import _, monospaced, plain, say
from rules import Game, Outcome, State
from rules.game import Seat, View

if TYPE_CHECKING:
    from bot.pictures.canvas import Canvas

V = TypeVar("V", bound=View)
TILE = 96
"""The side of a tile's canvas. It is shown at about a quarter of that."""
_FAR = 3
Tiles = Mapping[str, Callable[["Canvas"], None]]


@dataclass(slots=True)
class Scene:
    """What a board needs to know, besides the position."""

    seat: Seat | None = None
    """Whose controls are shown: the person's against an AI, else the mover's. None if nobody's."""
    path: str = ""
    """A move that has been half picked, or the part of the board that the player is at."""
    last_turn: Sequence[Played] = ()
    emojis: Mapping[str, str] = field(default_factory=dict)
    """Each of the board's tiles as an emoji, once they have all been uploaded."""
    players: Sequence[str] = ()
    """Their names, by seat. The help shows a board that has none."""
    text: str = ""
    """The game's own drawing for this viewer, where the view is not a whole state."""


class Input(NamedTuple):
    ask: str
    rows: Rows
    """Up to 4 rows; or for a roomy board, 32 components."""
    spare: Button | None = None
    """A short cut among the match's own controls. An offer borrows its place."""


class SetUp(NamedTuple):
    """Where a player stands in arranging their pieces, and afterwards."""

    is_open: bool
    is_ready: bool
    step: str = ""
    """How far they have gone in placing pieces by hand."""
    is_on_turn: bool = False
    """Whether play has begun, and waits for them."""


class Board(Generic[V]):
    """As it is, it serves any game: the state's own text, and a button for each move."""

    has_subcommands = False
    """Whether the game's command is split into `vs-ai` and `vs-player`."""
    is_roomy = False
    """Whether it needs more than a classic message's five rows."""
    has_window = False
    """Whether its path is a part of the board, which outlasts a move, or else half a move."""
    undoes_turns = False
    """Whether a takeback undoes a whole turn, as it must if one tap can make several moves."""
    has_private_view = True
    """In a game with secrets, whether a player knows any that the others do not."""

    def draw(self, view: V, scene: Scene) -> str:
        text = scene.text or (view.text() if isinstance(view, State) else "")
        return text and monospaced(text)

    def fits_as_text(self, view: V) -> bool:
        """If not, `draw` gives only a part, and a picture is shown wherever it may be."""
        return True

    def pictured(self, view: V, scene: Scene) -> View:
        """What the board's picture is drawn from."""
        return view

    def tiles(self) -> Tiles:
        """Pictures to upload as emojis, by short names. One that changes needs a new name."""
        return {}

    def marks(self, game: Game) -> Sequence[str]:
        """The shapes that stand for the sides, by seat."""
        return [game.side(seat) for seat in range(max(game.seat_counts))]

    def standing(self, view: V, seat: Seat) -> str:
        """What to say of a side, after its player's name."""
        return f"**{view.scores[seat]}**" if view.scores else ""

    def name(self, move: str) -> str:
        """What a written move is called, on its control and wherever it is told of."""
        return move

    def bold(self, move: str) -> str:
        return f"**{plain(self.name(move))}**"

    def told(self, game: Game, turn: Sequence[Played]) -> str:
        """Only the last move needs its remark: the others evidently earned another go."""
        moves = ", ".join([self.bold(played.move) for played in turn])
        return f"{moves} ({remark})" if (remark := turn[-1].told(game)) else moves

    def why(self, outcome: Outcome) -> str:
        """The reason for a result, with the score if there is one."""
        reason = say(outcome.reason.value)
        if outcome.scores is None:
            return reason
        score = "–".join(map(str, sorted(outcome.scores, reverse=True)))
        return _("{reason}, with the score at {score}", reason=reason, score=score)

    def choices(self, pad: Pad, view: V, scene: Scene) -> Input:
        """What to ask `scene.seat`, and the controls to answer with.

        While the AI is to move they are shown switched off, so that nothing changes its place.
        """
        return Input(
            *Picker(_grouped(self.name, view.legal_moves()), pad.move, pad.pick).at(scene.path)
        )

    def run(self, view: V, kind: str) -> list[str]:
        """The moves that a `BoardAction.RUN` control of this kind makes."""
        return []

    def way_to(self, view: V, scene: Scene, move: str) -> list[str]:
        """The labels of the fewest controls that play this move; none if it takes over three."""
        ways, waiting = {scene.path: list[str]()}, deque([scene.path])
        while waiting:
            path = waiting.popleft()
            _ask, rows, spare = self.choices(Pad(), view, replace(scene, path=path))
            for label, tap in _labelled([*rows, [spare] if spare else []]):
                way = [*ways[path], label]
                if tap.action == BoardAction.MOVE and tap.detail.split()[0] == move:
                    return way
                if tap.action == BoardAction.PICK and tap.detail not in ways and len(way) < _FAR:
                    ways[tap.detail] = way
                    waiting.append(tap.detail)
        return []

    def secret_label(self) -> str:
        """In a game with secrets, the name of the button that opens a player's private view."""
        # Translators: a button. At most 80 characters.
        return _("My side")

    def secret(self, pad: Pad, view: V, text: str, seat: Seat, set_up: SetUp) -> Screen:
        """A player's private view. `text` is the game's own drawing of it."""
        shuffle = pad.button(_("Shuffle"), BoardAction.SHUFFLE)
        ready = pad.button(_("Ready"), BoardAction.READY, style=Style.GREEN)
        is_arranging = set_up.is_open and not set_up.is_ready
        return Screen(monospaced(text), [[shuffle, ready]] if is_arranging else [])


def _labelled(rows: Rows) -> Iterator[tuple[str, Tap]]:
    """Buttons come first, and an option is named with its menu."""
    for row in sorted(rows, key=lambda row: isinstance(row, Menu)):
        menu = f"{row.placeholder} › " if isinstance(row, Menu) else ""
        for control in controls_in([row]):
            if tap := Tap.read(control.custom_id):
                yield menu + control.label, tap


def _grouped(
    name: Callable[[str], str], moves: list[str], before: tuple[Stage, ...] = ()
) -> list[Route]:
    if len(moves) <= MOST_CHOICES + (not before):
        # Translators: follows “Ada to move:”.
        return [(move, (*before, Stage(_("pick a move"), move, name(move)))) for move in moves]
    size = max(MOST_CHOICES, -(-len(moves) // MOST_CHOICES))
    routes = []
    for start in range(0, len(moves), size):
        group = moves[start : start + size]
        stage = Stage(_("pick a group of moves"), str(start), f"{group[0]}–{group[-1]}"[:80])
        routes += _grouped(name, group, (*before, stage))
    return routes
