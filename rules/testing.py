"""The contract that every game keeps, as a test for its author to run: `check_game(GAME)`."""

import math
import pickle
import re
from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from enum import Enum
from itertools import groupby
from random import Random

from rules.ai.levels import RUNGS, Level, strength_at
from rules.chance import is_laid_open
from rules.definition import PLAYERS, Game
from rules.game import IllegalMove, Outcome, Remark, State, compacted
from rules.leaks import find_leak
from rules.phrases import InputError
from rules.plugins import Unfit
from rules.record import MOST_MOVES, Record, players_header, read_record
from rules.registry import GAMES
from rules.vetting import check_seats, seatings, vetted

__all__ = ["BrokenContract", "check_game"]

_NOT_MOVES = ("", "?", "no such move", "9" * 5000, "²")
_NOT_POSITIONS = ("", "?", "no such position", "9/9 9 9")
_OPENING_MOVES = 6
_MOVES_TRIED = 4

_Turns = list[tuple[State, str]]


class BrokenContract(AssertionError):
    """A game breaks the contract. The message says how, and in which position."""


def check_game(game: Game, *, games: int = 3, seed: int = 0, columns: int = 30) -> None:
    """Play so many random games for each number of seats, and check every position.

    A phone shows 30 `columns` of text.
    The game need not be installed, but only then are its saved games read back.
    """
    try:
        game = vetted(game)
    except Unfit as error:
        raise BrokenContract(f"the game would not be loaded: {error}") from error
    rng = Random(seed)
    with _checking(game.name):
        for seats, options in seatings(game).items():
            with _checking(f"with {seats} players") if options else nullcontext():
                played = [_play(game, options, rng, columns, MOST_MOVES) for _ in range(games)]
                _check_turn_order(played, seats)
                for turns in played[:1]:
                    _check_opponents(game, turns)
                    _check_saves(game, turns)
                if game.has_secrets and (leak := find_leak(game, options, rng)):
                    raise BrokenContract(leak)
        for options in _other_options(game):
            with _checking(f"with the options {options}"):
                _play(game, options, rng, columns=None, moves=_OPENING_MOVES)
        _check_refusals(game, game.new({}, rng=rng))


def _require(holds: object, rule: str) -> None:
    if not holds:
        raise BrokenContract(rule)


@contextmanager
def _checking(what: str) -> Iterator[None]:
    try:
        yield
    except (BrokenContract, Unfit) as error:
        raise BrokenContract(f"{what}: {error}") from error.__cause__
    except Exception as error:
        raise BrokenContract(f"{what}: it raised {type(error).__name__}: {error}") from error


def _play(
    game: Game, options: Mapping[str, object], rng: Random, columns: int | None, moves: int
) -> _Turns:
    state, turns = game.new(options, rng=rng), _Turns()
    seats = game.seats(state)
    for _ in range(moves):
        with _checking(f"at {state.position()!r}"):
            _require(game.seats(state) == seats, "the number of seats must not change")
            _check_state(game, state, columns)
            if state.outcome is not None:
                _check_ending(state, state.outcome)
                return turns
            legal = state.legal_moves()
            tried = rng.sample(legal, min(len(legal), _MOVES_TRIED))
            for move in tried:
                with _checking(f"playing {move!r}"):
                    _check_move(game, state, move)
        turns.append((state, tried[0]))
        state = state.play(tried[0])
    _require(moves < MOST_MOVES, f"a random game must end within {MOST_MOVES:,} moves")
    return turns


def _check_state(game: Game, state: State, columns: int | None) -> None:
    moves, position = state.legal_moves(), state.position()
    _require(isinstance(state, game.state_type or State), "each state must be of the state_type")
    check_seats(state, game.seats(state))
    _require(all(isinstance(move, str) for move in moves), "legal_moves() must list strings")
    _require(len(moves) == len(set(map(compacted, moves))), "legal_moves() lists a move twice")
    _require(
        bool(moves) == (state.outcome is None),
        "legal_moves() must be empty when there is an outcome, and only then",
    )
    _require(state.view(state.to_move).legal_moves() == moves, "the mover's view has other moves")
    _require(state.view(None).to_move == state.to_move, "a view must have the state's to_move")
    _require(game.has_secrets or is_laid_open(state), "if view() hides anything, say secrets=True")
    _require("\n" not in position, "position() must be one line")
    with _checking("pickling the state"):
        _check_same(pickle.loads(pickle.dumps(state)), state)
    for written in (position, f"  {position.upper()}\r\n"):
        with _checking("reading its position() back, in lower case"):
            _check_same(game.new({}, written), state)
    width = max(map(len, state.text().splitlines()), default=0)
    _require(width, "text() must show the board")
    _require(width <= (columns or width), f"text() is {width} columns wide, and {columns} fit")
    if game.evaluate and moves:
        _require(math.isfinite(game.evaluate(state)), "evaluate() must give a finite number")
    if game.standings:
        standings = game.standings(state)
        _require(
            len(standings) == game.seats(state) and all(map(math.isfinite, standings)),
            "standings() must give a finite number for each seat",
        )


