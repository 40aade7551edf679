"""A private message that changes as it is tapped."""

from harness import reading
from harness.room import private, seen, text


class Private:
    def __init__(self, room, user, result, channel=None):
        private(result)
        self.room, self.user, self.id = room, user, result.response.id
        self.channel = channel or room.channel

    @classmethod
    async def of(cls, room, command, user=None, **options):
        user = user or room.ada
        return cls(room, user, await user.slash(room.channel, command, **options))

    @property
    def message(self):
        return next(m for m in self.channel.history(viewer=self.user) if m.id == self.id)

    @property
    def text(self):
        return text(self.message)

    @property
    def labels(self):
        return reading.labels(seen(self.message))

    async def press(self, label):
        return await self.user.click(self.message, label=label)

    async def pick(self, label):
        custom_id, values = reading.menu_of(seen(self.message))
        return await self.user.select(self.message, [values[label]], custom_id=custom_id)
