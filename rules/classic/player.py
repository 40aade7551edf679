"""The players of the classic classes."""

from rules.game import Seat


class Player:
    def __init__(self, name: str) -> None:
        self._name = name
        self._symbol: str | None = None

    def get_name(self) -> str:
        return self._name

    def get_symbol(self) -> str | None:
        return self._symbol

    def set_symbol(self, sym: str) -> None:
        self._symbol = sym


def seat_of(number: int) -> Seat:
    if number not in (1, 2):
        raise ValueError(f"the player must be 1 or 2, not {number!r}")
    return number - 1


def name_of(players: list[Player], seat: Seat) -> str:
    return players[seat].get_name() if seat < len(players) else f"Player {seat + 1}"
