import pytest

from harness.databases import new_database
from harness.room import open_room
from tests.locales.interpreter import Interpreter
from tests.support.languages import write_pseudo_languages


@pytest.fixture(scope="session")
def pseudo_languages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locales")
    write_pseudo_languages(folder)
    return folder


@pytest.fixture
def interpreter(monkeypatch):
    return Interpreter(monkeypatch)


@pytest.fixture
async def room(tmp_path, pseudo_languages, interpreter):
    """On SQLite, whose tables a test can list."""
    async with (
        new_database(tmp_path, None) as database,
        open_room(database, catalogues=pseudo_languages) as room,
    ):
        yield room
