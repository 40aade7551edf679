"""Each result and each change of rating that was shown must be stored, and applied once."""

import json
import re
from collections import defaultdict

from harness.databases import query, with_players

_NEWCOMER, _AT_NO_SKILL, _POINTS_A_MU = 1500, 500, 40


class Results:
    def __init__(self):
        self._winners = defaultdict(set)
        """For each match, every set of people that was shown to have won it."""
        self._changes = set()

    def saw(self, match, text):
        if result := re.search(r"^(?:🏆|🤝) (.*?):", text, re.MULTILINE):
            self._winners[match].add(frozenset(map(int, re.findall(r"<@(\d+)>", result[1]))))
            for change in re.findall(r"<@(\d+)> (\d+) \(([+-]\d+)\)", text):
                self._changes.add((match, *map(int, change)))

    async def audit(self, database, replays):
        """`replays` has the positions of each match."""
        changes = await query(
            database, "SELECT match_id, user_id, points, gain FROM rating_changes"
        )
        rated, faults = defaultdict(set), []
        for match, user, _points, _gain in changes:
            rated[match].add(user)
        for players, match, *row in await with_players(database, "id, places, wins, draws, formal"):
            found = self._faults(match, players, replays[match], rated[match], *row)
            faults += [f"match {match}: {fault}" for fault in found]
        for match, user, *_change in self._changes - {*changes}:
            faults.append(f"match {match}: {user}'s rating was shown otherwise than it is stored")
        return faults + await _miscounted(database)

    def _faults(self, match, players, states, rated, places, wins, draws, is_formal):
        outcome, places = states[-1].outcome, tuple(json.loads(places or "[]"))
        if places != (outcome.places if outcome else ()):
            yield "its result is not that of its moves"
        is_draw = {*places} == {1}
        first = [seat for seat, place in enumerate(places) if place == 1 and not is_draw]
        winners = frozenset(players[seat].user_id for seat in first) - {None}
        if self._winners.get(match, set()) - ({winners} if places else set()):
            yield "its result was shown otherwise than it is stored"
        if (sum(json.loads(wins)), draws) != (len(first), is_draw):
            yield "its series does not count its result once"
        movers = {players[state.to_move].user_id for state in states[:-1]} - {None}
        # In a tournament, a player with many games may be spared.
        if not is_formal and rated != (movers if places and len(movers) > 1 else set()):
            yield "not exactly its players were rated"


async def _miscounted(database):
    """Here nobody has a rating in more than one game or server."""
    sql = "SELECT user_id, COUNT(*), SUM(gain) FROM rating_changes GROUP BY user_id"
    due = {(user, games, _NEWCOMER + gain) for user, games, gain in await query(database, sql)}
    rows = await query(database, "SELECT user_id, games, mu FROM ratings")
    stored = {(user, games, round(_AT_NO_SKILL + _POINTS_A_MU * mu)) for user, games, mu in rows}
    wrong = {user for user, *_rating in due ^ stored}
    return [f"{user}'s rating is not the sum of their games" for user in sorted(wrong)]
