"""Everyone meets everyone. An absentee's games wait until nothing else is left to play."""

from collections.abc import Set

from rules.phrases import phrase
from rules.tournament.all_play_all import FEWEST_ENTRANTS, MOST_ENTRANTS, RoundRobin, schedule
from rules.tournament.format import Format, Meeting, walkover
from rules.tournament.scoring import Standing


class _LeaversLast(RoundRobin):
    @property
    def dropouts(self) -> set[int]:
        return set(self.left)


class AllPlayAll(Format):
    name = "round-robin"
    # Translators: a kind of tournament: all play all.
    title = phrase("Round robin")
    summary = phrase("Everyone meets everyone once. A win is 3 points, and a draw 1.")
    tie_breaks = phrase("Ties go by head-to-head, then Sonneborn-Berger (in brackets).")
    fewest, most = FEWEST_ENTRANTS, MOST_ENTRANTS
    is_seeded = False

    def _without(self, absent: Set[int]) -> RoundRobin:
        games = {(m.first, m.second or 0): self.counted(m) for m in self.meetings}
        return _LeaversLast(self.entrants, games, absent)

    def pair(self) -> list[Meeting]:
        rounds = {game: n for n, games in enumerate(schedule(self.entrants), 1) for game in games}
        absent = self.left | self.away
        present = self._without(absent)
        if (ready := present.ready(tireless=self.ais)) or self.busy:
            return [Meeting(*game, rounds[game]) for game in ready]
        return [
            walkover(*game, n, absent) for game, n in rounds.items() if game not in present.games
        ]

    def has_games_left(self, entrant: int) -> bool:
        met = {other for game in self.history[entrant] for other in game.players}
        return len(met | self.left | {entrant}) < self.entrants

    def table(self) -> list[Standing]:
        return self._without(self.left).table()

    @property
    def games_in_all(self) -> tuple[int, int]:
        event = self._without(self.left)
        return len(event.results), len(event.pairings)

    def longest(self, game: float) -> float:
        """A game waits only while one of its two players is in another."""
        return (2 * self.entrants - 3) * game


FORMAT = AllPlayAll
