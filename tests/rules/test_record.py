import json

import pytest

from rules import new_game, read_record
from rules.phrases import InputError
from tests.support.games import after

CLEAN = "Game: dots\nOptions: width=3 height=2\nPlayers: Ada, hard AI\n\na1r b1r\na1d\n"
WAYS_TO_SAVE = {
    "text": lambda text: text,
    "utf-8": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "bom in text": lambda text: "\ufeff" + text,
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "upper case": lambda text: text.upper().replace("ADA, HARD", "Ada, hard"),
    "blank lines": lambda text: "\n\n" + text.replace("\n", " \n\n\t"),
    "no blank line": lambda text: text.replace("\n\n", "\n").rstrip(),
    "bracketed title": lambda text: "[Club night]\n" + text,
    "code fence": lambda text: f"```json\n{text}\n```",
    "title": lambda text: "Friday's game, round 2\n======\n\n" + text,
}


def json_save(moves, **changes):
    history = [dict(zip("xyhp", move, strict=True)) | {"a": False} for move in moves]
    save = {"size_x": 3, "size_y": 2, "player_ai": {"1": False, "2": True}}
    save |= {"move_history_pointer": len(history), "move_history": history}
    return json.dumps(save | changes, indent=1)


JSON_MOVES = [(0, 0, 0, 1), (1, 0, 0, 2), (0, 0, 1, 1)]


def test_a_file_gives_its_game_moves_and_players():
    record = read_record(CLEAN)
    assert (record.game, record.moves) == ("dots", ["a1r", "b1r", "a1d"])
    assert record.state == after("dots", "a1r b1r a1d", width=3, height=2)
    assert record.players == ["Ada", "hard AI"]


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
@pytest.mark.parametrize("clean", [CLEAN, json_save(JSON_MOVES)], ids=["text", "json"])
def test_a_file_reads_the_same_however_it_was_saved(clean, way):
    assert read_record(WAYS_TO_SAVE[way](clean)) == read_record(clean)


def test_move_numbers_commas_and_comments_are_skipped():
    text = "# a note\nGame: Mancala\n\n1. 3, 2.6\n# Game: dots\n3... 1 # a mistake\n"
    assert read_record(text).moves == ["3", "6", "1"]


@pytest.mark.parametrize(
    "text",
    [
        "Game: mancala\n\nMoves: 3 1 2",
        "Game: mancala\n\n3 1 2.",
        "Game: mancala\n\n1. 3 2. 1 3. 2 4.",
        "Game: mancala # Kalah\nEvent/Round: 2\n\n3 1 2\nResult: none",
    ],
)
def test_no_move_is_lost_to_the_way_it_was_written_down(text):
    assert read_record(text).moves == ["3", "1", "2"]


def test_unknown_headers_are_kept():
    text = "Game: mancala\nEvent: Club night: round 2\nEvent: again\n\n3\n"
    assert read_record(text).dumps() == text


@pytest.mark.parametrize("name", ["Round #", "Rated?", "Opposition", "Opening", "Edition"])
def test_an_unusual_header_is_kept(name):
    assert read_record(f"Game: mancala\n{name}: 1\n3 # best: surely").headers == [(name, "1")]


@pytest.mark.parametrize(("name", "meant"), [("option", "Options"), ("Postion", "Position")])
def test_a_misspelt_header_does_not_set_up_another_game(name, meant):
    with pytest.raises(InputError, match=f"line 2: .*{meant}"):
        read_record(f"Game: mancala\n{name}: seeds=6\n\n3")


def test_a_position_takes_the_options_with_it():
    record = read_record(
        "Game: morris\nOptions: variant=nine\nPosition: b../.w./.../....../.../.../... b 8/8"
    )
    assert record.state.options == {"variant": "nine"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "line 1: there is no Game header"),
        ("\nGame: chess", "line 2: there is no game 'chess'"),
        ("Game: dots\nOptions: width=99", "line 2: width must be"),
        ("Game: dots\nOptions: 3x2", "line 2: an option is written name=value"),
        ("Game: tictactoe\n\nPosition: xxx/.../...", "line 3: one side has two or more"),
        ("Game: mancala\n\n3\n3", "line 4, move 2: pit 3 is empty"),
        ("Game: tictactoe\n\n1 4 2 5 3\n6", "line 4, move 6: the game is over"),
        ("Game: tictactoe\n\nX: 1", "line 3, move 1: 'x:' is not a cell"),
        ("Game: tictactoe\n\n1\nBob: 5", "line 4: the header Bob must come before"),
        ("Game: dots\n\na1r\nGame: dots", "line 4: a second Game header"),
        ("Game: battleship\n\nA1", "line 1: .* fleets"),
        ("Game: battleship\nOptions: fleets=B2R2/B2R2\n\n" + "A1 " * 10_001, "line 4: .* moves"),
        ("Game: dots\n" + " " * 1_000_000, "1 MB"),
        ("Game: dots\n#" + "é" * 600_000, "1 MB"),
        ("[" * 500_000, "line 1: the JSON is nested"),
        ('{"size_x": 3,\n"size_y"}', "line 2: .* not JSON"),
        ('{"size_x": 3,\n"size_x": 4}', "line 1: 'size_x' is given twice"),
        ("[]", "is an object"),
        (json_save([], size_x=27), "line 2: size_x must be"),
        (json_save(JSON_MOVES, move_history_pointer=4), "from 0 to 3"),
        (json_save([(0, 0, 0, 1), (1, 0, 0, 1)]), "line 17, move 2: it is player 2's turn"),
        (json_save([(2, 0, 0, 1)]), "move 1: c1r is on the border"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_gets_its_line_and_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_record(text)


def test_a_json_save_counts_only_the_moves_before_its_pointer():
    assert read_record(json_save(JSON_MOVES)).state == read_record(CLEAN).state
    assert read_record(json_save(JSON_MOVES, move_history_pointer=1)).moves == ["a1r"]


def test_a_json_save_may_start_with_the_second_player():
    record = read_record(json_save([(0, 0, 0, 2)]))
    assert record.start == new_game("dots", position="...../.../..... o")
    assert read_record(record.dumps()) == record
