import re

import pytest
from PIL import Image

from rules import GAMES, Level, read_record

TWO_PEOPLE = ("--x", "human", "--o", "human")


@pytest.mark.parametrize("game", GAMES)
def test_two_ais_play_a_game_that_a_seed_repeats_and_replay_tells(gamenight, tmp_path, game):
    arguments = ("play", game, "--x", "easy", "--o", "easy", "--seed", "3", "--save", "g.txt")
    printed = gamenight(*arguments)
    assert printed == gamenight(*arguments)
    outcome = read_record((tmp_path / "g.txt").read_bytes()).state.outcome
    result = gamenight("replay", "g.txt").splitlines()[-1]
    assert outcome.reason.value in result
    assert result in printed


def test_a_wrong_move_is_asked_for_again_and_the_end_of_input_saves(gamenight, tmp_path):
    typed = b"\xef\xbb\xbf5\r\n\r\n5\r\n\xff\r\nA1\r\n"
    printed = gamenight("play", "tictactoe", *TWO_PEOPLE, "--save", "g.txt", typed=typed)
    assert "cell 5 is taken" in printed
    assert "\033" not in printed
    assert read_record((tmp_path / "g.txt").read_bytes()).moves == ["5", "1"]


def test_the_words_work_at_the_move_prompt_and_the_rematch_prompt(gamenight, tmp_path):
    words = "HELP\nmoves\nhistory\nsave my game.txt\nresign\n"
    printed = gamenight("play", "mancala", *TWO_PEOPLE, typed=f"3\n{words}{words}quit\n1\n")
    assert printed.count("Pick one of your six pits") == 2
    assert printed.count("\n1 2 4 5 6\n") == 2
    assert printed.count("1. ▲ (player 1) plays 3: extra turn") == 2
    assert "■ (player 2) wins: ▲ (player 1) resigned" in printed
    assert "resigned" in gamenight("replay", "my game.txt")


def test_rematches_alternate_the_start_and_keep_score(gamenight):
    typed = "1\n4\n2\n5\n3\ny\n1\n4\n2\n5\n3\ny\nresign\nn\n"
    printed = gamenight("play", "tictactoe", *TWO_PEOPLE, typed=typed)
    assert "O (player 2) plays 1" in printed
    assert printed.count("Series: ") == 2
    assert "Series: player 1 1, player 2 2, drawn 0" in printed


def test_with_no_game_named_there_is_a_menu(gamenight):
    printed = gamenight("play", typed="9\n6\n")
    assert all(game.title in printed for game in GAMES.values())
    assert "X draws" in printed


def test_a_saved_game_goes_on_with_its_players_and_headers(gamenight, tmp_path):
    (tmp_path / "g.txt").write_text("Game: mancala\nPlayers: Ada\033[2J, hard AI\nEvent: x\n\n3\n")
    printed = gamenight("play", "--load", "g.txt", "--save", "g.txt", typed="1\n")
    assert "■ (hard AI) plays" in printed
    assert "\033" not in printed
    record = read_record((tmp_path / "g.txt").read_bytes())
    assert (record.moves[:2], record.header("Event")) == (["3", "1"], "x")


def test_two_people_see_no_fleet_and_one_sees_only_their_own(gamenight):
    fleets = ("play", "battleship", "--option", "fleets=A1R2/J1R3")
    together = gamenight(*fleets, *TWO_PEOPLE, typed="E5\nlook\nE5\n")
    assert together.count("plays E5") == 2
    assert "That would show it to every player." in together
    assert "▲ ▲" not in together
    assert "■ ■" not in together
    alone = gamenight(*fleets, typed="E5\n")
    assert "▲ ▲" in alone
    assert "■ ■" not in alone


def test_a_hint_is_given_against_the_ai_and_counted(gamenight):
    printed = gamenight("play", "tictactoe", "--position", "xx./oo./...", typed="hint\n3\n")
    assert "Try 3." in printed
    assert "three in a row. Hints: 1." in printed


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play chess", "the games are"),
        ("play dots --option width=1", "from 2 to 26"),
        ("play tictactoe --position xxx", "3 rows"),
        ("play dots --save no/folder.txt", "Cannot write"),
        ("play --load missing.txt", "Cannot read"),
        ("play dots --load good.txt", "holds a game of mancala"),
        ("play mancala --corner-prob 1", "tic-tac-toe's medium AI"),
        ("play tictactoe --o hard --corner-prob 1", "tic-tac-toe's medium AI"),
        ("play tictactoe --defence-prob 0.7 --random-prob 0.7", "must add up to 1"),
        ("puzzle tictactoe", "the games with puzzles are mancala, "),
        ("puzzle dots 0", "numbered 1 to "),
        ("replay bad.txt", "line 3, move 1: '7' is not a pit"),
    ],
)
def test_a_bad_start_gives_one_line(gamenight, tmp_path, arguments, cause):
    (tmp_path / "good.txt").write_text("Game: mancala")
    (tmp_path / "bad.txt").write_text("Game: mancala\n\n7")
    [line] = gamenight(*arguments.split(), status=1).splitlines()
    assert cause in line


