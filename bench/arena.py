"""Simulates hour-long arenas with games of 2 to 7 minutes: repeated pairings, and time in play.

The baseline is the same arena, but two who have just met play again at once.
"""

from harness.arena import Arena, measure

SIZES, EVENTS = (2, 3, 4, 8, 20), 40
MOST_REPEATS, LEAST_IN_PLAY = 0.15, 0.75


class Impatient(Arena):
    def _rematch_at(self, a, b):
        return 0


def main():
    has_missed = False
    print("players  repeats  in play  mean wait s  longest s | baseline repeats  in play")
    for players in SIZES:
        ours, plain = measure(players, EVENTS), measure(players, EVENTS, Impatient)
        print(
            f"{players:>7} {ours.repeats:>8.1%} {ours.in_play:>8.1%} "
            f"{sum(ours.waits) / len(ours.waits):>12.0f} {max(ours.waits):>10.0f} | "
            f"{plain.repeats:>16.1%} {plain.in_play:>8.1%}"
        )
        has_missed |= players >= 4 and ours.repeats > MOST_REPEATS
        has_missed |= players >= 8 and ours.in_play < LEAST_IN_PLAY
    return int(has_missed)


if __name__ == "__main__":
    raise SystemExit(main())
