"""The application's own emojis."""

import base64
import re

from bot.demo.loopback import payloads
from bot.demo.loopback.payloads import Json
from bot.demo.loopback.refusals import INVALID_FORM, Malformed, Refused

_MOST, _LARGEST = 2000, 256 << 10
_IMAGE = re.compile(r"data:image/(?:png|jpeg|gif|webp|avif);base64,([A-Za-z0-9+/=]+)")


def new_emoji(emoji_id: int, body: Json, existing: dict[str, Json]) -> tuple[Json, bytes]:
    """The emoji that a request asks for, and its picture."""
    name, image = body["name"], _IMAGE.fullmatch(body["image"])
    if not re.fullmatch(r"\w{2,32}", name, re.ASCII):
        raise Malformed("an emoji's name is 2 to 32 letters, digits or underscores")
    if not image or len(picture := base64.b64decode(image[1])) > _LARGEST:
        raise Malformed("an emoji is a picture of at most 256 KiB")
    if any(emoji["name"] == name for emoji in existing.values()):
        raise Refused(400, INVALID_FORM, why="an emoji has this name already")
    if len(existing) >= _MOST:
        raise Refused(400, 30008)
    return payloads.emoji(emoji_id, name), picture
