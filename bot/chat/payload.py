"""A screen as the arguments of discord.py's send and edit calls."""

import io
from collections.abc import Sequence
from typing import Any

import aiohttp
import discord

from bot.ui.outlets import Undeliverable
from bot.ui.screen import Button, Menu, PeopleMenu, Screen

SEND_FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
_UNKNOWN_CHANNEL = 10003
_UPDATE, _COMPONENTS_V2 = 7, 1 << 15
_NO_PINGS = discord.AllowedMentions.none()


class delivering:
    """Turns all the ways in which a request to Discord can fail into `Undeliverable`."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        if isinstance(error, SEND_FAILURES):
            gone = isinstance(error, discord.HTTPException) and error.code == _UNKNOWN_CHANNEL
            forbidden = isinstance(error, discord.Forbidden)
            reason = str(error) or type(error).__name__
            raise Undeliverable(reason, for_good=gone, forbidden=forbidden) from error


class _Components(discord.ui.View):
    """What discord.py sends but does not track: taps are routed by `custom_id` alone.

    Its own dispatch rebuilds the message's view on each tap, and silently drops a tap whose
    button has since left the message, which is what the second half of a double tap is.
    """

    def __init__(self, screen: Screen, picture: dict[str, Any] | None) -> None:
        super().__init__(timeout=None)
        self._screen = screen
        self._picture = picture

    def is_finished(self) -> bool:
        return True

    def has_components_v2(self) -> bool:
        return self._screen.roomy

    def to_components(self) -> list[dict[str, Any]]:
        return _components(self._screen, self._picture)


def _components(screen: Screen, picture: dict[str, Any] | None) -> list[dict[str, Any]]:
    rows: list[dict[str, Any]] = [
        {"type": 1, "components": [_menu(r)] if isinstance(r, Menu) else [*map(_button, r)]}
        for r in screen.rows
    ]
    if not screen.roomy:
        return rows
    gallery = [{"type": 12, "items": [picture]}] if picture else []
    return [{"type": 10, "content": screen.text}, *gallery, *rows]


def _menu(menu: Menu) -> dict[str, Any]:
    if isinstance(menu, PeopleMenu):
        return {
            "type": discord.ComponentType.user_select.value,
            "custom_id": menu.custom_id,
            "placeholder": menu.placeholder,
            "disabled": not menu.options,
        }
    options = [
        {"label": label, "value": value} | ({"description": about} if about else {})
        for label, value, about in menu.options
    ]
    return {
        "type": 3,
        "custom_id": menu.custom_id,
        "placeholder": menu.placeholder,
        "options": options or [{"label": "…", "value": "-"}],
        "disabled": not options,
    }


def _button(button: Button) -> dict[str, Any]:
    return {
        "type": 2,
        "style": int(button.style),
        "label": button.label,
        "custom_id": button.custom_id,
        "disabled": button.disabled,
    }


def _body(screen: Screen, files: Sequence[discord.File | discord.Attachment]) -> dict[str, Any]:
    picture = None
    for file in files:
        picture = {
            "media": {"url": f"attachment://{file.filename}"},
            "description": file.description,
        }
    return {"content": None if screen.roomy else screen.text, "view": _Components(screen, picture)}


def _files(screen: Screen) -> list[discord.File]:
    if (file := screen.file) is None:
        return []
    return [discord.File(io.BytesIO(file.data), file.name, description=file.description)]


def for_edit(screen: Screen, kept: Sequence[discord.Attachment] = ()) -> dict[str, Any]:
    """Attachments are always named, since Discord may delete those that an update leaves out."""
    files: Sequence[discord.File | discord.Attachment] = (
        kept if screen.keeps_file else _files(screen)
    )
    edit = _body(screen, files) | {"allowed_mentions": _NO_PINGS, "attachments": files}
    return edit | {"embeds": []} if screen.roomy else edit


def as_update(screen: Screen) -> dict[str, Any]:
    """The whole answer to a tap, for a screen with no file."""
    data: dict[str, Any] = {
        "content": screen.text,
        "components": _components(screen, None),
        "attachments": [],
        "allowed_mentions": {"parse": []},
    }
    if screen.roomy:
        data |= {"content": None, "embeds": [], "flags": _COMPONENTS_V2}
    return {"type": _UPDATE, "data": data}


def for_send(screen: Screen) -> dict[str, Any]:
    users = [discord.Object(user) for user in screen.pings]
    mentions = discord.AllowedMentions(
        everyone=False, roles=False, replied_user=False, users=users or False
    )
    files = _files(screen)
    return (
        _body(screen, files) | {"allowed_mentions": mentions} | ({"files": files} if files else {})
    )
