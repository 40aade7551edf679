import pytest

from bot.pictures.picture import PICTURES
from rules import GAMES
from tests.rules.outside import EXAMPLE, example


@pytest.fixture
def connectfour(tmp_path, monkeypatch):
    """Installed, with its picture, here and in the workers. Ask for it before `room`."""
    package = tmp_path / "site" / "four-1.dist-info"
    package.mkdir(parents=True)
    (package / "METADATA").write_text("Name: four\nVersion: 1\n")
    entry = "[gamenight.games]\nconnectfour = gamenight_connectfour:GAME\n"
    (package / "entry_points.txt").write_text(entry)
    monkeypatch.setitem(GAMES, "connectfour", example().GAME)
    monkeypatch.setitem(PICTURES, "connectfour", example("gamenight_connectfour.picture").PICTURE)
    monkeypatch.syspath_prepend(package.parent)
    monkeypatch.syspath_prepend(EXAMPLE)