def _check_turn_order(played: list[_Turns], seats: int) -> None:
    """A game may skip a seat or give it several moves, but it may not forget one."""
    movers = [[state.to_move for state, _ in turns] for turns in played]
    is_long = any(len(list(groupby(each))) > seats for each in movers)
    forgotten = set(range(seats)).difference(*movers)
    _require(not (is_long and forgotten), f"seat {min(forgotten, default=0)} never gets a turn")


def _check_same(copy: State, state: State) -> None:
    _require(copy.position() == state.position(), f"it became {copy.position()!r}")
    for name in ("to_move", "outcome", "scores", "options"):
        _require(getattr(copy, name) == getattr(state, name), f"its {name} changed")
    _require(copy.legal_moves() == state.legal_moves(), "its legal moves, or their order, changed")
    _require(copy.text() == state.text(), "its text() changed")
    if type(state).__eq__ is not object.__eq__:
        _require(copy == state, "the copy is not equal to it")
        _require(not isinstance(state, Hashable) or hash(copy) == hash(state), "its hash changed")


def _check_move(game: Game, state: State, move: str) -> None:
    _require(
        move and not re.search(r"[\s,#]|^\d+\.", move),
        "to be saved, a move must hold no space, comma or #, and not begin like '1.'",
    )
    before = state.position()
    step = state.step(move)
    _require(state.position() == before, "a move must leave the old state as it was")
    _require(step.move == move, f"it must be written as legal_moves() has it, not {step.move!r}")
    again = state.step(f" {' '.join(move.swapcase())} ")
    _require(
        (again.move, again.remark, again.state.position())
        == (move, step.remark, step.state.position()),
        "the same move must always do the same",
    )
    remark = step.remark
    _require(isinstance(remark, str), "a remark must be a string")
    if isinstance(remark, Remark):
        _require(
            game.read_remark(remark.kind, remark.facts) == remark,
            f"the game's remarks must rebuild {remark!r}",
        )


def _check_ending(state: State, outcome: Outcome) -> None:
    _require(
        isinstance(outcome.reason, Enum) and isinstance(outcome.reason.value, str),
        "the reason must be a member of an Enum whose values are phrases",
    )
    _require(outcome.scores == state.scores, "the outcome's scores must be the state's")
    with suppress(IllegalMove):
        state.play("1")
        raise BrokenContract("a finished game must refuse every move")


def _check_opponents(game: Game, turns: _Turns) -> None:
    state, played = turns[len(turns) * 2 // 3]
    view, legal = state.view(state.to_move), state.legal_moves()
    for rung in RUNGS:
        level = strength_at(rung)
        name = level.player_name if isinstance(level, Level) else f"AI of rung {rung}"
        with _checking(f"the {name} at {state.position()!r}"):
            move, again = (game.choose_at(view, rung, Random(1), None) for _ in range(2))
            _require(move in legal, f"it chose {move!r}, which is not legal")
            _require(move == again, "a seed must repeat it")
            _require(game.choose_at(view, rung, Random(1), 0) in legal, "in 0 seconds it must move")
    with _checking(f"weighing {state.position()!r}"):
        prospect = game.weigh(view, 1000)
        _require(not prospect or 0 <= prospect.share <= 1, "a share must be from 0 to 1")
        seats = game.seats(state)
        each = game.weigh_seats(view, 1000) if seats > 2 else None
        _require(
            not each or (len(each) == seats and all(0 <= one.share <= 1 for one in each)),
            "weigh_seats must give each seat a share from 0 to 1",
        )
    with _checking(f"judging {played!r} at {state.position()!r}"):
        fault = game.judge(view, played, 1000)
        _require(not fault or fault.better in set(legal) - {played}, "better must be another move")


def _check_saves(game: Game, turns: _Turns) -> None:
    if game.name not in GAMES or GAMES[game.name].state_type is not game.state_type:
        return
    end = turns[-1][0].play(turns[-1][1])
    names = players_header([f"player {seat + 1}" for seat in range(game.seats(end))])
    for rest in (turns, turns[len(turns) // 2 :]):
        saved = Record(rest[0][0], [move for _, move in rest], end, [names]).dumps()
        with _checking(f"reading back the saved game {saved!r}"):
            _check_same(read_record(saved).state, end)


def _other_options(game: Game) -> Iterator[dict[str, object]]:
    """Each option at the ends of what the command offers. Teams may need a full table."""
    seating = seatings(game)[max(game.seat_counts)]
    for option in (option for option in game.options if option.name != PLAYERS):
        values: tuple[object, ...] = option.choices
        if option.kind is bool:
            values = (True, False)
        elif option.kind is int:
            values = option.bounds or ()
        yield from (seating | {option.name: value} for value in values if value != option.default)


def _check_refusals(game: Game, start: State) -> None:
    for text in sorted(set(_NOT_MOVES) - set(start.legal_moves())):
        with _checking(f"playing {text[:20]!r}"), suppress(IllegalMove):
            start.play(text)
            raise BrokenContract("what is not a move must raise IllegalMove")
    for text in _NOT_POSITIONS:
        with (
            _checking(f"{text!r} must be read as a position, or refused with a ValueError"),
            suppress(InputError),
        ):
            _check_state(game, game.new({}, text), columns=None)
