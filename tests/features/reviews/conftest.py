import pytest

from bot.pictures.picture import PICTURES
from rules import GAMES
from tests.rules.outside import EXAMPLE, example


@pytest.fixture
def chomp(tmp_path, monkeypatch):
    """Installed, with its picture, here and in the workers. Ask for it before `room`."""
    package = tmp_path / "site" / "chomp-1.dist-info"
    package.mkdir(parents=True)
    (package / "METADATA").write_text("Name: chomp\nVersion: 1\n")
    entry = "[gamenight.games]\nchomp = gamenight_chomp:GAME\n"
    (package / "entry_points.txt").write_text(entry)
    monkeypatch.setitem(GAMES, "chomp", example().GAME)
    monkeypatch.setitem(PICTURES, "chomp", example("gamenight_chomp.picture").PICTURE)
    monkeypatch.syspath_prepend(package.parent)
    monkeypatch.syspath_prepend(EXAMPLE)
