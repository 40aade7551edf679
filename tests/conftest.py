import gc
import os

import pytest
import pytest_asyncio
from hypothesis import HealthCheck, settings

from bot.db import Store
from bot.db.meta import COMMANDS_KEY, Meta
from bot.jobs.pool import worker_count
from harness.databases import POSTGRES, new_database, prepare, query
from harness.demo.visitor import find_chromium, open_browser
from harness.loopback import TOKEN, Loopback
from harness.process import BotProcess
from harness.room import LastingPool, open_room
from harness.wire import Wire
from rules import GAMES

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure():
    """Search workers run at niceness 18 or 19 from here. Beside tests at 0 they would starve."""
    os.nice(max(8 - os.nice(0), 0))
    if _has_room(memory := "/dev/shm"):  # On a disk, each commit waits for it.
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", memory)


def _has_room(folder):
    """For databases, and for programs that tests compile."""
    if not os.access(folder, os.W_OK):
        return False
    disk = os.statvfs(folder)
    return disk.f_bavail * disk.f_frsize > 4e9 and not disk.f_flag & os.ST_NOEXEC


def pytest_xdist_auto_num_workers():
    """Over two for each core, since the tests of the real process spend much time waiting."""
    return 2 * worker_count() + 1


def pytest_collection_modifyitems(items):
    """The long files go first and the short ones last, so that no core is idle at the end."""
    order = {"demo": 0, "app": 1, "web": 2, "rules": 4}
    items.sort(key=lambda item: order.get(item.path.parent.name, 3))


def pytest_collection_finish():
    """The simulators copy much, and the collector would scan every test's code each time."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def registry():
    """The games, put back whole afterwards: one that a test uninstalls would return last."""
    before = dict(GAMES)
    yield before
    GAMES.clear()
    GAMES.update(before)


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


@pytest.fixture(scope="session")
def pool():
    return LastingPool()


@pytest.fixture
async def room(database, pool):
    async with open_room(database, pool=pool) as room:
        yield room


@pytest.fixture
async def discord():
    async with Loopback() as discord:
        yield discord
    assert not discord.violations


@pytest.fixture
async def bot(discord, tmp_path, database):
    bot = BotProcess(discord, tmp_path, database)
    yield bot
    await bot.kill()
    assert TOKEN not in bot.log
    assert not bot.tracebacks


@pytest.fixture(scope="session")
def first_sync():
    """What the first bot told Discord and noted of it. Translating the commands takes a second."""
    return {}


@pytest.fixture
async def wire(discord, bot, database, first_sync):
    """A bot that has been started before."""
    await prepare(database)
    bot.may_fork = True
    if first_sync:
        discord.commands = first_sync["commands"]
        store = await Store.open(database)
        async with store.writing() as tx:
            await Meta(tx).put(*first_sync["note"])
        await store.close()
    await bot.start()
    if not first_sync:
        [note] = await query(
            database, f"SELECT name, value FROM meta WHERE name LIKE '{COMMANDS_KEY}%'"
        )
        first_sync.update(commands=discord.commands, note=note)
    return Wire(discord, bot)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    if not find_chromium():
        assert os.environ.get("TEST_NEEDS_BROWSER") != "1", "chromium is not on PATH"
        pytest.skip("needs chromium on PATH")
    async with open_browser() as browser:
        yield browser
