"""The classic Mancala class."""

from dataclasses import replace

from rules.classic.player import Player, name_of, seat_of
from rules.mancala.state import PITS, MancalaState


class Mancala:
    """Mancala without turn order."""

    def __init__(self) -> None:
        self._state = MancalaState.start()
        self._players: list[Player] = []

    def create_player(self, name: str) -> Player:
        self._players.append(Player(name))
        return self._players[-1]

    def play_game(self, player: int, pit: int) -> list[int] | str:
        if pit not in range(1, PITS + 1):
            return "Invalid number for pit index"
        if self._state.outcome:
            return "Game is ended"
        state = replace(self._state, to_move=seat_of(player))
        if str(pit) in state.legal_moves():
            if state.ends_in_store(pit):
                print(f"player {player} take another turn")
            self._state = state.play(str(pit))
        return list(self._state.holes)

    def print_board(self) -> None:
        for seat in (0, 1):
            print(f"player{seat + 1}:")
            print(f"store: {self._state.scores[seat]}")
            print(list(self._state.pits(seat)))

    def return_winner(self) -> str:
        outcome = self._state.outcome
        if outcome is None:
            return "Game has not ended"
        if outcome.winner is None:
            return "It's a tie"
        return f"Winner is player {outcome.winner + 1}: {name_of(self._players, outcome.winner)}"
