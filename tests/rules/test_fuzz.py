"""Whatever the input, the rules accept it or raise an InputError. What they accept is sound."""

import re
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import GAMES, Record, new_game, read_record
from rules.phrases import InputError, Phrase
from tests.rules.test_pgn import PGN
from tests.rules.test_record import JSON_MOVES, json_save
from tests.support.games import random_game

SCRAPS = st.one_of(
    st.text('0123456789abcdgopqrwx.,/-+#=: \n{}[]"();*', max_size=3),
    st.text(max_size=2),
    st.sampled_from(["9" * 5000, "null", "1e999", "true", "²", "İ", "\ud800", "\0"]),
)


@st.composite
def mangled(draw, samples):
    text = draw(st.sampled_from(samples))
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(SCRAPS) + text[at + draw(st.integers(0, 3)) :]
    return text


@cache
def turns(name):
    return list(random_game(name, 2))[:60]


def check_sound(name, state):
    assert new_game(name, position=state.position()) == state
    assert bool(state.legal_moves()) == (state.outcome is None)
    assert state.text()
    for move in state.legal_moves()[:3]:
        following = state.play(move)
        assert new_game(name, position=following.position()) == following


def accepted(read, *args, **options):
    try:
        return read(*args, **options)
    except InputError:
        return None


@pytest.mark.parametrize("name", GAMES)
def test_a_mangled_position_or_move_is_refused_or_gives_a_sound_state(name):
    read = set()

    @settings(max_examples=200)
    @given(data=st.data())
    def check(data):
        position = data.draw(mangled([state.position() for state, _ in turns(name)]))
        before, move = data.draw(st.sampled_from(turns(name)[:-1]))
        for kind, state in (
            ("position", accepted(new_game, name, position=position)),
            ("move", accepted(before.play, data.draw(mangled([move])))),
        ):
            if state:
                read.add(kind)
                check_sound(name, state)

    check()
    assert read == {"position", "move"}, "refusing everything proves nothing"


BY_HAND = "Game: Kalah\nSeeds: 5\nPlayers: Ada, Bob\n\nAda: 2 1\nPlayer 2: 1.\n"
FILES = [json_save(JSON_MOVES), PGN, BY_HAND] * 3 + [
    Record(turns(name)[skip][0], [move for _, move in turns(name)[skip:4]], None).dumps()
    for name in GAMES
    for skip in (0, 2)
]


def test_a_mangled_file_is_refused_with_its_line_or_reads_back_the_same():
    read = set()

    @settings(max_examples=600)
    @given(
        st.one_of(
            mangled(FILES), mangled(FILES).map(lambda t: t.encode("utf-16", "replace")), st.binary()
        )
    )
    def check(data):
        try:
            record = read_record(data)
        except InputError as error:
            assert isinstance(error.words, Phrase)
            assert re.match(r"line \d+", error.words)
        else:
            read.add(type(data))
            assert read_record(record.dumps()) == record

    check()
    assert read == {str, bytes}, "refusing everything proves nothing"


@pytest.mark.parametrize("text", FILES, ids=range(len(FILES)))
def test_the_files_that_get_mangled_are_sound(text):
    assert len(read_record(text).moves) >= 2
