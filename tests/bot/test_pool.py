import asyncio
import os
import time

import pytest

from bot.matches.pool import Pool


@pytest.fixture
async def pool():
    pool = Pool()
    yield pool
    await pool.close()


async def test_people_go_before_watched_games_and_a_full_pool_loses_nothing(pool):
    started = [asyncio.create_task(pool.run(time.sleep, 0.05)) for _ in range(12)]
    await asyncio.sleep(0)
    watched = asyncio.create_task(pool.run_when_idle(time.monotonic))
    await asyncio.sleep(0)
    asked_later = [asyncio.create_task(pool.run(time.monotonic)) for _ in range(12)]
    await asyncio.gather(*started)
    assert await asked_later[0] < await watched
    await asyncio.gather(*asked_later)


async def test_work_that_kills_its_worker_does_not_take_the_pool_with_it(pool):
    with pytest.raises(RuntimeError):
        await pool.run(os._exit, 1)
    assert await pool.run(abs, -3) == 3
