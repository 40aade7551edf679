"""A tournament in the simcord room, as its entrants see it."""

import re

from harness import reading
from harness.room import seen


class Event:
    def __init__(self, room):
        self.room = room

    @classmethod
    async def create(cls, room, game, people, levels=(), host=None, **options):
        """Unless another does, the first of the people hosts it."""
        event, host = cls(room), host or people[0]
        await host.slash(room.channel, "tournament create", game=game, **options)
        for person in people:
            await event.press(person, "Join")
        picker = levels and (await event.press(host, "Add AI")).response
        for level in levels:
            await host.click(picker, label=f"{level.capitalize()} AI")
        await event.settle()
        return event

    @classmethod
    async def start(cls, room, game, people, levels=(), host=None, **options):
        event = await cls.create(room, game, people, levels, host, **options)
        await event.press(host or people[0], "Start")
        await event.settle()
        return event

    @property
    def message(self):
        return [m for m in self.room.said("· tournament") if "has ended" not in m.content][-1]

    @property
    def text(self):
        return self.message.content

    @property
    def labels(self):
        return reading.labels(seen(self.message))

    @property
    def points(self):
        """Each entrant's points, in the order of the table."""
        return {
            name: int(points) for name, points in re.findall(r"\d` (.*?) · \*\*(\d+)", self.text)
        }

    async def press(self, user, label):
        return await user.click(self.message, label=label)

    async def confirm(self, user, command, label, /, **options):
        """Run a subcommand that asks first, and give what it says in the end."""
        asked = await user.slash(self.room.channel, f"tournament {command}", **options)
        answer = await user.click(asked.response, label=label)
        await self.settle()
        return answer.response.content

    async def win(self, prefer):
        """Each game under way goes to whoever comes first in `prefer`, once both have moved."""
        for table in self.tables():
            await table.until_both_have_moved()
            players = (await table.stored()).seats.people.values()
            await table.resign(max((self.room.people[p] for p in players), key=prefer.index))
        await self.settle()

    async def draw(self):
        """Each game under way is agreed drawn, once both have moved."""
        for table in self.tables():
            await table.until_both_have_moved()
            first, second = map(self.room.people.get, (await table.stored()).seats.people.values())
            await table.press(first, "Offer draw")
            await table.press(second, "Accept draw")
        await self.settle()

    async def settle(self):
        for _ in range(3):
            await self.room.wait(0.01)

    async def table_of(self, person, is_theirs=True):
        for table in self.tables():
            if (person.id in (await table.stored()).seats.people.values()) is is_theirs:
                return table
        raise LookupError(person)

    def tables(self):
        """The boards that wait for a person."""
        return [
            self.room.table_of(message, channel)
            for channel in (self.room.channel, *self.room.channel.threads)
            for message in self.room.said("Part of tournament", channel)
            if "Resign" in reading.labels(seen(message))
        ]

    async def play_out(self):
        await self.settle()
        while "My game" in self.labels:
            for table in self.tables():
                await table.play_out()
            await self.settle()
