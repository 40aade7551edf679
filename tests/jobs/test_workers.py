import psutil

from harness import reading
from harness.process import until
from harness.wire import ADA


async def test_a_worker_that_crashes_delays_its_move_and_does_not_lose_it(wire):
    board = await wire.start("morris", level="medium")
    async with wire.ai_held_up(board):
        for child in psutil.Process(wire.bot.process.pid).children():
            if "spawn_main" in " ".join(child.cmdline()):
                child.kill()
    assert await until(lambda: reading.on_turn(board)) == ADA
    assert "A search worker died" in wire.bot.log
