"""Carries out what a visitor does on the page."""

import base64

from bot.demo.loopback.payloads import Json
from bot.demo.loopback.world import Interaction, World
from bot.demo.scene import PEOPLE, Scene
from bot.demo.side_by_side import links_for_two

_ANSWER_WITHIN = 3


async def perform(scene: Scene, action: Json) -> Json:
    """Says whether it worked, which for an interaction means that the bot answered in time."""
    try:
        if action["do"] == "side-by-side":
            ada, bob, *_others = PEOPLE
            links = await links_for_two(scene.discord, int(action["channel"]), ada, bob)
            return {"ok": True, "links": links}
        interaction = await _start(scene, action)
        if interaction is None:
            return {"ok": True}
        await interaction.answer(_ANSWER_WITHIN)
    except (TimeoutError, LookupError, TypeError, ValueError):
        return {"ok": False}
    return {"ok": True, "choices": interaction.choices}


async def _start(scene: Scene, action: Json) -> Interaction | None:
    discord, person, channel = scene.discord, int(action["person"]), int(action["channel"])
    if person not in PEOPLE or channel not in discord.channels:
        raise LookupError("no such person or channel")
    match action:
        case {"do": "say", "text": str(text)}:
            scene.say(person, channel, text)
        case {"do": "dismiss", "message": str(message)}:
            scene.dismiss(person, message)
        case {"do": "speak", "locale": str(locale)}:
            await scene.speak(locale)
        case {"do": "click", "message": str(message), "customId": str(custom_id)}:
            return await discord.click(person, discord.messages[int(message)], custom_id=custom_id)
        case {"do": "select", "message": str(message), "customId": str(custom_id)}:
            values = map(str, action["values"])
            return await discord.select(person, discord.messages[int(message)], custom_id, *values)
        case {"do": "command", "name": str(name), "options": dict(options)}:
            return await discord.slash(person, channel, name, **_values(discord, options))
        case {"do": "suggest", "name": str(name), "options": dict(options)}:
            focus, others = (action["focused"], action["typed"]), _values(discord, options)
            return await discord.autocomplete(person, channel, name, *focus, **others)
        case _:
            raise ValueError("no such action")
    return None


def _values(discord: World, options: Json) -> Json:
    values = {}
    for name, value in options.items():
        match value:
            case {"id": str(snowflake)}:
                value = int(snowflake)
            case {"filename": str(filename), "base64": str(data)}:
                value = discord.upload(filename, base64.b64decode(data))
        values[name] = value
    return values
