"""What pictures and replays cost to draw. `bench.load` has the cost of a whole move."""

import io
import platform
import time
from argparse import ArgumentParser
from collections.abc import Callable
from random import Random

import PIL

from bot.pictures import animate, describe, draw
from bot.pictures.canvas import painted
from bot.pictures.palette import indexed
from bot.pictures.picture import PICTURES, Turn
from rules import GAMES, new_game
from rules.game import State, View

MOST_BYTES, MOST_GIF_BYTES = 100_000, 8_000_000
LONGEST_GAMES = (
    ("dots", {"width": 26, "height": 26}),
    ("morris", {}),
    ("martianchess", {"quiet_limit": 500}),
    ("battleship", {}),
    ("mancala", {"seeds": 6}),
)


def random_game(game: str, options: dict[str, object], rng: Random) -> tuple[State, list[str]]:
    start = state = new_game(game, rng=rng, **options)
    moves = []
    while not state.outcome:
        moves.append(rng.choice(state.legal_moves()))
        state = state.play(moves[-1])
    return start, moves


def plainly(game: str, view: View, moves: list[str], mover: int) -> bytes:
    """The baseline: every stroke is painted afresh, and Pillow writes the file."""
    canvas, file = painted(PICTURES[game], view, Turn(mover, tuple(moves))), io.BytesIO()
    indexed(canvas.image, canvas.colours).save(file, "PNG", compress_level=3)
    return file.getvalue()


def picture(game: str, count: int, draw: Callable[..., bytes]) -> tuple[float, int]:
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


def pictures(games: list[str], count: int) -> bool:
    print("| Game | Picture | Painted whole | Largest |\n|---|--:|--:|--:|")
    met = True
    for game in games:
        (drawn, size), (whole, _size) = picture(game, count, draw), picture(game, count, plainly)
        met &= size < MOST_BYTES
        print(
            f"| {GAMES[game].title} | {drawn * 1000:.1f} ms | {whole * 1000:.1f} ms "
            f"| {size / 1000:.0f} KB |"
        )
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
    met = pictures(arguments.game or list(GAMES), arguments.moves) & replays()
    print("\nAll targets are met." if met else "\nA target is missed.")
    return 0 if met else 1


if __name__ == "__main__":
    raise SystemExit(main())
