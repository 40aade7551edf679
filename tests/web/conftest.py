import pytest
import pytest_asyncio

from harness.databases import POSTGRES, new_database
from harness.page import open_page_room


@pytest.fixture
async def room(database, pool):
    async with open_page_room(database, pool=pool) as room:
        yield room


@pytest_asyncio.fixture(loop_scope="session")
async def browser_room(browser, tmp_path, pool):
    """The same, on the browser's event loop."""
    async with (
        new_database(tmp_path, POSTGRES) as database,
        open_page_room(database, pool=pool) as room,
    ):
        yield room
