"""The hunt without its fleet. Every seat and every spectator gets the same."""

from dataclasses import dataclass
from itertools import accumulate

from rules.battleship.grid import NAMES
from rules.battleship.view import Waters
from rules.game import Seat, View


@dataclass(frozen=True)
class HuntView(View):
    waters: Waters
    players: int
    to_move: Seat

    @property
    def shooters(self) -> list[Seat]:
        """Who fired each of the shots. Only a miss passes the turn."""
        misses = accumulate((not shot.hit for shot in self.waters.shots), initial=0)
        return [count % self.players for count in misses][:-1]

    @property
    def scores(self) -> tuple[int, ...]:
        scores = [0] * self.players
        for seat, shot in zip(self.shooters, self.waters.shots, strict=True):
            scores[seat] += shot.hit + bool(shot.sank)
        return tuple(scores)

    def legal_moves(self) -> list[str]:
        return [NAMES[square] for square in self.waters.untried()] if self.waters.afloat else []
