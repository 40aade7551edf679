"""What a send or an edit makes of a message, under the rules of Components V2."""

from collections.abc import Container

from bot.demo.loopback.components import CLASSIC, components_of, custom_emojis, files_named
from bot.demo.loopback.payloads import COMPONENTS_V2, LOADING, Json
from bot.demo.loopback.refusals import INVALID_FORM, Malformed, Refused


def edited(message: Json, body: Json, emoji_ids: Container[str]) -> Json:
    """The message as it would be after `body`. The message itself stays as it is."""
    after = dict(message)
    for key in ("components", "attachments"):
        after[key] = body.get(key, message[key]) or []
    after["content"] = body.get("content", message["content"]) or ""
    if "allowed_mentions" in body:
        after["allowed_mentions"] = body["allowed_mentions"]
    after["flags"] = message["flags"] & ~LOADING | (body.get("flags") or 0) & COMPONENTS_V2
    after["attachments"] = [_attachment(message, named) for named in after["attachments"]]
    components = components_of(after)
    if after["flags"] & COMPONENTS_V2:
        _check_v2(message, body)
        after["attachments"] = _shown(after["attachments"], set(files_named(components)))
    elif any(component["type"] not in CLASSIC for component in components):
        raise Malformed("these components need the Components V2 flag")
    if any(emoji_id not in emoji_ids for emoji_id in custom_emojis(components)):
        # Not malformed: the app's owner can delete an emoji at any time.
        raise Refused(400, INVALID_FORM, why="Invalid emoji")
    return after


def _attachment(message: Json, named: Json) -> Json:
    """An edit keeps a file by its id, whatever else it says of it. An upload is new."""
    files: list[Json] = message["attachments"]
    for kept in files:
        if kept["id"] == str(named["id"]):
            return kept
    if "url" not in named:
        raise Malformed(f"the message has no attachment {named['id']}")
    return named


def _check_v2(message: Json, body: Json) -> None:
    if body.get("content") or body.get("embeds"):
        raise Malformed("a Components V2 message has no content and no embeds")
    if message["flags"] & COMPONENTS_V2:
        if "components" in body and not (body.get("flags") or 0) & COMPONENTS_V2:
            raise Malformed("a Components V2 message cannot become a classic one")
    elif message["content"] and not ("content" in body and body.get("embeds") == []):
        raise Malformed("converting to Components V2 needs `content: null` and `embeds: []`")


def _shown(attachments: list[Json], names: set[str]) -> list[Json]:
    if missing := names - {file["filename"] for file in attachments}:
        raise Malformed(f"no such attachment: {', '.join(sorted(missing))}")
    return [file for file in attachments if file["filename"] in names]
