"""Discord's objects, reduced to what the page needs."""

import io
from collections.abc import Iterator

from PIL import Image

from bot.demo.loopback import payloads
from bot.demo.loopback.locales import localized
from bot.demo.loopback.payloads import Json
from bot.demo.loopback.world import COMMAND, SUBCOMMAND, SUBCOMMAND_GROUP, Interaction, World

_SLASH, _IN_SERVERS, _IN_GROUP_CHATS, _USER_INSTALL = 1, 0, 2, 1
_BRANCHES = (SUBCOMMAND, SUBCOMMAND_GROUP)


def commands_view(commands: list[Json], locale: str) -> list[Json]:
    """One entry for each thing that can be sent, with where and by whom."""
    found = []
    for command in commands:
        if command.get("type", _SLASH) != _SLASH:
            continue
        contexts = command.get("contexts") or (_IN_SERVERS, _IN_GROUP_CHATS)
        installs = command.get("integration_types") or ()
        needs = int(command.get("default_member_permissions") or 0)
        reach = {
            "inServer": _IN_SERVERS in contexts,
            "inGroup": _IN_GROUP_CHATS in contexts and _USER_INSTALL in installs,
            "forManagers": bool(needs & ~payloads.MEMBER_RIGHTS),
        }
        found += [leaf | reach for leaf in _leaves(command, command["name"], locale)]
    return found


def _leaves(command: Json, name: str, locale: str) -> Iterator[Json]:
    options = command.get("options", [])
    if options and options[0]["type"] in _BRANCHES:
        for branch in options:
            yield from _leaves(branch, f"{name} {branch['name']}", locale)
    else:
        yield {
            "name": name,
            "description": localized(command, "description", locale),
            "options": [_option_view(option, locale) for option in options],
        }


def _option_view(option: Json, locale: str) -> Json:
    choices = [
        {"name": localized(each, "name", locale), "english": each["name"], "value": each["value"]}
        for each in option.get("choices") or ()
    ]
    view = {key: value for key, value in option.items() if not key.endswith("_localizations")}
    return view | {"description": localized(option, "description", locale), "choices": choices}


def channel_view(channel: Json) -> Json:
    kind = "thread" if "parent_id" in channel else "text" if "guild_id" in channel else "group"
    return {
        "id": channel["id"],
        "name": channel["name"],
        "kind": kind,
        "parent": channel.get("parent_id"),
        "archived": channel.get("thread_metadata", {}).get("archived", False),
    }


def origin_view(message: Json, cause: Interaction | None) -> Json:
    """What is settled when a message is sent. An edit, for one, pings nobody."""
    return {
        "pings": [user["id"] for user in message["mentions"]],
        "askedBy": str(cause.user_id) if cause else None,
        "command": _command_name(cause.payload) if cause else None,
        "private": bool(message["flags"] & payloads.EPHEMERAL),
    }


def _command_name(interaction: Json) -> str | None:
    if interaction["type"] != COMMAND:
        return None
    level = interaction["data"]
    words = [level["name"]]
    while level["options"] and level["options"][0]["type"] in _BRANCHES:
        level = level["options"][0]
        words.append(level["name"])
    return " ".join(words)


def body_view(message: Json, world: World) -> Json:
    return {
        "content": message["content"],
        "components": message["components"],
        "mentions": [user["id"] for user in message["mentions"]],
        "files": [_file_view(file, world.files[file["id"]]) for file in world.files_of(message)],
        "thinking": bool(message["flags"] & payloads.LOADING),
        "v2": bool(message["flags"] & payloads.COMPONENTS_V2),
    }


def _file_view(attachment: Json, data: bytes) -> Json:
    """A picture comes with its size, so that the page can leave room for it."""
    view = {key: attachment.get(key) for key in ("id", "filename", "size", "description")}
    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "GIF", "JPEG", "WEBP")) as picture:
            return view | {"width": picture.width, "height": picture.height}
    except OSError:
        return view
