from random import Random

from rules import GAMES, choose_move, new_game

DUELS = [name for name, game in GAMES.items() if game.seats(game.new({})) == 2]
"""The games that are for two unless an option says otherwise."""


def random_game(name, seed, **options):
    """Every state of a random game, each with the move that was made from it."""
    rng = Random(seed)
    state = new_game(name, rng=rng, **options)
    while state.outcome is None:
        move = rng.choice(state.legal_moves())
        yield state, move
        state = state.play(move)
    yield state, None


def after(name, moves, **options):
    state = new_game(name, **options)
    for move in moves.split():
        state = state.play(move)
    return state


def score(name, player, opponent, games, **options):
    """The player's share of the points, with seats swapped. A level of None plays at random."""
    rng, points = Random(1), 0
    for number in range(games):
        seat, state = number % 2, new_game(name, rng=rng, **options)
        while state.outcome is None:
            level = player if state.to_move == seat else opponent
            move = choose_move(state, level, rng) if level else rng.choice(state.legal_moves())
            state = state.play(move)
        points += 0.5 if state.outcome.winner is None else state.outcome.winner == seat
    return points / games
