from datetime import date

import pytest

from rules.puzzles import PUZZLE_GAMES, number_for_day, puzzle, respond, solution


def solvers_moves(found):
    state, moves = found.state, []
    for move in solution(found):
        if state.to_move == found.state.to_move:
            moves.append(move)
        state = state.play(move)
    return moves


@pytest.mark.parametrize("game", PUZZLE_GAMES)
def test_a_puzzle_is_played_out_after_a_wrong_move_is_refuted(gamenight, game):
    found = puzzle(game, 4)
    wrong = next(move for move in found.state.legal_moves() if move != found.answer)
    typed = "\n".join(["nonsense", "", wrong, *solvers_moves(found), ""])
    printed = gamenight("puzzle", game, "4", typed=typed)
    assert "puzzle 4: grade 4 of 7" in printed
    assert printed.count("No: ") == 1
    assert f"{wrong} does not win" in printed
    assert " ".join(respond(found, [wrong]).refutation) in " ".join(printed.split())
    assert "(solver) wins" in printed
    assert printed.endswith("Solved. Wrong moves: 1.\n")


def test_giving_up_shows_the_whole_solution(gamenight):
    found = puzzle("morris", 7)
    printed = gamenight("puzzle", "morris", "7", typed=f"{found.answer}\nhelp\nsolution\n")
    shown = printed.partition("The solution:")[2].splitlines()
    assert [line.split()[3].rstrip(":") for line in shown if " plays " in line] == solution(found)
    assert "Solved" not in printed


def test_with_nothing_named_a_menu_leads_to_todays_puzzle(gamenight):
    before = date.today()
    printed = gamenight("puzzle", typed="tictactoe\n4\n")
    numbers = {number_for_day("dots", day.toordinal()) for day in (before, date.today())}
    assert printed.count("Which game?") == 2
    assert any(f"Dots and Boxes, puzzle {number}:" in printed for number in numbers)
