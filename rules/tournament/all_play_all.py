"""Round robins: who meets whom, and the table. Entrants are numbered from 0."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import groupby

from rules.phrases import InputError, counted
from rules.tournament.scoring import DRAW, SHARE, WIN, Pairing, Result, Standing

FEWEST_ENTRANTS, MOST_ENTRANTS = 3, 16


def schedule(entrants: int) -> list[list[Pairing]]:
    """The rounds. With an odd number of entrants, each sits out one."""
    if not FEWEST_ENTRANTS <= entrants <= MOST_ENTRANTS:
        raise InputError(
            counted(
                "a tournament takes {fewest} to {count} entrant, not {found}",
                "a tournament takes {fewest} to {count} entrants, not {found}",
                MOST_ENTRANTS,
                fewest=FEWEST_ENTRANTS,
                found=entrants,
            )
        )
    # An odd number stand in a circle, mirrored about one of them, who meets whoever is left over.
    circle = entrants - 1 + entrants % 2
    rounds = []
    for centre in range(circle):
        pairs = [(centre, circle)] if circle < entrants else []
        pairs += [((centre + n) % circle, (centre - n) % circle) for n in range(1, circle // 2 + 1)]
        # Turning every other table round makes each entrant's first moves alternate.
        turned = ([centre % 2] if circle < entrants else []) + [n % 2 for n in range(circle // 2)]
        rounds.append(
            [(b, a) if turn else (a, b) for (a, b), turn in zip(pairs, turned, strict=True)]
        )
    return rounds


@dataclass(frozen=True)
class RoundRobin:
    entrants: int
    games: Mapping[Pairing, Result | None]
    """Those that have begun, with None while one is being played."""
    left: Collection[int] = ()
    """Who has dropped out. They lose every game that they had not begun."""

    @property
    def pairings(self) -> list[Pairing]:
        return [pairing for games in schedule(self.entrants) for pairing in games]

    @property
    def results(self) -> dict[Pairing, Result]:
        results = {}
        for pairing in self.pairings:
            gone = [entrant in self.left for entrant in pairing]
            if result := self.games.get(pairing):
                results[pairing] = result
            elif pairing not in self.games and any(gone):
                results[pairing] = Result.VOID if all(gone) else Result.won_by(int(gone[0]))
        return results

    @property
    def is_finished(self) -> bool:
        return len(self.results) == len(self.pairings)

    @property
    def dropouts(self) -> set[int]:
        """Those who left with games still to begin."""
        unplayed = (pairing for pairing in self.pairings if pairing not in self.games)
        return {entrant for pairing in unplayed for entrant in pairing if entrant in self.left}

    def ready(self, tireless: Collection[int] = ()) -> list[Pairing]:
        """What can begin now, earlier rounds first. All but the tireless play one at a time."""
        results, ready = self.results, []
        busy = {entrant for game in self.games if game not in results for entrant in game}
        for pairing in self.pairings:
            waits = busy.intersection(pairing).difference(tireless)
            if pairing not in results and pairing not in self.games and not waits:
                ready.append(pairing)
                busy.update(pairing)
        return ready

    def table(self) -> list[Standing]:
        """By points, then head-to-head, then Sonneborn-Berger. Dropouts go last."""
        everyone, dropouts = range(self.entrants), self.dropouts
        scored: list[dict[int, int]] = [{} for _ in everyone]
        for (first, second), result in self.results.items():
            if result is not Result.VOID:
                scored[first][second], scored[second][first] = result.value
        points = [sum(games.values()) for games in scored]

        def sonneborn_berger(entrant: int) -> float:
            return sum(SHARE[got] * points[other] for other, got in scored[entrant].items())

        def level(entrant: int) -> tuple[bool, int]:
            return entrant not in dropouts, points[entrant]

        def merit(entrant: int) -> tuple[tuple[bool, int], int, float]:
            among = (
                got for other, got in scored[entrant].items() if level(other) == level(entrant)
            )
            return level(entrant), sum(among), sonneborn_berger(entrant)

        table: list[Standing] = []
        for _, tied in groupby(sorted(everyone, key=merit, reverse=True), merit):
            place = len(table) + 1
            for entrant in tied:
                wins, draws, losses = map(list(scored[entrant].values()).count, (WIN, DRAW, 0))
                tiebreak = sonneborn_berger(entrant)
                table.append(
                    Standing(place, entrant, points[entrant], wins, draws, losses, tiebreak)
                )
        return table

    def winners(self) -> list[int]:
        firsts = (row.entrant for row in self.table() if row.place == 1)
        return [entrant for entrant in firsts if entrant not in self.dropouts]
