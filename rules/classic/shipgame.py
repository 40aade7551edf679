"""The classic ShipGame class."""

from rules.battleship.grid import Ship, read_square
from rules.battleship.state import BattleshipState
from rules.options import one_of

_PLAYERS = ("first", "second")


class ShipGame:
    """Battleship with any number of ships, placed one by one."""

    def __init__(self) -> None:
        self._state = BattleshipState(((), ()))

    def place_ship(self, player: str, length: int, coordinates: str, orientation: str) -> bool:
        try:
            seat = _seat(player)
            along_row = one_of(orientation, "the orientation", ("r", "c")) == "r"
            ship = Ship(read_square(coordinates), along_row, length)
            self._state = self._state.with_fleet(seat, (*self._state.fleets[seat], ship))
        except ValueError:
            return False
        return True

    def fire_torpedo(self, player: str, coordinates: str) -> bool:
        try:
            if _seat(player) != self._state.to_move:
                return False
            self._state = self._state.play(coordinates)
        except ValueError:
            return False
        return True

    def get_current_state(self) -> str:
        outcome = self._state.outcome
        if outcome is None:
            return "UNFINISHED"
        return "FIRST_WON" if outcome.winner == 0 else "SECOND_WON"

    def get_num_ships_remaining(self, player: str) -> int:
        return len(self._state.afloat(_seat(player)))


def _seat(player: str) -> int:
    return _PLAYERS.index(one_of(player, "the player", _PLAYERS))
