"""`gamenight play`: a game in the terminal."""

from argparse import Namespace

from bot.cli.arguments import HUMAN
from bot.settings import SetupError
from rules import IllegalMove, choose_move, new_game
from rules.registry import game_of


def main(arguments: Namespace) -> int:
    try:
        state = new_game(arguments.game or "tictactoe")
    except ValueError as error:
        raise SetupError(error) from None
    sides, players = game_of(state).sides, (arguments.x or HUMAN, arguments.o or "medium")
    while state.outcome is None:
        seat = state.to_move
        if players[seat] != HUMAN:
            move = choose_move(state, players[seat])
            print(f"{sides[seat]} plays {move}")
            state = state.play(move)
            continue
        print(state.text(seat))
        try:
            state = state.play(input(f"{sides[seat]} to move: "))
        except IllegalMove as error:
            print(error)
        except EOFError:
            return 0
    winner = state.outcome.winner
    print(state.text(), "Draw" if winner is None else f"{sides[winner]} wins", sep="\n")
    return 0
