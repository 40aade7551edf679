"""Simulated players tap faster than people, so the bot takes some of their taps for double taps."""

from bot.demo.loopback.components import ROW
from bot.ui.double_taps import Shown, Touch

_ACKNOWLEDGED = 6


def touch_on(message, custom_id):
    rows = [
        [Shown(part.get("label") or "", part.get("custom_id", "")) for part in row["components"]]
        for row in message["components"]
        if row["type"] == ROW
    ]
    return Touch.on(int(message["id"]), rows, custom_id)


class Fingers:
    def __init__(self):
        self._latest = {}

    def was_ignored(self, tap):
        """Whether this answered tap was on the spot of its player's last, and changed nothing."""
        touch = touch_on(tap.payload["message"], tap.payload["data"]["custom_id"])
        first, self._latest[tap.user_id] = self._latest.get(tap.user_id), touch
        is_on_the_spot = touch and first and touch.button != first.button and touch.is_under(first)
        return bool(is_on_the_spot) and tap.kind == _ACKNOWLEDGED and tap.took < 1
