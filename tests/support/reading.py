"""What a player can tell from looking at a message."""

import re

from tests.support.limits import buttons_of

BLUE = 1


def labels(message):
    return [button["label"] for button in buttons_of(message) if not button.get("disabled")]


def move_buttons(message):
    return [b for b in buttons_of(message) if b["style"] == BLUE and not b.get("disabled")]


def on_turn(message):
    """The id of the person whom the board asks to move, if any."""
    found = re.search(r"<@(\d+)> to move", message["content"])
    return int(found[1]) if found else None


def is_over(message):
    return bool(re.search(r" wins:|\*\*Draw\*\*", message["content"]))


def match_number(message):
    return int(re.search(r"match (\d+)", message["content"])[1])


def start_command(game, opponent=None, level=None):
    """The name and options of the command that starts a game."""
    if game == "tictactoe":
        if level:
            return "tictactoe vs-ai", {"level": level}
        return "tictactoe vs-player", {"opponent": opponent} if opponent else {}
    return game, {"vs-ai": level} if level else {"opponent": opponent} if opponent else {}
