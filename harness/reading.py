"""What a player can tell from looking at a message."""

import re

from bot.match.screens.actions import CROWD
from harness.limits import buttons_of, selects_of, text_of


def labels(message):
    return [button["label"] for button in buttons_of(message) if not button.get("disabled")]


def links(message):
    """The addresses that its link buttons open, by label."""
    return {button["label"]: button["url"] for button in buttons_of(message) if "url" in button}


def move_buttons(message):
    """Those that make a move, or are a step towards one."""
    usable = (b for b in buttons_of(message) if not b.get("disabled") and "url" not in b)
    return [button for button in usable if button["custom_id"].split(":")[1] in ("move", "pick")]


def vote_buttons(message):
    usable = (b for b in buttons_of(message) if not b.get("disabled") and "url" not in b)
    return [button for button in usable if button["custom_id"].split(":")[1] == f"{CROWD}move"]


def menu_of(message):
    """The id of a board's select, and its options' values by label."""
    for select in selects_of(message):
        if not select.get("disabled"):
            return select["custom_id"], {o["label"]: o["value"] for o in select["options"]}
    return None, {}


def next_tap(message, rng):
    """The id of a random button that makes a move, or failing that of a step towards one."""
    ids = [button["custom_id"] for button in move_buttons(message)]
    return rng.choice([each for each in ids if ":move:" in each] or ids)


def on_turn(message):
    """The id of the person whom the board asks to move, if any."""
    found = re.search(r"<@(\d+)> to move", text_of(message))
    return int(found[1]) if found else None


def people(message):
    """The ids of all whom it names."""
    return {int(user) for user in re.findall(r"<@(\d+)>", text_of(message))}


def unknown_users(message, viewer=None):
    """Those whom a client that has cached nobody shows as @unknown-user."""
    return people(message) - {int(user["id"]) for user in message["mentions"]} - {viewer}


def is_over(message):
    return bool(re.search(r" wins:|share first place:|\*\*Draw\*\*", text_of(message)))


def match_number(message):
    return int(re.search(r"match (\d+)", text_of(message))[1])


def start_command(game, opponent=None, level=None):
    """The name and options of the command that starts a game."""
    if game == "tictactoe":
        if level:
            return "tictactoe vs-ai", {"level": level}
        return "tictactoe vs-player", {"opponent": opponent} if opponent else {}
    return game, {"vs-ai": level} if level else {"opponent": opponent} if opponent else {}
