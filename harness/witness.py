"""Notes what players of Mancala saw and tapped, to hold it against the database afterwards."""

import re
from collections import defaultdict

from harness import reading
from harness.databases import query, with_players
from harness.limits import buttons_of, text_of
from rules import new_game


def _numbers(custom_id):
    """The match, and how many moves it had had. The first revision is the start."""
    _format, _action, match, revision, *_detail = custom_id.split(":")
    return int(match), int(revision) - 1


class Witness:
    def __init__(self):
        self.pictures = defaultdict(lambda: defaultdict(set))
        """For each match and number of moves, every board that was shown."""
        self.showing = {}
        """For each message that is a board, the number of moves that it shows now."""
        self.taps = set()

    @property
    def moves_shown(self):
        return sum(max(pictures) for pictures in self.pictures.values())

    def saw(self, message):
        self.showing.pop(int(message["id"]), None)
        picture = re.search(r"```\n(.*?)\n```", text_of(message), re.DOTALL)
        # Puzzles have boards too, and a tournament's boards have buttons of the tournament's.
        if picture and "· match " in text_of(message):
            match = reading.match_number(message)
            named = (_numbers(b["custom_id"]) for b in buttons_of(message) if "url" not in b)
            ply = max(ply for subject, ply in named if subject == match)
            self.pictures[match][ply].add(picture[1])
            self.showing[int(message["id"])] = ply

    def tapped(self, custom_id):
        self.taps.add((*_numbers(custom_id), custom_id.split(":")[-1]))

    async def behind(self, database):
        """The matches whose board does not show their last stored move."""
        stored = await query(database, "SELECT id, message_id, plies FROM matches WHERE plies > 0")
        return [match for match, board, plies in stored if self.showing.get(board) != plies]

    async def audit(self, database):
        """Replay every stored match, and give a line for each thing that is wrong."""
        moves = defaultdict(list)
        for match, move in await query(database, "SELECT match_id, move FROM moves ORDER BY ply"):
            moves[match].append(move)
        rows = await with_players(database, "id, start, position")
        faults = [f"match {match} is lost" for match in self.pictures.keys() - {r[1] for r in rows}]
        for players, match, start, position in rows:
            levels = [player.level for player in players]
            found = self._faults(match, start, moves[match], position, levels)
            faults += [f"match {match}: {fault}" for fault in found]
        return faults

    def _faults(self, match, start, moves, position, levels):
        states = [new_game("mancala", position=start)]
        for ply, move in enumerate(moves):
            if levels[states[-1].to_move] is None and (match, ply, move) not in self.taps:
                yield f"move {ply + 1} is stored, but nobody tapped it"
            if move not in states[-1].legal_moves():
                yield f"move {ply + 1} does not replay"
                return
            states.append(states[-1].play(move))
        if states[-1].position() != position:
            yield "its moves do not lead to its position"
        for ply, pictures in self.pictures.get(match, {}).items():
            if ply >= len(states):
                yield f"move {ply} was shown, and is lost"
            elif pictures != {states[ply].text()}:
                yield f"move {ply} was shown otherwise than it is stored"
