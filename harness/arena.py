"""Simulated hour-long arenas with games of 2 to 7 minutes."""

from dataclasses import dataclass, field, replace
from random import Random

from rules.tournament import FORMATS, Result

MINUTES = 60
SHORTEST_GAME, LONGEST_GAME = 120, 420
RESULTS = [Result.FIRST_WINS, Result.SECOND_WINS] * 4 + [Result.DRAWN]
Arena = FORMATS["arena"]


def play(kind, players, rng):
    """Looks again whenever the bot would: as a game ends, and at the time that the arena names."""
    event, ends = kind(players, length=MINUTES), {}
    while not event.is_finished:
        meetings = list(event.meetings)
        for game in event.pair():
            ends[len(meetings)] = event.elapsed + rng.uniform(SHORTEST_GAME, LONGEST_GAME)
            meetings.append(game)
        now = min([replace(event, meetings=meetings).next_look, *ends.values()])
        for index in [index for index, end in ends.items() if end <= now]:
            result = rng.choice(RESULTS)
            meetings[index] = replace(meetings[index], result=result, ended=ends.pop(index))
        event = replace(event, meetings=meetings, elapsed=now)
    return event


@dataclass
class Tally:
    pairings: int = 0
    repeated: int = 0
    """Pairings in which either player meets their last opponent again."""
    seconds_present: float = 0
    seconds_playing: float = 0
    waits: list[float] = field(default_factory=list)

    def add(self, event):
        last = {}
        self.seconds_present += event.entrants * event.elapsed
        for game in event.meetings:
            before = [last[entrant] for entrant in game.players if entrant in last]
            self.pairings += bool(before)  # Two newcomers have nothing to repeat.
            self.repeated += any(set(old.players) == set(game.players) for old in before)
            self.waits += [game.began - old.ended for old in before]
            ended = game.ended if game.result else event.elapsed
            self.seconds_playing += 2 * (ended - game.began)
            last |= dict.fromkeys(game.players, game)

    @property
    def repeats(self):
        return self.repeated / self.pairings

    @property
    def in_play(self):
        return self.seconds_playing / self.seconds_present


def measure(players, events, kind=Arena):
    tally = Tally()
    for seed in range(events):
        tally.add(play(kind, players, Random(seed)))
    return tally
