"""Byes, forfeits and absences in a Swiss: who gets a bye, and what each adds to a tie-break."""

from dataclasses import replace
from random import Random

import pytest

from rules.tournament import FORMATS, Meeting, Result

Swiss = FORMATS["swiss"]
SIGNS = {
    ">": {"result": Result.FIRST_WINS},
    "=": {"result": Result.DRAWN},
    "+": {"result": Result.FIRST_WINS, "forfeit": True},
    "!": {"result": Result.FIRST_WINS, "forfeit": True, "contested": True},
    "x": {"result": Result.VOID},
    "?": {},
}


def swiss(entrants, *rounds, **facts):
    """In a round, `0>1` is a win, `0+1` a win by forfeit, and a number alone a bye."""
    meetings = [
        Meeting(int(game[0]), int(game[2]), number, **SIGNS[game[1]])
        if game[1:]
        else Meeting(int(game), None, number, Result.FIRST_WINS)
        for number, games in enumerate(rounds, 1)
        for game in games.split()
    ]
    return Swiss(entrants, meetings, length=len(rounds) + 1, **facts)


def tie_breaks(event, entrant):
    [row] = (row for row in event.table() if row.entrant == entrant)
    return row.buchholz, row.sonneborn_berger


def byes(event):
    return [game.first for game in event.pair() if game.second is None]


def test_a_bye_counts_as_a_win_against_a_draw_in_every_round():
    event = swiss(5, "0>1 2>3 4", "0>2 4>1 3")
    assert tie_breaks(event, 4) == (2 + 0, 2 + 0)
    assert tie_breaks(event, 3) == (3 + 2, 0 + 2)


def test_a_bye_does_not_cost_the_title():
    event = swiss(7, "0>1 2>3 4=5 6", "0>4 6>5 2=1 3")
    assert (tie_breaks(event, 0), tie_breaks(event, 6)) == ((2, 2), (3, 3))
    assert event.winners() == [6]


def test_a_forfeit_counts_the_lower_of_the_two_scores():
    event = swiss(4, "0+1 2>3", "1>2 3>0", "1>3 2>0")
    assert tie_breaks(event, 0) == (3 + 3 + 6, 3)
    assert tie_breaks(event, 1) == (3 + 6 + 3, 6 + 3)


def test_a_game_given_up_after_both_had_moved_counts_as_played():
    later = "1>2 3>0", "1>3 2>0"
    assert swiss(4, "0!1 2>3", *later).table() == swiss(4, "0>1 2>3", *later).table()


def test_each_round_after_a_withdrawal_is_a_draw_to_earlier_opponents():
    event = swiss(4, "0>1 2>3", "0>2 3", "0>3 2", left={1})
    assert tie_breaks(event, 0) == (2 + 6 + 3, 2 + 6 + 3)


def test_a_round_sat_out_is_a_draw_to_opponents_only_if_they_never_played_again():
    assert tie_breaks(swiss(6, "0>1 2>3", "4>5", "1>2"), 0) == (3 + 3 + 3, 3)
    assert tie_breaks(swiss(6, "0>1 2>3", "4>5", "2+1"), 0) == (1 + 3 + 3, 1)


def test_a_latecomers_missed_rounds_count_their_own_score_up_to_the_cap():
    event = swiss(5, "0>1 2>3", "0>2 1>3", "4=3 0", "1>2 0>4 3")
    assert tie_breaks(event, 4) == (1 + 1 + 4 + 12, 4 / 2)


def test_voiding_the_games_under_way_moves_nobody():
    first = "0>1 2>3 4=5"
    assert swiss(6, first, "0?2 4?1 5>3").table() == swiss(6, first, "0x2 4x1 5>3").table()


def test_whoever_won_by_forfeit_gets_no_bye_even_from_last_place():
    event = swiss(9, "0>5 1>6 2>7 4+8 3", "0>6 1>7 2>8 3>5", away={5, 6, 7, 8})
    assert byes(event) in ([0], [1], [2])


def test_the_bye_goes_to_the_lowest_score_and_then_to_whoever_has_played_most():
    assert byes(swiss(7, "0>3 1>4 2+5")) == [4]
    assert byes(swiss(7, "0=3 1=4 2=5")) == [6]


def test_a_forfeit_is_nobodys_turn_to_move_first():
    event = swiss(6, "0>2 3>1", "4+0 1+5", "5+0 1+4", away={2, 3, 4, 5})
    assert [game.players for game in event.pair()] == [(1, 0)]


@pytest.mark.parametrize("size", [3, 5, 7, 9, 15])
def test_no_bye_follows_a_win_without_play_and_every_round_has_a_game(size):
    for rng in map(Random, range(10)):
        event, had_one = Swiss(size, length=5), set()
        while paired := event.pair():
            assert paired[0].second is not None
            assert not had_one & {game.first for game in paired if game.second is None}
            signs = [SIGNS[rng.choice(">>=+") if game.result is None else "+"] for game in paired]
            paired = [replace(game, **sign) for game, sign in zip(paired, signs, strict=True)]
            had_one |= {game.first for game in paired if game.forfeit}
            event = replace(event, meetings=[*event.meetings, *paired])
