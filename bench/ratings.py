"""How well a season's leaderboard agrees with the truth, and what a friend can give a farmer."""

import argparse
import asyncio
import tempfile
from statistics import fmean

from harness.room import open_room
from harness.season import Season

FARMER, FRIEND, THROWN = 30, 31, 20


async def one_season(seed: int, rounds: int) -> tuple[float, int]:
    with tempfile.TemporaryDirectory() as folder:
        async with open_room(f"{folder}/season.db") as room:
            season = Season(room, seed)
            await season.play_rounds(rounds)
            agreement, before = await season.agreement(), await season.place_of(FARMER)
            for _ in range(THROWN):
                await season.beat(FARMER, FRIEND)
            return agreement, before - await season.place_of(FARMER)


def main() -> None:
    parser = argparse.ArgumentParser("python -m bench.ratings", description=__doc__)
    parser.add_argument("--seasons", type=int, default=5)
    parser.add_argument("--rounds", type=int, default=40, help="games for each member")
    given = parser.parse_args()
    seasons = [asyncio.run(one_season(seed, given.rounds)) for seed in range(given.seasons)]
    agreements, gains = zip(*seasons, strict=True)
    print(f"Rank correlation: mean {fmean(agreements):.2f}, lowest {min(agreements):.2f}")
    print(f"Places from {THROWN} games thrown by a ranked friend: {', '.join(map(str, gains))}")


if __name__ == "__main__":
    main()
