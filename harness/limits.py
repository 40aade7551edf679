"""Discord's limits, which neither simulator would otherwise enforce in full."""

import re

import regex

from bot.demo.loopback import components as kinds
from bot.demo.loopback.components import components_of, text_of
from bot.demo.loopback.payloads import COMPONENTS_V2

PHONE_COLUMNS = 30
EMOJI = re.compile("[\U0001f300-\U0001faff\u2b1b\u2b1c\u2b55\u274c]|<a?:\\w+:\\d+>")
_ONE_EMOJI = regex.compile(r"(?=[#*0-9]\ufe0f?\u20e3|(?![#*0-9])\p{Emoji})\X")
_LINK = 5
_IN_A_CONTAINER = {
    kinds.ROW,
    kinds.SECTION,
    kinds.TEXT_DISPLAY,
    kinds.GALLERY,
    kinds.FILE,
    kinds.SEPARATOR,
}


def buttons_of(message):
    return [part for part in components_of(message) if part["type"] == kinds.BUTTON]


def selects_of(message):
    return [part for part in components_of(message) if part["type"] == kinds.SELECT]


def check_message(body):
    text = text_of(body)
    if _is_v2(body):
        assert not body.get("content") and not body.get("embeds"), "content in a V2 message"
        assert 1 <= len(components_of(body)) <= 40, "V2 takes 1 to 40 components"
        assert _types_in(body) <= _IN_A_CONTAINER | {kinds.CONTAINER}
        displays = (part for part in components_of(body) if part["type"] == kinds.TEXT_DISPLAY)
        assert sum(len(display["content"]) for display in displays) <= 4000, text
    else:
        assert 0 < len(body.get("content") or "") <= 2000, text
        _check_classic_rows(body)
    assert len(EMOJI.findall(text)) < 99
    for block in re.findall(r"```\n(.*?)\n```", text, re.DOTALL):
        assert max(map(len, block.splitlines())) <= PHONE_COLUMNS, block
    assert not re.search(r"```.", text), "text on the line of a code fence"
    _check_components(body)
    assert body["allowed_mentions"]["parse"] == []


def _is_v2(body):
    return (body.get("flags") or 0) & COMPONENTS_V2


def _types_in(parent):
    return {child["type"] for child in parent.get("components") or []}


def _check_classic_rows(body):
    assert len(body.get("components") or []) <= 5
    assert _types_in(body) <= {kinds.ROW}, "these components need the V2 flag"


def _check_components(body):
    parts = components_of(body)
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(ids) == len(set(ids)), ids
    assert all(1 <= len(custom_id) <= 100 for custom_id in ids)
    for part in parts:
        match part["type"]:
            case kinds.BUTTON:
                _check_button(part)
            case kinds.SELECT:
                _check_select(part)
            case kinds.USER_SELECT | kinds.ROLE_SELECT:
                assert "options" not in part and len(part.get("placeholder") or "") <= 150
            case kinds.ROW:
                most = 5 if _types_in(part) == {kinds.BUTTON} else 1
                assert 1 <= len(part["components"]) <= most, "a row is 1 to 5 buttons, or a select"
                assert _types_in(part) <= set(kinds.CLASSIC) - {kinds.ROW}
            case kinds.TEXT_DISPLAY:
                assert part["content"].strip(), "an empty text display"
            case kinds.SECTION:
                assert 1 <= len(part["components"]) <= 3
                assert _types_in(part) == {kinds.TEXT_DISPLAY}
                assert part.get("accessory", {}).get("type") in (kinds.BUTTON, kinds.THUMBNAIL)
            case kinds.CONTAINER:
                assert part["components"] and _types_in(part) <= _IN_A_CONTAINER
            case kinds.GALLERY:
                assert 1 <= len(part["items"]) <= 10
                assert all(len(item.get("description") or "") <= 1024 for item in part["items"])
            case kinds.FILE:
                assert part["file"]["url"].startswith(kinds.ATTACHED)


def _check_button(button):
    assert button.get("label") or button.get("emoji"), "a button with neither label nor emoji"
    assert button.get("label") is None or 1 <= len(button["label"]) <= 80
    is_link = button["style"] == _LINK
    assert ("url" in button, "custom_id" in button) == (is_link, not is_link), button
    assert len(button.get("url", "")) <= 512
    _check_emoji(button)


def _check_select(select):
    options = select["options"]
    assert 1 <= len(options) <= 25, "a select has 1 to 25 options"
    assert len({option["value"] for option in options}) == len(options), "a value twice"
    assert len(select.get("placeholder") or "") <= 150
    assert select.get("min_values", 1) <= select.get("max_values", 1) <= len(options)
    assert sum(bool(option.get("default")) for option in options) <= select.get("max_values", 1)
    for option in options:
        assert 1 <= len(option["label"]) <= 100 and 1 <= len(option["value"]) <= 100
        assert len(option.get("description") or "") <= 100
        _check_emoji(option)


def _check_emoji(holder):
    if (emoji := holder.get("emoji")) and not emoji.get("id"):
        assert _ONE_EMOJI.fullmatch(emoji["name"]), f"not an emoji: {emoji['name']}"


def check_command(command):
    assert re.fullmatch(r"[a-z0-9_-]{1,32}", command["name"]), command["name"]
    assert 3 < len(command["description"]) <= 100, command["name"]
    assert len(command.get("choices", [])) <= 25
    assert len(command.get("options", [])) <= 25
    for option in command.get("options", []):
        check_command(option)


def check_request(path, body):
    """Check any request that carries a message, suggestions or commands."""
    if path.endswith("/commands"):
        for command in body or ():
            check_command(command)
    elif path.endswith("/callback"):
        if body["type"] in (4, 7):
            check_message(body["data"])
        elif body["type"] == 8:
            choices = body["data"]["choices"]
            assert len(choices) <= 25
            assert all(len(choice["name"]) <= 100 for choice in choices)
    elif body and ("content" in body or _is_v2(body)):
        check_message(body)
    elif body and "components" in body:
        _check_classic_rows(body)
        _check_components(body)
