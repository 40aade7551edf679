"""The games that a number of people can play together."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from bot.match.parts import DUEL, Player
from bot.match.play.lobby import Request
from rules import GAMES
from rules.definition import PLAYERS

_TEAMS = "teams"


class LineUp(NamedTuple):
    game: str
    seats: int
    teams: bool = False

    def __str__(self) -> str:
        """As a button carries it."""
        return f"{self.game} {self.seats}" + f" {_TEAMS}" * self.teams

    @classmethod
    def read(cls, written: str) -> Self:
        game, seats, *teams = written.split()
        return cls(game, int(seats), bool(teams))

    def request(self) -> Request:
        has_choice = self.game in GAMES and GAMES[self.game].players_option
        options = ({PLAYERS: self.seats} if has_choice else {}) | (
            {_TEAMS: True} if self.teams else {}
        )
        return Request(self.game, Player(), options=options)


def line_ups_for(people: int, games: Iterable[str]) -> list[LineUp]:
    """Each game with the fewest seats that hold them all. AIs take any that are left."""
    found = []
    for game in (GAMES[name] for name in games if name in GAMES and people >= DUEL):
        if seats := min((count for count in game.seat_counts if count >= people), default=0):
            found.append(LineUp(game.name, seats))
            if seats > DUEL and not seats % 2 and any(o.name == _TEAMS for o in game.options):
                found.append(LineUp(game.name, seats, teams=True))
    return found
