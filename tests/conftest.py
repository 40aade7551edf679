import pytest
from hypothesis import HealthCheck, settings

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
def database(tmp_path):
    return str(tmp_path / "gamenight.db")


@pytest.fixture
async def room(database):
    async with open_room(database) as room:
        yield room
