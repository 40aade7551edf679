"""The classic TicTacToe class."""

from dataclasses import replace

from rules.classic.player import Player, name_of, seat_of
from rules.tictactoe.state import FREE, MARKS, TicTacToeState


class TicTacToe:
    """Tic-tac-toe without turn order."""

    def __init__(self) -> None:
        self._state = TicTacToeState()
        self._players: list[Player] = []

    def create_player(self, name: str) -> Player | None:
        if len(self._players) == len(MARKS):
            print("Max Number of Players Reached")
            return None
        player = Player(name)
        player.set_symbol(MARKS[len(self._players)].upper())
        self._players.append(player)
        return player

    def play_game(self, player_i: int, pos_i: int) -> None:
        try:
            self._state = replace(self._state, to_move=seat_of(player_i)).play(str(pos_i))
        except ValueError as reason:
            print(reason)

    def print_board(self) -> None:
        symbols = {FREE: ""} | {mark: mark.upper() for mark in MARKS}
        for mark, player in zip(MARKS, self._players, strict=False):
            symbols[mark] = player.get_symbol() or symbols[mark]
        for start in (0, 3, 6):
            print([symbols[mark] for mark in self._state.cells[start : start + 3]])

    def return_winner(self) -> str | None:
        outcome = self._state.outcome
        if outcome is None:
            return None
        return "Tie" if outcome.winner is None else name_of(self._players, outcome.winner)
