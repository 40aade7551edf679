"""What a picture costs beside a text move: `python -m bench.pictures`."""

import asyncio
import platform
import time
from argparse import ArgumentParser
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import PIL
import psutil

from bot.pictures import animate, describe, draw
from rules import GAMES, new_game
from rules.game import State
from tests.support import reading
from tests.support.limits import text_of
from tests.support.loopback import Loopback
from tests.support.process import BotProcess, until
from tests.support.wire import Wire

MOST_TIMES, MOST_BYTES, MOST_GIF_BYTES = 10, 100_000, 8_000_000
LONGEST_GAMES = (
    ("dots", {"width": 26, "height": 26}),
    ("morris", {}),
    ("martianchess", {"quiet_limit": 500}),
    ("battleship", {}),
    ("mancala", {"seeds": 6}),
)


async def text_move(wire: Wire, game: str, count: int) -> float:
    """The bot's CPU seconds for the tap that makes a move. The picker's earlier taps are free."""
    process = psutil.Process(wire.bot.process.pid)
    spent, board = 0.0, None
    for _ in range(count):
        if board is None or reading.is_over(board):
            board = await wire.start(game)
        user, custom_id = await wire.tap_to_last_step(board)
        text, before = text_of(board), sum(process.cpu_times()[:2])
        await wire.press(user, board, custom_id=custom_id)
        await until(lambda board=board, text=text: text_of(board) != text)
        spent += sum(process.cpu_times()[:2]) - before
        assert not board.get("attachments"), f"{game} is not shown as text"
    return spent / count


def random_game(game: str, options: dict[str, object], rng: Random) -> tuple[State, list[str]]:
    start = state = new_game(game, rng=rng, **options)
    moves = []
    while not state.outcome:
        moves.append(rng.choice(state.legal_moves()))
        state = state.play(moves[-1])
    return start, moves


def picture(game: str, count: int) -> tuple[float, int]:
    """The CPU seconds for a picture and its alt text, and the largest picture's size."""
    rng, spent, sizes = Random(1), 0.0, []
    while len(sizes) < count:
        state, moves = random_game(game, {}, rng)
        for move in moves:
            mover, state = state.to_move, state.play(move)
            view, before = state.view(None), time.process_time()
            sizes.append(len(draw(game, view, [move], mover)))
            describe(game, view)
            spent += time.process_time() - before
    return spent / len(sizes), max(sizes)


async def compare(games: list[str], count: int) -> bool:
    print("| Game | Text move | Picture | Times | Largest |\n|---|--:|--:|--:|--:|")
    met = True
    with TemporaryDirectory() as folder:
        async with Loopback() as discord:
            bot = BotProcess(discord, folder, str(Path(folder, "bench.db")))
            try:
                await bot.start()
                wire = Wire(discord, bot)
                for game in games:
                    text = await text_move(wire, game, count)
                    drawn, size = picture(game, count)
                    met &= drawn <= MOST_TIMES * text and size < MOST_BYTES
                    print(
                        f"| {GAMES[game].title} | {text * 1000:.1f} ms | {drawn * 1000:.1f} ms "
                        f"| {drawn / text:.1f} | {size / 1000:.0f} KB |",
                        flush=True,
                    )
            finally:
                await bot.stop()
    return met


def replays() -> bool:
    print("\n| Replay | Moves | CPU | Size |\n|---|--:|--:|--:|")
    met = True
    for game, options in LONGEST_GAMES:
        tries = (random_game(game, options, Random(seed)) for seed in range(60))
        start, moves = max(tries, key=lambda played: len(played[1]))
        before = time.process_time()
        size = len(animate(start, moves))
        seconds = time.process_time() - before
        met &= size < MOST_GIF_BYTES
        name = " ".join((GAMES[game].title, *(f"{k}={v}" for k, v in options.items())))
        print(f"| {name} | {len(moves)} | {seconds:.1f} s | {size / 1e6:.1f} MB |", flush=True)
    return met


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--game", action="append", choices=GAMES, help="default: all of them")
    parser.add_argument("--moves", type=int, default=1000, help="how many to time in each game")
    arguments = parser.parse_args()
    print(f"Python {platform.python_version()}, Pillow {PIL.__version__}\n")
    met = asyncio.run(compare(arguments.game or list(GAMES), arguments.moves)) & replays()
    print("\nAll targets are met." if met else "\nA target is missed.")
    return 0 if met else 1


if __name__ == "__main__":
    raise SystemExit(main())
