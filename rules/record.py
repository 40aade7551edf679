"""Saved games: headers, a blank line, then the moves."""

import re
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from difflib import get_close_matches
from random import Random

from rules.ai.levels import Level
from rules.decoding import decode
from rules.dots.json_save import read_json_save
from rules.game import Seat, State, Step
from rules.options import read_options, write_options
from rules.phrases import InputError
from rules.registry import find_game, game_of

LARGEST_FILE = 1_000_000
MOST_MOVES = 10_000
"""More than any game can last, unless its players keep firing at the same squares."""

_HEADER = re.compile(r"([^\W\d][\w .'()/&?!+-]{1,59}#?):(.*)")
_MOVE_NUMBER = re.compile(r"^[0-9]+\.+")
_SETTING_UP = ("Game", "Options", "Position")
_KNOWN = (*_SETTING_UP, "Moves", "Players", "Result")

_Numbered = tuple[int, str]
"""Some text, after the number of its line."""


@dataclass(frozen=True)
class Record:
    start: State
    moves: list[str]
    state: State
    """The position after the last move."""
    headers: list[tuple[str, str]] = field(default_factory=list)
    """All but Game, Options and Position, which follow from `start`."""

    @property
    def game(self) -> str:
        return game_of(self.start).name

    def header(self, name: str) -> str | None:
        return next((value for key, value in self.headers if key.lower() == name.lower()), None)

    @property
    def players(self) -> list[str]:
        """The two names in the Players header, or none if it does not hold two."""
        names = [name.strip() for name in (self.header("Players") or "").split(",")]
        return names if len(names) == 2 and all(names) else []

    def seat_for(self, name: str) -> Seat:
        """The side that a person had, by name or as the only person; else the side to move."""
        named = [seat for seat, player in enumerate(self.players) if player.lower() == name.lower()]
        people = [seat for seat, player in enumerate(self.players) if not level_of(player)]
        return next((seats[0] for seats in (named, people) if len(seats) == 1), self.state.to_move)

    def steps(self) -> Iterator[tuple[State, Step[State]]]:
        """Each move, after the state that it was made in."""
        state = self.start
        for move in self.moves:
            step = state.step(move)
            yield state, step
            state = step.state

    def dumps(self) -> str:
        game = game_of(self.start)
        headers = [("Game", game.name)]
        if options := write_options(game.options, self.start.options):
            headers.append(("Options", options))
        if not game.is_start(self.start):
            headers.append(("Position", self.start.position()))
        lines = [" ".join(f"{name}: {value}".split()) for name, value in headers + self.headers]
        moves = textwrap.wrap(" ".join(self.moves), 80, break_on_hyphens=False)
        return "\n".join((*lines, "", *moves)) + "\n"


def players_header(first: str, second: str) -> tuple[str, str]:
    return "Players", ", ".join(name.replace(",", " ") for name in (first, second))


def level_of(player: str) -> Level | None:
    """The AI that a name in the Players header stands for, if it is one."""
    return next((level for level in Level if level.player_name.lower() == player.lower()), None)


def read_record(data: bytes | str) -> Record:
    """Read a saved game, or a JSON save of Käsekästchen. A ValueError names the line at fault."""
    if len(data) > LARGEST_FILE or (
        isinstance(data, str) and len(data.encode(errors="replace")) > LARGEST_FILE
    ):
        raise InputError("the file is too large: a saved game may have up to 1 MB")
    text = re.sub(r"(?m)^```.*", "", decode(data))  # As when copied from a chat.
    if not re.search(r"(?im)^[^\S\n]*game[^\S\n]*:", text) and re.search(
        r"(?m)^[^\S\n]*[\[{]", text
    ):
        return _replayed(*read_json_save(text), [])
    setup, headers, moves = _split(text)
    return _replayed(_start(setup, bool(moves)), moves, headers)


@contextmanager
def _on_line(number: int) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise InputError(f"line {number}: {error}") from None


def _split(text: str) -> tuple[dict[str, _Numbered], list[tuple[str, str]], list[_Numbered]]:
    """The headers that set the game up, the other headers, and the moves."""
    setup: dict[str, _Numbered] = {}
    headers: list[tuple[str, str]] = []
    words: list[_Numbered] = []
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        header = _HEADER.fullmatch(line)
        name, value = (header[1].strip(), " ".join(header[2].split())) if header else ("", line)
        name = name.capitalize() if name.capitalize() in _KNOWN else name
        if name in setup:
            raise InputError(f"line {number}: a second {name} header, but a file holds one game")
        if name in _SETTING_UP:
            setup[name] = number, re.sub(r" # .*", "", value)
        elif meant := _misspelt(name):
            raise InputError(f"line {number}: the header {name} should probably be {meant}")
        elif name not in ("", "Moves"):
            if words and name != "Result":
                raise InputError(f"line {number}: the header {name} must come before the moves")
            headers.append((name, value))
        elif setup:  # Any text above the headers is a title.
            words += [(number, word) for word in value.partition("#")[0].replace(",", " ").split()]
    return setup, headers, _without_numbers(words)


def _misspelt(name: str) -> str | None:
    """Kept as an unknown header, such a slip would silently set up another game."""
    alike = [known for known in ("Options", "Position") if abs(len(known) - len(name)) <= 1]
    return next(iter(get_close_matches(name.capitalize(), alike, cutoff=0.85)), None)


def _without_numbers(words: list[_Numbered]) -> list[_Numbered]:
    """Where moves are not numbered, a last `3.` is a move and a full stop."""
    if len(words) > 1 and not any(_MOVE_NUMBER.match(word) for _, word in words[:-1]):
        words = [*words[:-1], (words[-1][0], words[-1][1].removesuffix("."))]
    return [(number, move) for number, word in words if (move := _MOVE_NUMBER.sub("", word))]


def _start(setup: dict[str, _Numbered], has_moves: bool) -> State:
    if "Game" not in setup:
        raise InputError("line 1: there is no Game header; a saved game starts like Game: mancala")
    number, name = setup["Game"]
    with _on_line(number):
        game = find_game(name)
    number, written = setup.get("Options", (number, ""))
    with _on_line(number):
        options = read_options(written)
        game.check_options(options)
    number, position = setup.get("Position", (number, ""))
    with _on_line(number):
        left_to_chance = [o.name for o in game.options if o.secret and o.name not in options]
        if has_moves and left_to_chance and not position:
            raise InputError(f"the moves mean nothing without the option {left_to_chance[0]}")
        return game.new(options, position or None, Random())


def _replayed(start: State, moves: list[_Numbered], headers: list[tuple[str, str]]) -> Record:
    if len(moves) > MOST_MOVES:
        number = moves[MOST_MOVES][0]
        raise InputError(f"line {number}: a saved game may have up to {MOST_MOVES:,} moves")
    state, written = start, list[str]()
    for number, move in moves:
        try:
            step = state.step(move)
        except ValueError as error:
            raise InputError(f"line {number}, move {len(written) + 1}: {error}") from None
        state = step.state
        written.append(step.move)
    return Record(start, written, state, headers)
