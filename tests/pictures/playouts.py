from functools import cache
from random import Random

from bot.pictures.picture import PICTURES
from rules import new_game

SHAPES = [
    *((game, {}) for game in PICTURES),
    ("battleship", {"ships": "10,9,8,2,2,2"}),
    ("battleship", {"ships": "2," * 30}),
    ("mancala", {"seeds": 6}),
    ("martianchess", {"quiet_limit": 500}),
    ("morris", {"variant": "nine"}),
    ("martianchess", {"players": 4}),
    ("martianchess", {"players": 4, "teams": True}),
    ("hunt", {"players": 8}),
    ("dots", {"players": 6, "width": 7, "height": 8}),
    ("dots", {"layout": "lanes"}),
    *(
        ("dots", {"width": width, "height": height})
        for width, height in ((2, 2), (10, 2), (2, 10), (10, 10), (26, 26))
    ),
]


@cache
def playout(game, **options):
    """A random game: all its states, and the moves between them."""
    rng = Random(3)
    states, moves = [new_game(game, rng=rng, **options)], []
    while not states[-1].outcome:
        moves.append(rng.choice(states[-1].legal_moves()))
        states.append(states[-1].play(moves[-1]))
    return states, moves
