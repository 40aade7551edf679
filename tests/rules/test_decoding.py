import subprocess
import sys

import pytest

from rules import InputError, read_record
from rules.decoding import decode

TEXTS = [
    "a.b.c",
    "# café\nDISCORD_TOKEN=a.b.c\n",
    "Game: Mühle",
    "Game: morris\n\nd2–d3×a1",
    "Game: mancala\nPlayers: €, ÉÈ\n\n3",
    "Game: mancala\nPlayers: O’Neil, Zoë\n",
    "Game: mancala\nPlayers: Ada\033[2J, Bob\n",
    "Game: dots\n" + "\n" * 210_000 + "# Käsekästchen",
]
MARKED = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
UNMARKED = ["utf-8", "cp1252"]


@pytest.mark.parametrize("text", TEXTS, ids=range(len(TEXTS)))
@pytest.mark.parametrize(
    ("mark", "encoding"), [("\ufeff", name) for name in MARKED] + [("", name) for name in UNMARKED]
)
def test_text_reads_the_same_in_every_usual_encoding(text, mark, encoding):
    assert decode((mark + text).encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_names_in_any_script_are_kept(encoding):
    text = "Game: dots\nPlayers: 李明\033, Ада 🎲\n"
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_without_its_mark_is_refused_by_name(encoding):
    with pytest.raises(InputError, match="UTF-16 without a byte-order mark; save it as UTF-8"):
        read_record("Game: mancala\n\n3".encode(encoding))


def test_an_empty_file_is_empty_text():
    assert decode(b"") == ""


def test_importing_the_rules_does_not_load_the_detector():
    script = "import rules, sys; print('bs4' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
