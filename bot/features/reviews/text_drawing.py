"""A review's board and chart in text, for where there can be no picture."""

from collections.abc import Sequence
from dataclasses import replace

from bot.features.reviews.model import Moment
from bot.games import Played, Scene
from bot.games.registry import board_of
from bot.pictures.review import Course, Kind
from bot.ui.words import lines, monospaced
from rules.analysis import Grade

EMOJIS = {Kind.MISTAKE: "❓", Kind.BETTER: "✅"}
_LETTERS = {Kind.PLAYED: "*", Kind.MISTAKE: "?", Kind.BETTER: "!"}
_ON_THE_AXIS = {Grade.INACCURACY: "~", Grade.MISTAKE: "?", Grade.BLUNDER: "?"}
_MOST_CHANGED = 4
_COLUMNS, _STEPS = 26, 4


def signs_for(board: str) -> dict[Kind, str]:
    """An emoji would put a monospaced board out of line."""
    return _LETTERS if "```" in board else EMOJIS | {Kind.PLAYED: "🔸"}


def text_board(moment: Moment) -> str:
    """The game's own text board, with a sign on each move that has one place on it."""
    board, scene = board_of(moment.match.game), moment.scene
    if moment.played and moment.viewer is not None and board.has_window:
        scene = replace(scene, path=moment.played)
    if moment.played and not board.fits_as_text(moment.seen()):
        scene = _after(scene, moment, moment.played)  # Which part is drawn follows from this.
    text = board.draw(moment.seen(), scene).replace("\n", " \n")  # Room for a sign at each end.
    cells, signs, taken = [*text], signs_for(text), set[int]()
    for kind, move in moment.marked.items():
        places = _places(moment, scene, text, move)
        for place in places[-1:] if taken.issuperset(places) else places:
            cells[place] = signs[kind]
        taken.update(places)
    return "".join(cells).replace(" \n", "\n")


def _after(scene: Scene, moment: Moment, move: str) -> Scene:
    return replace(scene, last_turn=[Played(moment.state.to_move, move, "")])


def _places(moment: Moment, scene: Scene, text: str, move: str) -> list[int]:
    """Where the board would mark it as the last move; or else the few blanks that it would fill."""
    board, seen = board_of(moment.match.game), moment.seen(after=move)
    after = board.draw(seen, scene)
    marks = (
        []
        if scene.last_turn
        else _changes(after, board.draw(seen, _after(scene, moment, move)), text)
    )
    if marks:
        return marks
    places = _changes(text, after, text)
    if not places or any(text[place].isdigit() for place in places):  # A sign must hide no count.
        return []
    # A move may change more than its own cell, as when it sinks a ship that was hit before.
    blank = max((text[place] for place in places), key=text.count)
    places = [place for place in places if text[place] == blank]
    return places if len(places) <= _MOST_CHANGED else []


def _changes(one: str, other: str, text: str) -> list[int]:
    """The places in `text` at which two drawings differ. A line may have lost its last blanks."""
    places, start = [], 0
    for line, first, second in zip(*(t.split("\n") for t in (text, one, other)), strict=False):
        pairs = zip(line, first.ljust(len(line)), second.ljust(len(line)), strict=False)
        places += [start + column for column, (_own, a, b) in enumerate(pairs) if a != b]
        start += len(line) + 1
    return places


def text_chart(course: Course, marks: Sequence[str]) -> str:
    """Bars rise for the first side and fall against it. Below are the mistakes and the move."""
    moves = len(course.curve) - 1
    if moves < 1:
        return ""
    width = _COLUMNS // moves * moves or _COLUMNS
    shown = [min(-(-(column + 1) * moves // width), moves) for column in range(width)]
    heights = [round((course.curve[number] - 0.5) * 2 * _STEPS) for number in shown]

    def bars(sign: int, floor: int) -> str:
        half = "." if sign > 0 else "'"
        return "".join((" ", half, "#")[min(max(sign * h - floor, 0), 2)] for h in heights)

    def column_of(number: int) -> int:
        return next((column for column, n in enumerate(shown) if n >= number), width - 1)

    worst_last = sorted(course.mistakes.items(), key=lambda each: each[1].grade)
    signs = {column_of(number): _ON_THE_AXIS[slip.grade] for number, slip in worst_last}
    rows = [
        f"{bars(1, 2)} {marks[0][:3]}",
        bars(1, 0),
        "".join(signs.get(column, "-") for column in range(width)),
        bars(-1, 0),
        f"{bars(-1, 2)} {marks[1][:3] * (len(course.curves) <= 2)}",
        " " * column_of(course.number) + "^",
    ]
    return monospaced(lines(*rows))
