"""A match between two of the demo's people, with a link to the bot's page for each."""

import asyncio

from bot.demo.loopback.components import components_of
from bot.demo.loopback.payloads import Json
from bot.demo.loopback.world import Interaction, World
from bot.match.screens.actions import Action
from bot.ui.tap import Tap

_PATIENCE, _BETWEEN_LOOKS = 10, 0.05


async def links_for_two(discord: World, channel: int, host: int, guest: int) -> list[str]:
    """It presses what they would: the challenge, Accept, and Open board twice."""
    async with asyncio.timeout(_PATIENCE):
        asked = await discord.slash(host, channel, "mancala", opponent=guest, first="me")
        board = await _answer_to(asked)
        await (await _press(discord, guest, board, Action.JOIN)).answer()
        links = []
        for person in (host, guest):
            answer = await _answer_to(await _press(discord, person, board, Action.OPEN_BOARD))
            links += [part["url"] for part in components_of(answer) if "url" in part]
        return links


async def _answer_to(interaction: Interaction) -> Json:
    """A slow answer is deferred, and gets its buttons later."""
    while True:
        for message in interaction.messages:
            if message["components"]:
                return message
        await asyncio.sleep(_BETWEEN_LOOKS)


async def _press(discord: World, person: int, message: Json, action: Action) -> Interaction:
    """By its action, since its label may be in any language."""
    while True:
        for part in components_of(message):
            if (tap := Tap.read(part.get("custom_id", ""))) and tap.action == action:
                return await discord.click(person, message, custom_id=part["custom_id"])
        await asyncio.sleep(_BETWEEN_LOOKS)
