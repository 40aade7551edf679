import pytest

from harness.room import Table, private


class VoteTable(Table):
    async def vote(self, member, move):
        return private(await member.slash(self.channel, "move", move=move, match=self.number))

    async def play(self, member, move):
        """One member's vote decides the turn."""
        assert "is counted" in await self.vote(member, move)
        await self.room.wait(15)


@pytest.fixture
def start():
    async def start(room, game, level=None, host=None, channel=None, seconds=15):
        channel = channel or room.channel
        options = {"vs-ai": level, "seconds": seconds}
        given = {name: value for name, value in options.items() if value}
        result = await (host or room.ada).slash(channel, "vote", game=game, **given)
        assert not result.response.ephemeral, result.response.content
        await room.wait(0)
        table = VoteTable(room, result.response, channel)
        if not level:
            await table.press(room.ada, "Team 1")
            await table.press(room.bob, "Team 2")
        return table

    return start
