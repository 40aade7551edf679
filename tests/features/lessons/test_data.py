"""Every lesson, against the rules. Each step's goal is stated here a second time, as a rule."""

from fnmatch import fnmatchcase
from functools import cache

import pytest

from bot.features.lessons.games import LESSONS, TABLE_LESSONS
from bot.games import Pad, Scene
from bot.games.lesson import play_all
from bot.games.registry import board_of
from bot.ui.screen import controls_in
from bot.ui.tap import Tap
from rules.battleship.grid import NAMES
from rules.dots.runs import taking_all
from rules.phrases import Phrase
from rules.registry import OUR_GAMES

ALL = dict(LESSONS) | {f"{game} at a table": lesson for game, lesson in TABLE_LESSONS.items()}
STEPS = [(name, index) for name, lesson in ALL.items() for index in range(len(lesson.steps))]


def choices(game, state):
    """All that one tap can play: each move, and each run that the board has a button for."""
    board, view = board_of(game), state.view(0)
    taps = (Tap.read(c.custom_id) for c in controls_in(board.choices(Pad(), view, Scene(0)).rows))
    runs = [" ".join(board.run(view, tap.detail)) for tap in taps if tap.action == "run"]
    return sorted({*state.legal_moves(), *runs})


def after(state, move):
    return play_all(state, move.split())[0]


@cache
def value(state):
    """For seat 0, with best play."""
    if state.outcome:
        return {0: 1, None: 0, 1: -1}[state.outcome.winner]
    return (min if state.to_move else max)(value(state.play(m)) for m in state.legal_moves())


def wins(state, move):
    outcome = after(state, move).outcome
    return outcome is not None and outcome.winner == 0


def gain(state, move):
    mover = state.to_move
    return after(state, move).scores[mover] - state.scores[mover]


def most(measure):
    return lambda s, m: measure(s, m) == max(measure(s, other) for other in s.legal_moves())


def answers(state, move):
    following = after(state, move)
    return [(following, reply) for reply in following.legal_moves()]


def holds(state, move):
    return all(
        not s.play(m).outcome or s.play(m).outcome.winner != 1 for s, m in answers(state, move)
    )


def forks(state, move):
    return all(any(wins(*each) for each in answers(s, m)) for s, m in answers(state, move))


def beside(square):
    def touches(_state, move):
        (r, c), (row, column) = (divmod(NAMES.index(each), 10) for each in (square, move))
        return abs(r - row) + abs(c - column) == 1

    return touches


def captures(seeds):
    return lambda s, m: s.step(m).remark == f"captures {seeds}"


def moves_in_a_row(state, move):
    if state.play(move).to_move or state.play(move).outcome:
        return 1
    return 1 + max(moves_in_a_row(*each) for each in answers(state, move))


def mills(_state, move):
    return "x" in move


def double_mill(state, move):
    start, end = move[:2], move[3:5]
    return mills(state, move) and all(
        any(back.startswith(f"{end}-{start}x") for back in s.play(m).legal_moves())
        for s, m in answers(state, move)
    )


def given_away(state, move):
    return taking_all(state.play(move))[1]


def stops_forks(state, move):
    return not any(is_fork(*each) for each in answers(state, move))


def is_fork(state, move):
    def is_lost(replied):
        return any(replied.play(last).outcome for last in replied.legal_moves())

    return all(is_lost(s.play(m)) for s, m in answers(state, move))


