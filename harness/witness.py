"""Notes what players saw and tapped, in chat and on the page, to hold it against the database."""

import re
from collections import defaultdict

from bot.demo.loopback.payloads import EPHEMERAL
from bot.games import Scene
from bot.games.registry import board_of
from harness import reading
from harness.databases import query, with_players
from harness.limits import buttons_of, text_of
from harness.results import Results
from rules import new_game


def turn_of(custom_id):
    """The match, and how many moves it had had. The first revision is the start."""
    _format, _action, match, revision, *_detail = custom_id.split(":")
    return int(match), int(revision) - 1


def _picture_in(text):
    """Less the marks beside the rows that have buttons."""
    found = re.search(r"```\n(.*?)\n```", text, re.DOTALL)
    return found and re.sub(r" <$", "", found[1], flags=re.MULTILINE)


class Witness:
    def __init__(self):
        self.pictures = defaultdict(lambda: defaultdict(set))
        """For each match and number of moves, every chat board that was shown."""
        self.lists = defaultdict(set)
        """For each match, every list of moves that a page showed."""
        self.showing = {}
        """For each message that is a board, the number of moves that it shows now."""
        self._boards = {}
        """For each match, the public message that showed it last."""
        self.taps = set()
        self.accepted = defaultdict(set)
        """For each match, the moves that a page was told had been played, each after its ply."""
        self.results = Results()

    @property
    def moves_shown(self):
        return sum(map(self.moves_shown_of, self.pictures.keys() | self.lists.keys()))

    def moves_shown_of(self, match):
        return max([0, *self.pictures.get(match, ()), *map(len, self.lists.get(match, ()))])

    def saw(self, message):
        self.showing.pop(int(message["id"]), None)
        text = text_of(message)
        # Puzzles have boards too, and a tournament's boards have buttons of the tournament's.
        if "· match " in text and (picture := _picture_in(text)):
            match = reading.match_number(message)
            named = (turn_of(b["custom_id"]) for b in buttons_of(message) if "url" not in b)
            ply = max(ply for subject, ply in named if subject == match)
            self.pictures[match][ply].add(picture)
            self.showing[int(message["id"])] = ply
            self.results.saw(match, text)
            if not message["flags"] & EPHEMERAL:
                self._boards[match] = message

    def latest(self, board):
        """After a kill, a match may go on in a new message."""
        return self._boards.get(reading.match_number(board), board)

    def saw_on_page(self, frame):
        self.lists[frame["id"]].add(tuple(name for _seat, name in frame["moves"]))
        self.results.saw(frame["id"], f"{frame['status']}\n{frame['stakes']}")

    def tapped(self, custom_id):
        move, *_window = custom_id.split(":")[-1].split()
        self.taps.add((*turn_of(custom_id), move))

    async def behind(self, database):
        """The matches whose board does not show their last stored move."""
        stored = await query(database, "SELECT id, message_id, plies FROM matches WHERE plies > 0")
        return [match for match, board, plies in stored if self.showing.get(board) != plies]

    async def audit(self, database):
        """Replay every stored match, and give a line for each thing that is wrong."""
        moves, replays = await stored_moves(database), {}
        rows = await with_players(database, "id, game, options, start, position")
        lost = (self.pictures.keys() | self.lists.keys()) - {row[1] for row in rows}
        faults = [f"match {match} is lost" for match in lost]
        for players, match, game, options, start, position in rows:
            given = dict(option.split("=") for option in options.split())
            states = replays[match] = [new_game(game, position=start, **given)]
            found = [
                *self._replay(match, states, moves[match], position, players),
                *self._against_chat(match, board_of(game), states),
                *self._against_pages(match, board_of(game), moves[match]),
            ]
            faults += [f"match {match}: {fault}" for fault in found]
        return faults + await self.results.audit(database, replays)

    def _replay(self, match, states, moves, position, players):
        """Adds each position to `states`."""
        for ply, move in enumerate(moves):
            if players[states[-1].to_move].level is None and (match, ply, move) not in self.taps:
                yield f"move {ply + 1} is stored, but nobody tapped it"
            if move not in states[-1].legal_moves():
                yield f"move {ply + 1} does not replay"
                return
            states.append(states[-1].play(move))
        if states[-1].position() != position:
            yield "its moves do not lead to its position"

    def _against_chat(self, match, board, states):
        for ply, pictures in self.pictures.get(match, {}).items():
            if ply >= len(states):
                yield f"move {ply} was shown, and is lost"
            elif pictures != {_picture_in(board.draw(states[ply], Scene(text=states[ply].text())))}:
                yield f"move {ply} was shown otherwise than it is stored"

    def _against_pages(self, match, board, moves):
        names = tuple(map(board.name, moves))
        for shown in self.lists.get(match, ()):
            if len(shown) > len(names):
                yield f"move {len(shown)} was shown on a page, and is lost"
            elif shown != names[: len(shown)]:
                yield f"a page listed {len(shown)} moves otherwise than they are stored"
        for ply, _move in self.accepted.get(match, set()) - {*enumerate(moves)}:
            yield f"move {ply + 1} was accepted from a page, and is lost"


async def stored_moves(database):
    moves = defaultdict(list)
    for match, move in await query(database, "SELECT match_id, move FROM moves ORDER BY ply"):
        moves[match].append(move)
    return moves
