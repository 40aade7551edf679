"""The Mancala board in monospaced text. Seeds travel anticlockwise.

The sides' marks end their lines, since some fonts draw them twice as wide.
"""

from collections.abc import Iterable


def _row(pits: Iterable[int]) -> str:
    return "│  │" + "│".join(f"{seeds or '':>2}" for seeds in pits) + "│  │"


def draw(bottom: tuple[int, ...], top: tuple[int, ...], stores: tuple[int, int]) -> str:
    return "\n".join(
        (
            "   < 6  5  4  3  2  1   ■",
            "┌──┬──┬──┬──┬──┬──┬──┬──┐",
            _row(reversed(top)),
            f"│{stores[1]:>2}├──┼──┼──┼──┼──┼──┤{stores[0]:>2}│",
            _row(bottom),
            "└──┴──┴──┴──┴──┴──┴──┴──┘",
            "     1  2  3  4  5  6 > ▲",
        )
    )
