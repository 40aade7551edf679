"""One member's AI replies, on a quiet bot and while another member taps without pause."""

import asyncio
import statistics
import time

from bench.stage import conclude, parser, stage
from harness import reading
from harness.limits import text_of
from harness.process import until
from harness.wire import Wire

TAPS, MOVES = 200, 40
PLAYER, HOG = 101, 102


async def reply_times(wire, level, until_done=lambda: True):
    """From a tap that ends the person's turn until the board shows the AI's answer."""
    times = []
    while len(times) < MOVES or not until_done():
        board = await wire.start("morris", level, people=(PLAYER, None))
        for _ in range(8):
            user, custom_id = await wire.tap_to_last_step(board)
            before, began = text_of(board), time.perf_counter()
            await wire.press(user, board, custom_id=custom_id)
            await until(lambda b=board, was=before: text_of(b) != was, patience=300)
            await until(lambda b=board: reading.on_turn(b) or reading.is_over(b), patience=300)
            times.append(time.perf_counter() - began)
            await asyncio.sleep(0.3)
        await wire.slash(PLAYER, "stop", match=reading.match_number(board))
    return times


async def flood(wire, finished, live):
    """Spread over several games, so that not one cached answer serves every tap."""
    taps = []
    for number in range(TAPS):
        for boards, label in ((live, "Hint"), (finished, "Review"), (finished, "Replay")):
            taps.append(await wire.discord.click(HOG, boards[number % len(boards)], label))
        await asyncio.sleep(0.005)
    await until(lambda: all(t.messages and t.messages[-1]["content"] for t in taps), patience=900)
    return sum("times a minute" in tap.messages[-1]["content"] for tap in taps)


async def main(server):
    faults = []
    for level in ("easy", "expert"):
        async with stage(server) as bot:
            await bot.start()
            wire = Wire(bot.discord, bot)
            finished = [await wire.start("mancala", people=(HOG, 103)) for _ in range(6)]
            for board in finished:
                await wire.play_out(board)
            live = [await wire.start("morris", "easy", people=(HOG, None)) for _ in range(20)]
            quiet = await reply_times(wire, level)
            flooding = asyncio.create_task(flood(wire, finished, live))
            busy = await reply_times(wire, level, flooding.done)
            print(
                f"{level}: quiet median {statistics.median(quiet):.3f} s, slowest {max(quiet):.3f};"
                f" flooded median {statistics.median(busy):.3f} s, slowest {max(busy):.3f};"
                f" {await flooding} of {3 * TAPS} taps refused"
            )
            if max(busy) > max(1, 2 * statistics.median(quiet)):
                faults.append(f"{level}: a reply took over a second, and twice its quiet time")
    return conclude(faults)


if __name__ == "__main__":
    raise SystemExit(asyncio.run(main(parser(__doc__).parse_args().postgres)))
