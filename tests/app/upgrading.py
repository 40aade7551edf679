"""Today's bot, started on what a release left behind: its database, and its messages in Discord."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from harness import payloads
from harness.process import run_command
from harness.wire import ADA, Wire


class Release:
    def __init__(self, version):
        self._folder = Path(__file__).with_name("released") / version

    def read(self, name):
        return json.loads((self._folder / f"{name}.json").read_text())

    def write_database(self, file):
        with closing(sqlite3.connect(file)) as connection:
            connection.executescript((self._folder / "database.sql").read_text())

    async def upgrade(self, discord, bot):
        """Gives a wire, with the messages as `old`. PostgreSQL gets the file by `restore`."""
        self.write_database(file := bot.folder / "released.db")
        if "://" in bot.settings["GAMENIGHT_DATABASE"]:
            assert (await run_command(bot.folder, "restore", str(file), **bot.settings))[0] == 0
        else:
            file.rename(bot.settings["GAMENIGHT_DATABASE"])
        access = discord.access[discord.add_channel()]
        for channel_id, channel in self.read("channels").items():
            discord.channels[int(channel_id)], discord.access[int(channel_id)] = channel, access
        messages = {}
        for name, kept in self.read("messages").items():
            messages[name] = payloads.message(kept["id"], kept["channel_id"]) | kept
            discord.messages[int(kept["id"])] = messages[name]
        while discord.new_id() < max(discord.messages) + 100:
            pass
        discord.managers.add(ADA)
        await bot.start()
        wire = Wire(discord, bot)
        wire.old, wire.channel = messages, int(messages["mancala"]["channel_id"])
        return wire
