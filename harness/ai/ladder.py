"""Each rung against the one below, and how the weak ones err."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from harness.ai import plain_four
from harness.ai.arena import Match, Player, Rung
from harness.ai.beginner import Beginner, Watched
from rules import GAMES, Game
from rules.ai import seconds_against_people
from rules.ai.levels import RUNGS
from rules.registry import OUR_GAMES

_SEARCHED = ("mancala", "martianchess", "morris", "dots", "connectfour")


def ladders() -> dict[str, Game]:
    """Our games for two, and Connect Four again for both halves of the general search."""
    return {name: GAMES[name] for name in OUR_GAMES if name != "hunt"} | {
        "general search": plain_four.GAME,
        "general search by playouts": replace(plain_four.GAME, evaluate=None),
    }


def step(game: Game, higher: Player, lower: Player) -> Match:
    # Where perfect play is a short draw, two random moves would decide most of the games.
    return Match(game, (higher, lower), opening=0 if game.is_easily_drawn else 2)


def rungs(games: int, seed: int) -> Iterator[str]:
    for name, game in ladders().items():
        first = Rung(game, RUNGS[0])
        for other in (Player(), Beginner()):
            tally = Match(game, (first, other), opening=0).tally(games, seed)
            yield f"{name}: {first.name} against {other.name}: {tally}"
        for lower, higher in pairwise(RUNGS):
            tally = step(game, Rung(game, higher), Rung(game, lower)).tally(games, seed)
            yield f"{name}: rung {higher} against rung {lower}: {tally}"


def last_step(games: int, seed: int) -> Iterator[str]:
    """The top rung with the time that it has against people. That is slow, so games are few."""
    *_, lower, top = RUNGS
    for game in map(GAMES.__getitem__, _SEARCHED):
        match = step(game, Rung(game, top, seconds_against_people(top)), Rung(game, lower))
        yield match.run(2 * max(1, games // 10), seed)


def slips(games: int, seed: int) -> Iterator[str]:
    """Each player meets the beginner, so that all are judged in much the same positions."""
    for name, game in ladders().items():
        for player in (Player(), Beginner(), *(Rung(game, rung) for rung in RUNGS)):
            watched = Watched(player)
            Match(game, (watched, Beginner()), opening=0).tally(max(2, games // 5), seed)
            yield f"{name}: {player.name}: {watched.slips}"
