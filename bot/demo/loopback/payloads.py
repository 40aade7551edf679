"""The JSON objects that the loopback Discord hands out."""

from typing import Any

Json = dict[str, Any]

APP_ID = 900
GUILD = 1 << 22
VIEW, SEND, ATTACH, OPEN_THREADS, SEND_IN_THREADS = (1 << n for n in (10, 11, 15, 35, 38))
MEMBER_RIGHTS = VIEW | SEND | ATTACH | OPEN_THREADS | SEND_IN_THREADS
MANAGER_RIGHTS = MEMBER_RIGHTS | 1 << 5 | 1 << 13  # Manage Server and Manage Messages
TEXT, ANNOUNCEMENTS = 0, 5
THREAD_TYPES = {TEXT: 11, ANNOUNCEMENTS: 10}
EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
LARGEST_UPLOAD = 10 << 20
DEFAULT_LOCALE = "en-US"
_LONG_AGO = "2024-01-01T00:00:00+00:00"


def user(user_id: int, name: str | None = None) -> Json:
    name = name or ("gamenight" if user_id == APP_ID else f"user{user_id}")
    fields = {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None}
    return fields | {"bot": user_id == APP_ID}


def member(user_id: int, name: str | None = None, manages: bool = False) -> Json:
    fields = {"user": user(user_id, name), "roles": [], "joined_at": _LONG_AGO, "flags": 0}
    return fields | {"permissions": str(MANAGER_RIGHTS if manages else MEMBER_RIGHTS)}


def application() -> Json:
    return {
        "id": str(APP_ID),
        "name": "gamenight",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(1),
        "verify_key": "",
        "flags": 0,
        "integration_types_config": {"0": {}, "1": {}},
    }


def guild(guild_id: int, locale: str = DEFAULT_LOCALE) -> Json:
    fields = {"id": str(guild_id), "name": "server", "member_count": 1, "roles": [], "channels": []}
    return fields | {"preferred_locale": locale}


def channel(channel_id: int, guild_id: int, kind: int = TEXT) -> Json:
    if not guild_id:
        return {"id": str(channel_id), "type": 3, "name": "chat", "owner_id": "1", "recipients": []}
    return {"id": str(channel_id), "type": kind, "name": "games", "position": 0} | {
        "guild_id": str(guild_id),
        "permission_overwrites": [],
    }


def thread(thread_id: int, parent_id: int, guild_id: int, name: str, kind: int) -> Json:
    metadata = {"archived": False, "auto_archive_duration": 1440, "archive_timestamp": _LONG_AGO}
    return channel(thread_id, guild_id) | {
        "type": kind,
        "name": name,
        "parent_id": str(parent_id),
        "owner_id": str(APP_ID),
        "message_count": 0,
        "member_count": 0,
        "thread_metadata": metadata,
    }


def message(message_id: int, channel_id: int) -> Json:
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "author": user(APP_ID),
        "content": "",
        "components": [],
        "attachments": [],
        "embeds": [],
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
        "type": 0,
        "flags": 0,
        "timestamp": _LONG_AGO,
        "edited_timestamp": None,
    }


def emoji(emoji_id: int, name: str) -> Json:
    fields = {"id": str(emoji_id), "name": name, "roles": [], "user": user(APP_ID)}
    return fields | {"require_colons": True, "managed": False, "animated": False}


def interaction(
    interaction_id: int,
    sender: Json,
    place: Json,
    kind: int,
    data: Json,
    rights: int,
    installer: int | None,
) -> Json:
    """From a member in a channel. `installer` is whoever has the app if the server has not."""
    fields = {
        "id": str(interaction_id),
        "application_id": str(APP_ID),
        "type": kind,
        "token": f"token{interaction_id}",
        "version": 1,
        "data": data,
        "channel": place,
        "channel_id": place["id"],
        "attachment_size_limit": LARGEST_UPLOAD,
        "app_permissions": str(rights),
    }
    owners = {"1": str(installer)} if installer else {"0": place["guild_id"]}
    fields["authorizing_integration_owners"] = owners
    if "guild_id" not in place:
        return fields | {"user": sender["user"]}
    return fields | {"guild_id": place["guild_id"], "member": sender}
