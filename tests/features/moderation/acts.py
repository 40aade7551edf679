"""What members and moderators do in these tests."""

from harness import reading
from harness.room import private, seen, text

BANNED, UNAVAILABLE = "You are banned", "seat is not available"


async def block(room, blocker, member):
    return await blocker.slash(room.channel, "block", user=member)


async def ban(room, member, by=None, **options):
    result = await (by or room.mod).slash(room.channel, "moderate ban", user=member, **options)
    await room.wait(0)
    return result


async def annul(room, table, by=None):
    """Gives the refusal, or else the answer to a yes."""
    by = by or room.mod
    result = await by.slash(room.channel, "moderate annul", match=table.number)
    if "Yes, annul" in labels(result.response):
        await by.click(result.response, label="Yes, annul")
    await room.wait(0)
    return private(result)


async def forget(room, member):
    question = (await member.slash(room.channel, "forget-me")).response
    await member.click(question, label="Yes, forget me")


async def log(room):
    return (await room.mod.slash(room.channel, "moderate log")).response


async def deeds(room):
    """The log, the oldest first, with names for mentions."""
    shown = text(await log(room))
    for person in room.people.values():
        shown = shown.replace(person.mention, person.name)
    return [line.partition(" · ")[2] for line in shown.splitlines()[:0:-1]]


async def won_by(room, winner, loser):
    table = await room.start("tictactoe", host=winner, guest=loser)
    await table.type_moves("1 4")
    await table.resign(loser)
    return table


async def table_of(room, host, *guests, players=3):
    table = await room.open("dots", host=host, players=players)
    for guest in guests:
        await table.press(guest, "Join")
    return table


async def seated(table):
    return [*map(table.room.people.get, (await table.stored()).seats.people.values())]


async def ask_for_alerts(room, member):
    door = (await member.slash(room.channel, "play")).response
    await member.click(door, label="Mancala")
    await member.click(door, label="Tell me when someone wants to play")
    return door


def labels(message):
    return reading.labels(seen(message))


async def all_move(table):
    while not (await table.stored()).seats.all_have_moved:
        await table.type_moves((await table.stored()).state.legal_moves()[0])
