import asyncio
import os
import subprocess
import sys
import time

import pytest

from bot.jobs.pool import Pool, Urgency
from harness.process import environment

ADA, BOB = 1, 2


@pytest.fixture
async def pool(request):
    pool = Pool(getattr(request, "param", 1))
    yield pool
    await pool.close()


async def order_of(pool, *jobs):
    """The jobs are asked for at once. Gives their numbers in the order in which they ran."""
    times = await asyncio.gather(*(pool.run(*job, time.perf_counter_ns) for job in jobs))
    return sorted(range(len(jobs)), key=times.__getitem__)


async def test_ai_turns_go_before_hints_and_hints_before_reviews(pool):
    urgencies = Urgency.LEISURE, Urgency.LEISURE, Urgency.HELP, Urgency.TURN
    assert await order_of(pool, *((urgency, ADA) for urgency in urgencies)) == [0, 3, 2, 1]


@pytest.mark.parametrize("urgency", Urgency)
async def test_members_take_turns_however_much_one_has_asked_for(pool, urgency):
    jobs = [(urgency, ADA)] * 4 + [(urgency, BOB)] * 2
    assert await order_of(pool, *jobs) == [0, 4, 1, 5, 2, 3]


@pytest.mark.parametrize("pool", [2], indirect=True)
async def test_a_worker_is_kept_free_for_ai_turns(pool, tmp_path):
    os.mkfifo(gate := tmp_path / "gate")
    stuck = [asyncio.create_task(pool.run(Urgency.HELP, n, gate.read_text)) for n in (ADA, BOB)]
    await asyncio.sleep(0)
    assert await pool.run(Urgency.TURN, ADA, abs, -3) == 3
    for task in stuck:
        await asyncio.to_thread(gate.write_text, "go")
        assert await task == "go"


async def test_a_job_that_is_cancelled_while_it_waits_holds_up_nothing(pool):
    jobs = [asyncio.create_task(pool.run(Urgency.TURN, ADA, abs, -n)) for n in range(3)]
    await asyncio.sleep(0)
    jobs[1].cancel()
    assert await jobs[2] == 2


async def test_work_that_kills_its_worker_does_not_take_the_pool_with_it(pool):
    with pytest.raises(RuntimeError):
        await pool.run(Urgency.TURN, ADA, os._exit, 1)
    assert await pool.run(Urgency.TURN, ADA, abs, -3) == 3


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="cannot confine a process")
def test_the_pool_is_as_large_as_the_cpus_that_the_process_may_use():
    script = (
        "import os; os.sched_setaffinity(0, [min(os.sched_getaffinity(0))]);"
        "from bot.jobs.pool import worker_count; print(worker_count())"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", script], env=environment()).strip() == b"1"
    )


async def test_other_work_yields_the_processor_to_an_ai_turn(pool):
    turn, hint = [await pool.run(kind, ADA, os.nice, 0) for kind in (Urgency.TURN, Urgency.HELP)]
    assert os.nice(0) < turn < hint


async def test_the_analysis_board_holds_up_no_other_work_even_with_one_worker(pool, tmp_path):
    os.mkfifo(gate := tmp_path / "gate")
    deeper = asyncio.create_task(pool.run(Urgency.DEEPER_LOOK, ADA, gate.read_text))
    await asyncio.sleep(0)
    for urgency in (Urgency.TURN, Urgency.HELP, Urgency.FIRST_LOOK):
        assert await pool.run(urgency, BOB, abs, -3) == 3
    await asyncio.to_thread(gate.write_text, "go")
    assert await deeper == "go"


async def test_a_deeper_look_waits_while_every_processor_is_busy(pool):
    jobs = (Urgency.TURN, ADA), (Urgency.DEEPER_LOOK, BOB), (Urgency.LEISURE, ADA)
    assert await order_of(pool, *jobs) == [0, 2, 1]


async def test_what_waits_behind_an_abandoned_job_can_still_be_dropped(pool, tmp_path):
    os.mkfifo(gate := tmp_path / "gate")
    for work in (gate.read_text, (tmp_path / "dropped").touch):
        job = asyncio.create_task(pool.run(Urgency.FIRST_LOOK, ADA, work))
        await asyncio.sleep(0.01)
        job.cancel()
    await asyncio.to_thread(gate.write_text, "go")
    assert await pool.run(Urgency.FIRST_LOOK, BOB, os.listdir, tmp_path) == ["gate"]
