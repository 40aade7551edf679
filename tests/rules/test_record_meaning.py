"""A file reads as it was meant, or is refused with the true cause."""

import pytest

from rules import Record, new_game, read_record
from rules.mancala.state import MancalaState
from rules.phrases import InputError
from rules.record import level_of, players_header


@pytest.mark.parametrize(
    ("headers", "game", "options"),
    [
        ("Game: morris\nVariant: nine", "morris", {"variant": "nine"}),
        ("Game: morris\nVariant: Nine Men's Morris", "morris", {"variant": "nine"}),
        ("Game: Nine Men's Morris", "morris", {"variant": "nine"}),
        ("Nine Men's Morris\n\nGame: morris", "morris", {"variant": "nine"}),
        ("SEEDS: 6\nGame: Kalah", "mancala", {"seeds": 6}),
        ("Game: mancala\nSeeds: 6\nOptions: seeds=6\nRules: Kalah", "mancala", {"seeds": 6}),
        ("Game: mancala\nEmpty capture: no", "mancala", {"empty_capture": False}),
        ('[Game "Martian Chess"]\n[QuietLimit "9"]', "martianchess", {"quiet_limit": 9}),
        ("Game: mancala\nSeeds per pit: 6", "mancala", {"seeds": 6}),
        ("Game: mancala\nStones per pit: 6", "mancala", {"seeds": 6}),
        ("Game: morris\nMen: 9", "morris", {"variant": "nine"}),
        ("Game: dots\nWidth: 3\nOptions: height=2", "dots", {"width": 3, "height": 2}),
    ],
)
def test_an_option_counts_wherever_a_header_gives_it(headers, game, options):
    record = read_record(headers)
    assert (record.start, record.headers) == (new_game(game, **options), [])


@pytest.mark.parametrize(
    "moves",
    [
        "Player 1: 3\nPlayer 1: 6\nPlayer 2: 2\nPlayer 2: 1",
        "P1: 3, 6\nP2: 2.\nP2: 1 # a mistake",
        "Ada: 3 6\nBob: 2\nbob: 1",
        "Move 1: 3\nMove 2: 6\nTurn 3: 2 1",
        "3. 6. 2. 1.",
        "3.\n6.\n2.\n1.",
        "3; 6; 2; 1",
        "```3 6\n2 1\n```",
    ],
)
def test_moves_are_read_however_they_are_labelled(moves):
    record = read_record(f"Game: mancala\nPlayers: Ada, Bob\n\n{moves}\n")
    assert (record.moves, record.headers) == (["3", "6", "2", "1"], [("Players", "Ada, Bob")])


def test_a_players_name_is_not_taken_for_a_move():
    record = read_record("Game: mancala\nPlayer 1: Ada\nRound: 2\nPlayer 1: 3")
    assert (record.moves, record.headers) == (["3"], [("Player 1", "Ada"), ("Round", "2")])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Game: Mill\nVariant: uu", "line 2: the option variant does not agree with line 1"),
        ("Game: mancala\nOptions: seeds=5\nSeeds: 6", "line 3: the option seeds does not agree"),
        ("Game: mancala\nSeeds: 9", "line 2: seeds must be a whole number"),
        ("Game: mancala\nVariant: Oware", "line 2: mancala has no variant 'Oware'"),
        ("Game: mancala\nVariant: Mill", "line 2: 'Mill' is not a kind of mancala"),
        ("Game: mancala\nSeed: 6", "line 2: the header Seed should probably be Seeds"),
        ("Game: dots\nSize: 3x2", "line 2: the header Size cannot be read .* width, height"),
        ("Game: tictactoe\nSeeds: 6", "line 2: the header Seeds cannot be read for tictactoe"),
        ("Game: mancala\nSettings: seeds=6", "line 2: this seems to set seeds"),
        ("Seeds = 6\nGame: mancala", "line 1: this seems to set seeds"),
        ("Friday\n3 6 2 1\nGame: mancala", "line 2: this looks like moves"),
        ("1. d2 d6\nGame: morris", "line 1: this looks like moves"),
        ("3. 6.\nGame: mancala", "line 1: this looks like moves"),
        ("Game: mancala\n\nAda: 3\nBob: 1", "line 3: 'Ada' could be a header or a player's move"),
        ("Game: mancala\nAda: 3\nBob: 6\n\n", "line 2: 'Ada' could be a header or a player's"),
        ("Game: mancala\nMove list: 3 6 2\n\n", "line 2: the header Move list seems to hold moves"),
        ("Game: mancala\nHistory: 1. 3 2. 6\n\n", "line 2: the header History seems to hold moves"),
        ("Game: mancala\nRound 1: 3 6\n\n", "line 2: the header Round 1 seems to hold moves"),
        ("Game: mancala\nOpening: 3 6\n\n2 1", "line 2: the header Opening seems to hold moves"),
        ('[Game "mancala"]\n[History "3 6 2"]', "line 2: the header History seems to hold moves"),
        ("Game: mancala\n\n#1 3\n#2 6", "line 3: what follows '#' could be moves"),
        ("Game: morris\nMen: 12", "line 2: Men must be one of 9"),
        ("Game: dots\nBoard: 3x2", "line 2: the header Board cannot be read .* width, height"),
        ("Game: mancala\nCapture: no", "line 2: the header Capture cannot be read"),
        ("Game: morris\nFlying: no", "line 2: the header Flying cannot be read"),
        ("Game: mancala\nAda: 3\n", "line 2: 'Ada' could be a header or a player's move"),
        ("Game: mancala\n\nPlayer 1: 3\nPlayer 2: 1", "line 4, move 2: it is player 1's turn"),
        ("Game: mancala\n\nPlayer 1: 7", "line 3, move 1: '7' is not a pit"),
        ("Game: mancala\n\n3. 6 2. 1", "line 3: '3.' could be a move or a move number"),
        ("Game: mancala\n\n3 1.\n2 5.", "line 3: '1.' could be a move or a move number"),
        ("Game: tictactoe\n\n1. 2. 3.", "line 3: '2.' could be a move or a move number"),
        ("Game: mancala\nMoves: 2\n\n3 1", "line 2: 2 could be a move or the number of moves"),
        (b'\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\n{"\xff', "line 1: this is not a text file"),
        ("[Club night]\n3 1", "line 1: there is no Game header"),
        ("Game: mancala\n" + "Note: x\n" * 1_001, "line 1002: .* 1,000 lines of title and headers"),
        ("Game: mancala\n" + ",\n" * 50_000, "line 50001: .* 50,000 lines of text"),
    ],
    ids=lambda value: ascii(value[:40]),
)
def test_a_line_that_could_hold_moves_or_rules_is_never_dropped(text, cause):
    with pytest.raises(InputError, match=cause):
        read_record(text)


