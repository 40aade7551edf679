import pytest

from rules import read_record
from rules.phrases import InputError
from tests.support.games import after

PGN = """\
[Event "Club night"]
[Round "2"]
[White "Lovelace, Ada"]
[Black "Bob \\"B\\""]
[Result "0-1"]
[Variant "Nine Men's Morris"]

1. a1 g7 {Both take a corner.
Note: d1 is next} 2. d1!? d7 $1 (2... g1 {blocks :)} 3. a4 (3. d2))
3. g1xd7 ; the first mill
3... d7 0-1
"""
NINE = '[Variant "Nine Men\'s Morris"]\n'


def test_a_pgn_record_gives_its_main_line_players_and_result():
    record = read_record(PGN)
    assert record.state == after("morris", "a1 g7 d1 d7 g1xd7 d7", variant="nine")
    assert record.headers == [
        ("Players", 'Lovelace Ada, Bob "B"'),
        ("Event", "Club night"),
        ("Round", "2"),
        ("Result", "0-1"),
    ]
    assert record.seat_for("Lovelace, Ada") == 0
    assert read_record(record.dumps()) == record


@pytest.mark.parametrize(
    ("text", "result"),
    [
        (NINE + "1. d2 d6 1/2-1/2", "1/2-1/2"),
        (NINE + '[Result "*"]\n1.d2 d6 *', None),
        ('[Game "Mill"] [White "?"] [Black "?"] 1. d2 1... d6 1-0', "1-0"),
        (NINE + "1. d2 d6 ; d7 was better", None),
        (NINE + "Game: morris\n1. d2 d6", None),
        ("Game: Mühle\n\n1. d2 {solid} d6 0-1", "0-1"),
    ],
)
def test_the_closing_result_is_not_a_move(text, result):
    record = read_record(text)
    assert record.state == after("morris", "d2 d6", variant="nine")
    assert record.headers == ([("Result", result)] if result else [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[Event "x"]\n1. d2', "line 1: no tag names the game"),
        ('[Event "x"]\n[Variant "Lasker Morris"]', "line 2: there is no game 'Lasker Morris'"),
        (NINE + '[FEN "********"]\n1. d2', "line 2: the header FEN cannot be read"),
        (NINE + '[Event "x]\n1. d2', "line 2: a tag is written"),
        (NINE + "1. d2 {oops\nd6", "line 2: a comment in braces is never closed"),
        (NINE + "1. d2 (1. d3\nd6", "line 2: a bracket is never closed"),
        (NINE + '1. d2 *\n\n[Event "x"]\n1. d6', "line 4: a second game"),
        (NINE + "1. d2 *\n\n" + NINE + "1. d6", "line 5: the moves go on after the result"),
        (NINE + '[Result "1-0"]\n1. d2 0-1', "line 3: the result 0-1 does not agree with line 2"),
        (NINE + "1. a1 g7; 2. d1 d7", "line 2: what follows ';' could be moves or a comment"),
        (NINE + "1. a1; g7; d1 {good} *", "line 2: what follows ';' could be moves or a comment"),
        (NINE + "1. d2 d2", "line 2, move 2: d2 is taken$"),
    ],
)
def test_a_bad_pgn_record_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_record(text)


SPELLINGS = {
    "1-0": ["1–0", "1:0", "1 - 0", "1 : 0", "1—0", "1 –0", "1−0", "１－０", "1-0."],
    "0-1": ["0–1", "0:1", "0 - 1"],
    "1/2-1/2": ["½–½", "½-½", "½:½", "½ - ½", "1/2 – 1/2", "0.5-0.5", "0,5:0,5", "1/2", "½"],
}


@pytest.mark.parametrize(
    ("typed", "result"), [(way, result) for result, ways in SPELLINGS.items() for way in ways]
)
def test_a_result_reads_alike_however_it_is_typed(typed, result):
    clean = read_record(f"{NINE}1. d2 d6 {result}")
    assert read_record(f"{NINE}1. d2 d6 {typed}") == clean
    assert read_record(f'{NINE}[Result "{typed}"]\n1. d2 d6 {result}') == clean
    assert read_record(f"Game: mancala\n\n3 1 {typed}").moves == ["3", "1"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[Result "0–1"]\n1. d2 d6 1-0', "line 3: the result 1-0 does not agree with line 2"),
        ('[Result "1-0"]\n1. d2 d6 0 : 1', "line 3: the result 0-1 does not agree with line 2"),
        ("1. d2 1 - 0\nd6", "line 3: the moves go on after the result 1-0"),
    ],
)
def test_a_result_in_any_spelling_must_fit_the_file(text, cause):
    with pytest.raises(InputError, match=cause):
        read_record(NINE + text)
