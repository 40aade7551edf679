"""What a send or an edit makes of a message: its mentions, its files, and Components V2."""

import copy
import re

from bot.demo.loopback.components import (
    ATTACHED,
    CLASSIC,
    components_of,
    custom_emojis,
    media_in,
    text_of,
)
from bot.demo.loopback.payloads import COMPONENTS_V2, LOADING, Json
from bot.demo.loopback.refusals import INVALID_FORM, Malformed, Refused
from bot.demo.loopback.world import World

_MOST_ALLOWED = 100


def edited(message: Json, body: Json, world: World) -> Json:
    """The message as it would be after `body`. The message itself stays as it is."""
    after, held = dict(message), world.files_of(message)
    after["components"] = body.get("components", message["components"]) or []
    after["attachments"] = [_attachment(held, f) for f in body.get("attachments", held) or ()]
    after["content"] = body.get("content", message["content"]) or ""
    after["flags"] = message["flags"] & ~LOADING | (body.get("flags") or 0) & COMPONENTS_V2
    components = components_of(after)
    if after["flags"] & COMPONENTS_V2:
        _check_v2(message, body)
        _move_files_to_components(after)
    elif any(component["type"] not in CLASSIC for component in components):
        raise Malformed("these components need the Components V2 flag")
    if any(emoji_id not in world.emojis for emoji_id in custom_emojis(components)):
        # Not malformed: the app's owner can delete an emoji at any time.
        raise Refused(400, INVALID_FORM, why="Invalid emoji")
    if ("components" if after["flags"] & COMPONENTS_V2 else "content") in body:
        after["mentions"] = [world.user(user) for user in _mentioned(text_of(after), body)]
    return after


def _mentioned(text: str, body: Json) -> list[int]:
    """Each edit of the text decides anew, whatever an earlier one allowed."""
    allowed = body.get("allowed_mentions") or {"parse": ["users"]}
    users = {int(user) for user in allowed.get("users", ())}
    if len(users) > _MOST_ALLOWED:
        raise Malformed(f"allowed_mentions lists over {_MOST_ALLOWED} users")
    named = {int(user) for user in re.findall(r"<@!?(\d+)>", text)}
    return sorted(named if "users" in allowed.get("parse", ()) else named & users)


def _attachment(held: list[Json], named: Json) -> Json:
    """An edit keeps a file by its id, whatever else it says of it. An upload is new."""
    for kept in held:
        if kept["id"] == str(named["id"]):
            return kept
    if "url" not in named:
        raise Refused(400, INVALID_FORM)  # No mistake: an edit can replace it after a tap.
    return named


def _check_v2(message: Json, body: Json) -> None:
    if body.get("content") or body.get("embeds"):
        raise Malformed("a Components V2 message has no content and no embeds")
    if message["flags"] & COMPONENTS_V2:
        if "components" in body and not (body.get("flags") or 0) & COMPONENTS_V2:
            raise Malformed("a Components V2 message cannot become a classic one")
    elif message["content"] and not ("content" in body and body.get("embeds") == []):
        raise Malformed("converting to Components V2 needs `content: null` and `embeds: []`")


def _move_files_to_components(message: Json) -> None:
    """A V2 message lists no attachments. A file's id is on the component that names it."""
    files = {ATTACHED + file["filename"]: file for file in message["attachments"]}
    message["attachments"] = []
    if any(media_in(message)):
        message["components"] = copy.deepcopy(message["components"])
    for media in media_in(message):
        if file := files.get(media["url"]):
            media.update(url=file["url"], proxy_url=file["url"], attachment_id=file["id"])
        elif media["url"].startswith(ATTACHED):
            raise Malformed(f"no such attachment: {media['url']}")
