"""The games that have puzzles."""

from typing import Any

from rules.puzzles.games.dots import DotsPuzzles
from rules.puzzles.games.genre import Genre
from rules.puzzles.games.mancala import MancalaPuzzles
from rules.puzzles.games.martianchess import MartianChessPuzzles
from rules.puzzles.games.morris import MorrisPuzzles

GENRES: dict[str, Genre[Any]] = {
    "mancala": MancalaPuzzles(),
    "martianchess": MartianChessPuzzles(),
    "morris": MorrisPuzzles(),
    "dots": DotsPuzzles(),
}
