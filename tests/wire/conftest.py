import pytest

from tests.support.loopback import TOKEN, Loopback
from tests.support.process import BotProcess
from tests.support.wire import Wire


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


@pytest.fixture
async def wire(discord, bot):
    await bot.start()
    return Wire(discord, bot)
