"""Plays an evening of Mancala on the real bot with a simulated clock, in each format.

People take 5 to 15 seconds for a move, 10 on average, from when their board has been posted.
The no-shows sign up and never move. The round robin, which takes only 16, is the baseline.
"""

import argparse
import asyncio
import tempfile
from random import Random

from bot.core.timing import MINUTE
from harness.databases import with_players
from harness.event import Event
from harness.room import open_room

EVENINGS = {
    "arena": ({"minutes": 60}, 40, 6, 4),
    "swiss": ({"rounds": 5}, 40, 6, 4),
    "round-robin": ({"clock": "5+5"}, 16, 3, 0),
}
"""The options, and how many sign up, fail to show, and come late."""
LATE_BY = 3 * MINUTE
OPEN = "SELECT id FROM matches WHERE ended_at IS NULL AND message_id IS NOT NULL"


async def evening(room, kind, rng):
    """Gives its minutes, and the share of their time that those present spent in a game."""
    options, signed_up, no_shows, latecomers = EVENINGS[kind]
    people = [room.add(f"player{number}") for number in range(signed_up + latecomers)]
    event = await Event.start(room, "mancala", people[:signed_up], format=kind, **options)
    absent = {person.id for person in rng.sample(people[:signed_up], no_shows)}
    services, sign_up, began, due = room.bot.services, event.message, room.now, {}
    came = {person.id: began for person in people[:signed_up] if person.id not in absent}
    arrivals = {began + LATE_BY * n: late for n, late in enumerate(people[signed_up:], 1)}
    while await room.rows("SELECT 1 FROM tournaments WHERE stage = 'running'"):
        for at in [at for at in arrivals if at <= room.now]:
            late = arrivals.pop(at)
            await late.click(sign_up, label="Join")
            came[late.id] = room.now
        for (number,) in await room.rows(OPEN):
            if due.setdefault(number, room.now + rng.randint(5, 15)) <= room.now + 0.5:
                match = await services.matches.get(number)
                if match.mover.user_id not in absent:
                    move = rng.choice(match.state.legal_moves())
                    moved = await services.play.move(number, match.mover.user_id, move, None)
                    # As the reply to a tap would.
                    place = moved.place
                    await services.delivery.shown(moved, place.channel_id, place.message_id, True)
                due[number] = room.now + rng.randint(5, 15)
        room.now += 1
        await room.bot.sweep()
    rows = await with_players(room.database, "created_at, ended_at")
    games = [(first.user_id, second.user_id, *rest) for (first, second), *rest in rows]
    playing = sum(
        2 * ((end or room.now) - start) for *pair, start, end in games if not absent & set(pair)
    )
    [(entered,)] = await room.rows("SELECT COUNT(*) FROM entrants")
    share = playing / sum(room.now - at for at in came.values())
    return (room.now - began) / MINUTE, share, len(games), entered


async def main(arguments):
    found = {}
    for kind in arguments.format or EVENINGS:
        with tempfile.TemporaryDirectory() as folder:
            async with open_room(f"{folder}/evening.db") as room:
                found[kind] = await evening(room, kind, Random(arguments.seed))
        minutes, share, games, entered = found[kind]
        print(
            f"{kind}: {entered} entrants, {games} games, {minutes:.0f} minutes;"
            f" those present were playing someone present {share:.1%} of the time"
        )
    is_idle = "arena" in found and found["arena"][1] < 0.85
    return int(is_idle or ("swiss" in found and found["swiss"][0] > 90))


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--format", action="append", choices=list(EVENINGS))
    options.add_argument("--seed", type=int, default=1)
    raise SystemExit(asyncio.run(main(options.parse_args())))
