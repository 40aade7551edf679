"""The baseline: a discord.py bot that answers every click with one ready-made board."""

import json
import os
import sys
from pathlib import Path

sys.modules["orjson"] = None  # discord.py would pick it up, and it does not come with it.

import discord  # noqa: E402
import yarl  # noqa: E402


class Bare(discord.Client):
    def __init__(self, board):
        super().__init__(intents=discord.Intents(guilds=True), max_messages=None)
        self.board = board

    async def setup_hook(self):
        self.view = discord.ui.View(timeout=None)
        for row, buttons in enumerate(self.board["components"]):
            for button in buttons["components"]:
                style = discord.ButtonStyle(button["style"])
                self.view.add_item(
                    discord.ui.Button(
                        style=style, label=button["label"], custom_id=button["custom_id"], row=row
                    )
                )
        self.view.stop()  # So that the library does not spend time on tracking it.

    async def on_interaction(self, interaction):
        await interaction.response.edit_message(
            content=self.board["content"],
            view=self.view,
            allowed_mentions=discord.AllowedMentions.none(),
        )


if __name__ == "__main__":
    discord.http.Route.BASE = os.environ["GAMENIGHT_API_URL"]
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["GAMENIGHT_GATEWAY_URL"])
    bare, token = Bare(json.loads(Path(sys.argv[1]).read_text())), os.environ["DISCORD_TOKEN"]
    bare.run(token)
