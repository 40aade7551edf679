"""Martian Chess: one's own zone as buttons, and then a button for each of the piece's moves."""

from collections.abc import Sequence

from bot.games.board import Board, Input, Scene, Tiles
from bot.games.martianchess import tiles
from bot.games.martianchess.drawing import in_emojis, in_letters
from bot.games.martianchess.tiles import Mark
from bot.games.pad import Pad, Played
from bot.ui.screen import Button, Rows, Style
from bot.ui.words import _, lines, ngettext, small
from rules import Game, Outcome
from rules.game import Seat
from rules.martianchess.board import DRONE, EMPTY, NAMES, PAWN, QUEEN
from rules.martianchess.notation import Move, read_move
from rules.martianchess.state import MartianChessState
from rules.martianchess.text import SIDES

_WARNING = 10
"""How near the end by lack of captures has to be for the board to mention it."""


def _chosen(view: MartianChessState, scene: Scene) -> dict[int, Move]:
    """The moves of the piece that has been tapped, by where they end."""
    moves = view.moves() if scene.seat == view.to_move else []
    return {move.end: move for move in moves if scene.path.endswith(NAMES[move.start])}


def _marks(view: MartianChessState, scene: Scene) -> dict[int, Mark]:
    marks = {read_move(played.move).end: Mark.LAST for played in scene.last_turn}
    for move in _chosen(view, scene).values():
        marks |= {move.start: Mark.CHOSEN, move.end: Mark.TARGET}
    return marks


def _colour(*moves: Move) -> Style:
    return Style.RED if any(move.suffix.startswith("-") for move in moves) else Style.BLUE


class MartianChessBoard(Board[MartianChessState]):
    is_roomy = True

    def draw(self, view: MartianChessState, scene: Scene) -> str:
        marks = _marks(view, scene)
        board = in_emojis(view, scene.emojis, marks) if scene.emojis else in_letters(view, marks)
        left = view.quiet_limit - view.quiet
        if not view.quiet or not 0 < left <= _WARNING:
            return board
        warning = ngettext(
            "It ends unless the next move captures.",
            "It ends unless one of the next {count} moves captures.",
            left,
        )
        return lines(small(warning), board)

    def tiles(self) -> Tiles:
        return tiles.all_tiles()

    def standing(self, view: MartianChessState, seat: Seat) -> str:
        if not view.teams:
            return super().standing(view, seat)
        own, [partner] = view.scores[seat], view.partners(seat)
        # Translators: after a player's own points: their partner's mark, and the team's points.
        team = _("with {mark} **{count}**", mark=SIDES[partner], count=view.standings[seat])
        return f"{own} · {team}"

    def name(self, move: str) -> str:
        start, end, piece, suffix = read_move(move)
        # Translators: the piece that moves, at the start of a move's name.
        mover = {PAWN: _("Pawn"), DRONE: _("Drone"), QUEEN: _("Queen")}[piece]
        facts = {"piece": mover, "start": NAMES[start], "end": NAMES[end]}
        if not suffix:
            # Translators: a move's name. With its values it must fit a line of a phone's menu.
            return _("{piece} {start} to {end}", **facts)
        return {
            "-p": _("{piece} {start} takes pawn {end}", **facts),
            "-d": _("{piece} {start} takes drone {end}", **facts),
            "-q": _("{piece} {start} takes queen {end}", **facts),
            "+d": _("{piece} {start} joins {end} into a drone", **facts),
            "+q": _("{piece} {start} joins {end} into a queen", **facts),
        }[suffix]

    def told(self, game: Game, turn: Sequence[Played]) -> str:
        return self.bold(turn[-1].move)

    def why(self, outcome: Outcome) -> str:
        best, second = sorted(outcome.scores or (0, 0), reverse=True)[:2]
        if outcome.winner is None or not outcome.scores or best != second:
            return super().why(outcome)
        return _(
            "one zone is empty, and a tie at {points} goes to whoever moved last",
            points=f"{best}–{second}",
        )

    def choices(self, pad: Pad, view: MartianChessState, scene: Scene) -> Input:
        seat = scene.seat or 0
        moves = view.moves() if seat == view.to_move else []
        ends = _chosen(view, scene)
        held = next((move.start for move in ends.values()), None)

        def button(square: int) -> Button:
            piece, name = view.cells[square], NAMES[square]
            # A row may have five buttons once a piece is chosen, so their labels are then short.
            label = name if piece == EMPTY or ends else f"{piece.upper()} {name}"
            if square in ends:
                return pad.move(label, str(ends[square]), _colour(ends[square]))
            if square == held:
                return pad.pick(_("Back"), "", Style.GREEN)
            if own := [move for move in moves if move.start == square]:
                return pad.pick(label, name, Style.GREY if ends else _colour(*own))
            return pad.inert(label, name)

        owners, seen = view.layout.owners, view.layout.rows
        own_rows = ([button(square) for square in row if owners[square] == seat] for row in seen)
        zone = [row for row in own_rows if row]
        far = [end for row in seen for end in row if end in ends and owners[end] != seat]
        rest = far[_fit_in(zone, [*map(button, far)]) :]
        rows: Rows = [*zone]
        if rest:  # A fifth row would not fit a phone, so a menu takes the place of one.
            given_up = 0 if any(each.style is Style.GREEN for each in zone[-1]) else -1
            rest += [NAMES.index(each.label) for each in zone[given_up]]
            names = [str(ends[end]) for end in sorted(rest, key=lambda end: not ends[end].suffix)]
            rows[given_up] = pad.moves(
                _("Elsewhere…"), [pad.listed(self.name(n), n) for n in names]
            )
        if held is None:
            # Translators: follows “Ada to move:”.
            return Input(_("pick a piece"), rows)
        return Input(_("pick where {square} goes", square=NAMES[held]), rows)


def _fit_in(zone: list[list[Button]], crossings: list[Button]) -> int:
    """Adds as many as it can to the zone's rows, and says how many.

    They make a fifth column, but not beside Back, which is wide. Any more stand in for squares
    that the piece cannot go to, the empty ones first. They keep their order.
    """
    places = [
        (n, len(row)) for n, row in enumerate(zone) if all(b.style is not Style.GREEN for b in row)
    ]
    unused = [
        (n, column)
        for n, row in enumerate(zone)
        for column, b in enumerate(row)
        if b.style is Style.GREY
    ]
    places += sorted(unused, key=lambda place: not zone[place[0]][place[1]].disabled)
    for (row, column), crossing in zip(sorted(places[: len(crossings)]), crossings, strict=False):
        zone[row][column : column + 1] = [crossing]
    return min(len(places), len(crossings))


BOARD = MartianChessBoard()
