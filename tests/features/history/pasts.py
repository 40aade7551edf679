"""Finished games, made quickly, and what /history says of them."""

import re
from collections import Counter

from bot.match.model import Match
from bot.match.parts import Ending, Place, Player, Seats
from harness import reading
from harness.limits import selects_of
from harness.room import seen, text
from rules import new_game


async def finished(
    room, *players, game="tictactoe", ending=Ending.RESIGNED, winner=0, at=None, **options
):
    """Through the one move path. A player is a member, or a `Player`; `at` a channel or a place."""
    seats = Seats(tuple(each if isinstance(each, Player) else Player(each.id) for each in players))
    place = at if isinstance(at, Place) else Place(room.guild.id, (at or room.channel).id)
    place.reachable = False  # So that no board is owed.
    start = new_game(game, **options | ({"players": len(players)} if len(players) > 2 else {}))
    match = Match.starting(start, seats, place, room.now)
    async with room.store.writing() as tx:
        change = room.bot.services.matches.within(tx, match)
        change.begin_play()
        await change.add()
        while not match.result and (ending is Ending.RULES or match.progress.plies < 3):
            await change.play(room.rng.choice(match.state.legal_moves()))
        if not match.result:
            await change.finish(ending, None if ending is Ending.AGREED else winner)
        await change.matches.save(match)
    return match.id


async def history(room, member, channel=None, **options):
    answer = (await member.slash(channel or room.channel, "history", **options)).response
    assert answer.ephemeral
    return answer


def numbers(message):
    return [int(number) for number in re.findall(r"match (\d+)", text(message))]


async def pick(member, message, label):
    [(menu, value)] = [
        (select["custom_id"], option["value"])
        for select in selects_of(seen(message))
        for option in select["options"]
        if option["label"].endswith(label)
    ]
    return await member.select(message, [value], custom_id=menu)


def labels(message):
    return reading.labels(seen(message))


async def assert_the_counts_are_right(room):
    key = "people, guild_id, audience, game, outcome"
    counts = await room.rows(f"SELECT {key}, games FROM history_counts")
    listed = Counter(await room.rows(f"SELECT {key} FROM history"))
    assert {row[:-1]: row[-1] for row in counts} == listed
    assert not await room.rows(
        "SELECT 1 FROM history WHERE match_id NOT IN (SELECT id FROM matches)"
    )