def test_a_finished_game_can_be_reviewed_and_animated(gamenight, tmp_path):
    typed = "review\n1\n4\n2\n5\n9\n6\nreview\n"
    printed = gamenight("play", "tictactoe", *TWO_PEOPLE, "--save", "g.txt", typed=typed)
    verdict = "Move 5: X (player 1) played 9, and a forced win was missed. Better was 3."
    assert printed.index("once the game is over") < printed.index(verdict)
    assert f"{verdict} (Blunder)" in printed
    assert "X (player 1): 50% accuracy. Blunders 1, mistakes 0, inaccuracies 0." in printed
    assert verdict in gamenight("replay", "g.txt", "--review", "--gif", "g.gif")
    assert Image.open(tmp_path / "g.gif").n_frames == 7


def test_neither_a_result_nor_another_file_is_saved_over(gamenight, tmp_path):
    (tmp_path / "notes.txt").write_text("milk")
    (tmp_path / "g.txt").write_text("Game: mancala\nResult: Ada resigned.\n\n3\n")
    printed = gamenight("play", "--load", "g.txt", "--save", "g.txt", typed="save notes.txt\n")
    assert "had ended (Ada resigned.)" in printed
    assert "Result: Ada resigned." in (tmp_path / "g.txt").read_text()
    assert (tmp_path / "notes.txt").read_text() == "milk"


def test_no_flag_writes_over_a_file_of_another_kind(gamenight, tmp_path):
    files = {"notes.txt": "Buy milk", "g.txt": "Game: mancala\n\n3\n"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert "something else" in gamenight("play", "mancala", "--save", "notes.txt", status=1)
    assert "something else" in gamenight("replay", "g.txt", "--gif", "g.txt", status=1)
    assert {name: (tmp_path / name).read_text() for name in files} == files
    for _ in range(2):
        assert "Wrote g.gif" in gamenight("replay", "g.txt", "--gif", "g.gif")


def test_a_game_left_before_it_began_does_not_replace_a_saved_one(gamenight, tmp_path):
    (tmp_path / "g.txt").write_text("Game: mancala\n\n3\n")
    assert "keeps its game" in gamenight("play", "dots", "--save", "g.txt")
    assert read_record((tmp_path / "g.txt").read_bytes()).moves == ["3"]


def saved_moves(folder):
    return {path.name: "".join(read_record(path.read_bytes()).moves) for path in folder.iterdir()}


def test_every_game_of_a_series_is_saved_under_a_free_name(gamenight, tmp_path):
    (tmp_path / "g-2.txt").write_text("Game: mancala\n\n6\n")
    typed = "1\n4\n2\n5\n3\ny\n9\nresign\ny\n5\n"
    printed = gamenight("play", "tictactoe", *TWO_PEOPLE, "--save", "g.txt", typed=typed)
    assert printed.endswith("Saved to g.txt.\nSaved to g-3.txt.\nSaved to g-4.txt.\n")
    expected = {"g.txt": "14253", "g-2.txt": "6", "g-3.txt": "9", "g-4.txt": "5"}
    assert saved_moves(tmp_path) == expected


def test_a_rematch_does_not_replace_the_game_that_was_loaded(gamenight, tmp_path):
    (tmp_path / "g.txt").write_text("Game: tictactoe\nPlayers: Ada, Bob\n\n1 4 2 5\n")
    gamenight("play", "--load", "g.txt", "--save", "g.txt", typed="3\ny\n7\n")
    assert saved_moves(tmp_path) == {"g.txt": "14253", "g-2.txt": "7"}


def test_moderate_is_medium_and_a_named_rung_is_its_level(gamenight):
    def game(level):
        return gamenight("play", "mancala", "--x", "easy", "--o", level, "--seed", "1")

    assert game("Moderate") == game("medium") == game("3")
    assert "a rung from 1 to 8" in gamenight("play", "--o", "9", status=2)


@pytest.mark.parametrize("name", ["moderate", " Moderate "])
def test_the_library_also_reads_moderate_as_medium(name):
    assert Level.named(name) is Level.MEDIUM


def test_a_saved_game_goes_on_against_its_rung(gamenight):
    gamenight("play", "mancala", "--o", "4", "--save", "g.txt", typed="3\n")
    assert "■ (rung 4 AI) plays" in gamenight("play", "--load", "g.txt", typed="1\n")
    assert "■ (player 2) to move" in gamenight("play", "--load", "g.txt", *TWO_PEOPLE, typed="1\n")


@pytest.mark.parametrize(
    ("position", "flags", "cells"),
    [
        (".../.x./... o", "--corner-prob 0", "2468"),
        (".../.x./... o", "--corner-prob 1", "1379"),
        ("xx./.../o.. o", "--defence-prob 1", "3"),
        ("xx./.../..o o", "--offense-prob 1", "3678"),
    ],
)
def test_the_probabilities_steer_the_medium_ai(gamenight, position, flags, cells):
    typed = "resign\ny\n" * 40
    printed = gamenight("play", "tictactoe", "--position", position, *flags.split(), typed=typed)
    played = re.findall(r"O \(medium AI\) plays (\d)", printed)
    assert len(played) >= 20
    assert set(played) <= set(cells)
    assert (len(set(played)) > 1) == (len(cells) > 1)


def test_a_piped_game_draws_no_lot_and_quitting_it_names_no_winner(gamenight):
    printed = gamenight("play", typed="1\nquit\n")
    assert printed.startswith("1  Tic-tac-toe")
    assert printed.endswith("X (player 1) to move: quit\n")
    printed = gamenight("play", "tictactoe", *TWO_PEOPLE, "--delay", "0", typed="5\nquit\n")
    assert printed.endswith("O (player 2) to move: quit\n")