def test_a_game_that_would_read_under_another_variant_says_so():
    state, moves = new_game("morris", variant="nine"), []
    while not moves or "-" not in moves[-1]:
        moves.append(state.legal_moves()[0])
        state = state.play(moves[-1])
    with pytest.raises(InputError, match=r"move 19: you must place .* read with variant=nine$"):
        read_record("Game: morris\n\n" + " ".join(moves))


def test_a_bug_in_the_rules_is_not_blamed_on_the_file(monkeypatch):
    def broken(state, move):
        raise ValueError("ours")

    monkeypatch.setattr(MancalaState, "_step", broken)
    with pytest.raises(ValueError, match=r"^ours$"):
        read_record("Game: mancala\n\n3")


def saved_by(header):
    start = new_game("mancala")
    return read_record(Record(start, [], start, [header]).dumps().encode())


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    "names",
    [
        ("a, b", "Bob"),
        ("a\nb", "c   d"),
        (",", "Bob"),
        ("a, b", "a b"),
        ("a,", "a"),
        ("a b", "a%20b"),
        ("Ada", "ada"),
        ("hard AI", "Bob"),
        ("hard AI", "hard, AI"),
        ("李, 明", "\ufeff🎲"),
    ],
    ids=ascii,
)
def test_each_player_gets_their_own_side_back(names, order):
    names = names[::order]
    record = saved_by(players_header(names))
    assert [record.seat_for(name) for name in names] == [0, 1]


@pytest.mark.parametrize(("written", "name"), [("Bob, a b", "a, b"), ("Bob,", ",")])
def test_a_name_is_found_in_a_file_that_left_out_its_commas(written, name):
    assert read_record(f"Game: mancala\nPlayers: {written}\n\n").seat_for(name) == 1


def test_a_person_with_the_name_of_the_ai_is_told_from_it():
    record = saved_by(players_header(("hard AI", "hard AI"), people=(False, True)))
    assert record.seat_for("hard AI") == 1
    assert [level_of(player) for player in record.players] == ["hard", None]


@pytest.mark.parametrize(
    ("more", "variant", "unused"), [("", "nine", []), ('[Variant "uu"]', "uu", ["Event"])]
)
def test_an_event_names_the_variant_unless_another_header_does(more, variant, unused):
    record = read_record(f'[Event "Nine Men\'s Morris"]\n[Game "morris"]\n{more}\n1. a1 g7 *')
    assert (record.start.options, record.unused) == ({"variant": variant}, unused)
    assert read_record(record.dumps()) == record


@pytest.mark.parametrize(
    ("text", "unused"),
    [
        ("Game: mancala\nPie rule: on\nSowing: left\nSowing: far\n\n3", ["Pie rule", "Sowing"]),
        ("Game: mancala\nSouth: 3\nNorth: 6\n\n1", ["South", "North"]),
        ("Game: mancala\nOpening: 3 6\n\n3 6 2", ["Opening"]),
        ("Game: mancala\nRound: 3 6\nNotes: 6 seeds per pit\n\n", ["Round", "Notes"]),
        ("Game: dots\nBoard: 3\n\na1r", ["Board"]),
        ("Kalah with 6 seeds\nGame: mancala", ["Title"]),
        ("Dots 3x2\nGame: dots", ["Title"]),
        ("Ada plays 3, then Bob plays 6\nGame: mancala", ["Title"]),
        ("Kalah with 6 seeds\nGame: mancala\nSeeds: 6", []),
        ("Game: morris\nPlayers: Mill, Bob\nResult: Mill resigned.\nSite: The Mill\n\n", []),
        ("Game: mancala\nRound: 3\nDate: 2026-01-02\nNote: try 3\nEdition: 1\n\n", []),
    ],
)
def test_what_had_no_effect_is_named_unless_it_is_harmless(text, unused):
    record = read_record(text)
    assert record.unused == unused
    assert read_record(record.dumps()) == record