GOALS = {
    "connectfour": (wins, wins, holds, holds, forks, stops_forks),
    "tictactoe": (wins, wins, holds, lambda s, m: value(s.play(m)) == 0, forks),
    "battleship": (
        lambda s, m: m == "B3" and s.step(m).remark == "hit",
        beside("B3"),
        lambda s, m: s.step(m).remark == "sinks a ship of 3",
        beside("C4"),
        lambda s, m: sum(divmod(NAMES.index(m), 10)) % 2 == 0,
        wins,
    ),
    "mancala": (
        gain,
        lambda s, m: s.play(m).to_move == 0,
        captures(8),
        lambda s, m: "captures" in s.step(m).remark and s.play(m).scores[1] == s.scores[1],
        most(moves_in_a_row),
        lambda s, m: wins(s, m) and s.play(m).scores == (26, 22),
    ),
    "martianchess": (
        lambda s, m: m[2] == "P",
        gain,
        most(gain),
        lambda s, m: gain(s, m) and "4bDb5" not in s.legal_moves(),
        lambda s, m: s.step(m).remark == "makes a drone",
        lambda s, m: s.step(m).remark == "makes a queen",
        lambda s, m: gain(s, m) and not any(gain(*each) for each in answers(s, m)),
        lambda s, m: wins(s, m) and s.scores == (5, 3),
    ),
    "morris": (
        mills,
        lambda s, m: not any(mills(*each) for each in answers(s, m)),
        mills,
        mills,
        lambda s, m: mills(s, m) and s.variant == "nine",
        double_mill,
        wins,
        wins,
    ),
    "dots": (
        lambda s, m: m == "b1d",
        gain,
        lambda s, m: gain(s, m) == 2 and " " not in m,
        lambda s, m: not any(gain(*each) for each in answers(s, m)),
        lambda s, m: value(after(s, m)) == 1,
        lambda s, m: wins(s, m) and after(s, m).scores == (6, 2),
    ),
    "hunt": (
        lambda s, m: m == "B3" and gain(s, m) == 1 and s.play(m).to_move == 0,
        beside("B3"),
        lambda s, m: gain(s, m) == 2 and s.scores[0] == 0,
        lambda s, m: sum(divmod(NAMES.index(m), 10)) % 2 == 0,
        lambda s, m: wins(s, m) and s.play(m).scores == (8, 7, 7),
    ),
    "martianchess at a table": (
        gain,
        lambda s, m: "q" in s.play(m).zone(*s.partners(0)),
        lambda s, m: s.play(m).outcome and s.play(m).standings == (5, 3, 5, 3),
    ),
    "dots at a table": (
        gain,
        lambda s, m: " " not in m and given_away(s, m) == 4,
        lambda s, m: wins(s, m) and after(s, m).scores == (10, 4, 6),
    ),
}


def test_each_of_our_games_has_five_to_eight_steps_and_a_number_of_its_own():
    assert set(LESSONS) == set(OUR_GAMES)
    assert len({lesson.number for lesson in ALL.values()}) == len(ALL)
    for game, lesson in LESSONS.items():
        assert 5 <= len(lesson.steps) == len(GOALS[game]) <= 8


@pytest.mark.parametrize(("name", "index"), STEPS)
def test_a_step_accepts_exactly_the_moves_that_do_what_it_asks(name, index):
    step, (state, _) = ALL[name].steps[index], ALL[name].set_out(index)
    offered = choices(ALL[name].game, state)
    accepted = [move for move in offered if step.fault_of(move.split()) is None]
    assert state.to_move == 0
    assert accepted == [move for move in offered if GOALS[name][index](state, move)]
    assert " ".join(step.answer(state)) in accepted != offered


@pytest.mark.parametrize(("name", "index"), STEPS)
def test_a_step_is_one_sentence_and_each_of_its_reasons_is_for_some_wrong_move(name, index):
    step, (state, _) = ALL[name].steps[index], ALL[name].set_out(index)
    wrong = [move for move in choices(ALL[name].game, state) if step.fault_of(move.split())]
    used = {next(each for each in step.wrong if fnmatchcase(move, each)) for move in wrong}
    assert used == set(step.wrong)
    assert ". " not in step.task
    assert all(
        isinstance(words, Phrase) for words in (step.task, step.learnt, *step.wrong.values())
    )


def test_mancalas_reasons_name_the_pit_in_which_the_last_seed_really_falls():
    lesson, told = LESSONS["mancala"], 0
    for index, step in enumerate(lesson.steps):
        pits = lesson.set_out(index)[0].pits(0)
        for move, why in step.wrong.items():
            if "pit" in why.values:
                reached, told = int(move) + pits[int(move) - 1], told + 1
                assert why.values["pit"] + 7 * ("their pit" in why) == reached, why
    assert told == 14
