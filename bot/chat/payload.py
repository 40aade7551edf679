"""A screen as the arguments of discord.py's send and edit calls."""

import io
import re
from collections.abc import Sequence
from typing import Any

import discord
import yarl

from bot.chat.internals import KeptFile
from bot.chat.views import view_of
from bot.ui.screen import Screen

_MOST_ALLOWED = 100


def named_in(screen: Screen) -> list[int]:
    return list(dict.fromkeys(int(user) for user in re.findall(r"<@(\d+)>", screen.text)))


def for_send(screen: Screen, allowed: Sequence[int]) -> dict[str, Any]:
    """Those of the `allowed` who can see the message are pinged."""
    file = _upload(screen)
    return _body(screen, file, allowed) | ({"file": file} if file else {})


def for_edit(
    screen: Screen, message: discord.Message | None = None, allowed: Sequence[int] | None = None
) -> dict[str, Any]:
    """`message` has the file to keep. By default, everyone whom the screen names is allowed."""
    file = file_of(message) if screen.keeps_file else _upload(screen)
    edit = _body(screen, file, named_in(screen) if allowed is None else allowed)
    # Always named, since Discord may delete the attachments that an update leaves out.
    edit["attachments"] = [file] if file else []
    return edit | {"embeds": []} if screen.roomy else edit


def file_of(message: discord.Message | None) -> KeptFile | None:
    """A screen has at most one. In Components V2, it is found only in the gallery."""
    if message is None:
        return None
    galleries = (c for c in message.components if isinstance(c, discord.MediaGalleryComponent))
    for item in (item for gallery in galleries for item in gallery.items):
        if file_id := item.media.attachment_id:
            return KeptFile(file_id, yarl.URL(item.media.url).name, item.description)
    return next((KeptFile(f.id, f.filename, f.description) for f in message.attachments), None)


def _upload(screen: Screen) -> discord.File | None:
    if (file := screen.file) is None:
        return None
    return discord.File(io.BytesIO(file.data), file.name, description=file.description)


def _body(
    screen: Screen, file: discord.File | KeptFile | None, allowed: Sequence[int]
) -> dict[str, Any]:
    users = [discord.Object(user) for user in allowed[:_MOST_ALLOWED]]
    return {
        "content": None if screen.roomy else screen.text,
        "view": view_of(screen, file),
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, roles=False, replied_user=False, users=users
        ),
    }
