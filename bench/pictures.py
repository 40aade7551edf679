"""What pictures, scenes and replays cost to draw. `bench.load` has the cost of a whole move."""

import io
import platform
import time
from argparse import ArgumentParser
from random import Random

import orjson
import PIL
from PIL import Image

from bot.games.pad import Played
from bot.games.scenes import page_scene
from bot.pictures import animate, describe, draw
from bot.pictures.picture import PICTURES
from rules import GAMES, new_game
from rules.game import State

MOST_SECONDS, MOST_BYTES, MOST_GIF_BYTES = 0.010, 100_000, 8_000_000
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


def costs(game: str, count: int) -> tuple[list[float], int, int]:
    """Mean CPU seconds for a picture, the baseline and a scene; and the largest PNG and scene.

    The baseline is Pillow saving the finished pixels as a PNG with its default settings.
    """
    rng, laps, png_sizes, scene_sizes = Random(1), [], [], []
    while len(laps) < count:
        state, moves = random_game(game, {}, rng)
        for move in moves:
            mover, state = state.to_move, state.play(move)
            watched, own = state.view(None), state.view(state.to_move)
            began = time.process_time()
            png = draw(game, watched, [move], mover)
            describe(game, watched)
            drawn = time.process_time()
            last = [Played(mover, move, "")]
            scene = orjson.dumps(
                page_scene(game, own, viewer=own.to_move, last=last, may_move=True)
            )
            described = time.process_time()
            pixels = Image.open(io.BytesIO(png)).convert("RGB")
            opened = time.process_time()
            pixels.save(io.BytesIO(), "PNG")
            laps.append((drawn - began, time.process_time() - opened, described - drawn))
            png_sizes.append(len(png))
            scene_sizes.append(len(scene))
    return (
        [sum(lap) / len(laps) for lap in zip(*laps, strict=True)],
        max(png_sizes),
        max(scene_sizes),
    )


def pictures(games: list[str], count: int) -> bool:
    print("| Game | Picture | Pillow's plain save | Largest | Scene | Largest |")
    print("|---|--:|--:|--:|--:|--:|")
    met = True
    for game in games:
        (drawn, saved, scene), png_size, scene_size = costs(game, count)
        met &= drawn < MOST_SECONDS and png_size < MOST_BYTES
        print(
            f"| {GAMES[game].title} | {drawn * 1000:.1f} ms | {saved * 1000:.1f} ms "
            f"| {png_size / 1000:.0f} KB | {scene * 1000:.2f} ms | {scene_size / 1000:.0f} KB |"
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
    parser.add_argument("--game", action="append", choices=PICTURES, help="default: all of them")
    parser.add_argument("--moves", type=int, default=1000, help="how many to time in each game")
    arguments = parser.parse_args()
    print(f"Python {platform.python_version()}, Pillow {PIL.__version__}\n")
    met = pictures(arguments.game or list(PICTURES), arguments.moves) & replays()
    print("\nAll targets are met." if met else "\nA target is missed.")
    return 0 if met else 1


if __name__ == "__main__":
    raise SystemExit(main())
