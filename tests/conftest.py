import pytest
from hypothesis import HealthCheck, settings

from tests.support.databases import POSTGRES, new_database
from tests.support.room import open_room

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
async def database(tmp_path):
    """A SQLite file, or with TEST_POSTGRES a new database on that server."""
    async with new_database(tmp_path, POSTGRES) as location:
        yield location


@pytest.fixture
async def postgres(tmp_path):
    if not POSTGRES:
        pytest.skip("TEST_POSTGRES names no server")
    async with new_database(tmp_path, POSTGRES) as location:
        yield location


@pytest.fixture
async def room(database):
    async with open_room(database) as room:
        yield room
