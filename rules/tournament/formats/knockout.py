"""A seeded bracket. Each tie begins as soon as both its players are known."""

from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from rules.phrases import phrase
from rules.tournament.format import Format, Meeting, walkover
from rules.tournament.scoring import Result, Standing

_GAMES_A_TIE = _FINALISTS = 2


class _Slot(Enum):
    EMPTY = auto()
    UNDECIDED = auto()


@dataclass
class _Bracket:
    due: list[Meeting] = field(default_factory=list)
    out_in: dict[int, int] = field(default_factory=dict)
    """The round in which each beaten entrant went out."""
    by_seed: dict[int, Meeting] = field(default_factory=dict)


class Knockout(Format):
    name = "knockout"
    # Translators: a kind of tournament: single elimination.
    title = phrase("Knockout")
    summary = phrase(
        "Seeded by rating. A draw is replayed with sides swapped, and after a second draw "
        "the higher seed goes through."
    )
    tie_breaks = phrase("Those who go out in the same round share a place.")
    tie_break_initials = ""
    shows_seeds = True

    @property
    def _rounds(self) -> int:
        return (self.entrants - 1).bit_length()

    @cached_property
    def _bracket(self) -> _Bracket:
        seeds = [0]
        for _ in range(self._rounds):
            seeds = [seed for high in seeds for seed in (high, 2 * len(seeds) - 1 - high)]
        slots: list[int | _Slot] = [seed if seed < self.entrants else _Slot.EMPTY for seed in seeds]
        bracket = _Bracket()
        for number in range(1, self._rounds + 1):
            ties = zip(slots[::2], slots[1::2], strict=True)
            slots = [self._through(bracket, number, *tie) for tie in ties]
        return bracket

    def _through(
        self, bracket: _Bracket, number: int, a: int | _Slot, b: int | _Slot
    ) -> int | _Slot:
        if _Slot.UNDECIDED in (a, b):
            return _Slot.UNDECIDED
        if isinstance(a, _Slot) or isinstance(b, _Slot):
            alone = b if isinstance(a, _Slot) else a
            if isinstance(alone, int) and all(g.round != number for g in self.history[alone]):
                bracket.due.append(Meeting(alone, None, number, Result.FIRST_WINS))
            return alone
        high, low = sorted((a, b))
        games = [game for game in self.history[high] if game.round == number]
        last = games[-1].result if games else Result.DRAWN
        if last is None or (games and games[-1].called_off):
            return _Slot.UNDECIDED
        winner: int | _Slot = high
        if last in (Result.FIRST_WINS, Result.SECOND_WINS):
            winner = games[-1].players[last is Result.SECOND_WINS]
        elif last is Result.VOID and games[-1].forfeit:
            winner = _Slot.EMPTY
        elif len(games) < _GAMES_A_TIE:
            seats = (low, high) if games else (high, low)
            is_walkover = high in self.left or low in self.left
            bracket.due.append(
                walkover(*seats, number, self.left) if is_walkover else Meeting(*seats, number)
            )
            return _Slot.UNDECIDED
        else:
            bracket.by_seed[low] = games[-1]
        bracket.out_in |= {entrant: number for entrant in (a, b) if entrant != winner}
        return winner

    def pair(self) -> list[Meeting]:
        return list(self._bracket.due)

    def is_out(self, entrant: int) -> bool:
        return entrant in self._bracket.out_in

    def following_from(self, index: int) -> list[int]:
        concerned, found = set(self.meetings[index].players), []
        for later, meeting in enumerate(self.meetings[index + 1 :], index + 1):
            if concerned.intersection(meeting.players):
                concerned.update(meeting.players)
                found.append(later)
        return found

    @property
    def decided_by_seed(self) -> dict[int, Meeting]:
        return self._bracket.by_seed

    def merit(self, row: Standing) -> tuple[float, ...]:
        """Those who are still in are level, however they got there."""
        return (self._bracket.out_in.get(row.entrant, self._rounds + 1),)

    def tie_break(self, row: Standing) -> None:
        return None

    def winners(self) -> list[int]:
        """If it is stopped early, two finalists share it, and more than two have won nothing."""
        return super().winners() if len(self.leaders()) <= _FINALISTS else []

    def longest(self, game: float) -> float:
        return self._rounds * _GAMES_A_TIE * game


FORMAT = Knockout
