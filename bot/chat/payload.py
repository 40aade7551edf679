"""A screen as the arguments of discord.py's send and edit calls."""

import io
from collections.abc import Sequence
from typing import Any

import aiohttp
import discord

from bot.boards.screen import Button, Screen

SEND_FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
_NO_PINGS = discord.AllowedMentions.none()


class _Buttons(discord.ui.View):
    """Buttons that discord.py sends but does not track: taps are routed by `custom_id` alone.

    Its own dispatch rebuilds the message's view on each tap, and silently drops a tap whose
    button has since left the message, which is what the second half of a double tap is.
    """

    def __init__(self, rows: Sequence[Sequence[Button]]) -> None:
        super().__init__(timeout=None)
        self._rows = rows

    def is_finished(self) -> bool:
        return True

    def to_components(self) -> list[dict[str, Any]]:
        return [{"type": 1, "components": [_component(b) for b in row]} for row in self._rows]


def _component(button: Button) -> dict[str, Any]:
    return {
        "type": 2,
        "style": int(button.style),
        "label": button.label,
        "custom_id": button.custom_id,
        "disabled": button.disabled,
    }


def _body(screen: Screen) -> dict[str, Any]:
    return {"content": screen.text, "view": _Buttons(screen.rows)}


def _files(screen: Screen) -> list[discord.File]:
    if (file := screen.file) is None:
        return []
    return [discord.File(io.BytesIO(file.data), file.name, description=file.description)]


def for_edit(screen: Screen, kept: Sequence[discord.Attachment] = ()) -> dict[str, Any]:
    """Attachments are always named, since Discord may delete those that an update leaves out."""
    files = [*kept] if screen.keeps_file else _files(screen)
    return _body(screen) | {"allowed_mentions": _NO_PINGS, "attachments": files}


def for_send(screen: Screen) -> dict[str, Any]:
    users = [discord.Object(user) for user in screen.pings]
    mentions = discord.AllowedMentions(
        everyone=False, roles=False, replied_user=False, users=users or False
    )
    files = {"files": _files(screen)} if screen.file else {}
    return _body(screen) | {"allowed_mentions": mentions} | files
