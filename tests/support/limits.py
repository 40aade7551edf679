"""Discord's limits, which neither simulator would otherwise enforce in full."""

import re

PHONE_COLUMNS = 30
EMOJI = re.compile("[\U0001f300-\U0001faff\u2b1b\u2b1c\u2b55\u274c]")


def buttons_of(message):
    return [button for row in message.get("components") or [] for button in row["components"]]


def check_message(body):
    content, rows = body.get("content") or "", body.get("components") or []
    assert 0 < len(content) <= 2000, content
    assert len(EMOJI.findall(content)) < 99
    for block in re.findall(r"```\n(.*?)\n```", content, re.DOTALL):
        assert max(map(len, block.splitlines())) <= PHONE_COLUMNS, block
    assert not re.search(r"```.", content), "text on the line of a code fence"
    assert len(rows) <= 5
    assert all(1 <= len(row["components"]) <= 5 for row in rows)
    ids = [button["custom_id"] for button in buttons_of(body)]
    assert len(ids) == len(set(ids)), ids
    assert all(len(custom_id) <= 100 for custom_id in ids)
    assert all(1 <= len(button["label"]) <= 80 for button in buttons_of(body))
    assert body["allowed_mentions"]["parse"] == []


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
    elif body and "content" in body:
        check_message(body)
