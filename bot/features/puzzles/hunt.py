"""The daily Battleship: one side fires at a fleet that never fires back."""

from dataclasses import replace
from secrets import SystemRandom

from bot.db import Transaction
from bot.features.puzzles.errors import Closed
from bot.features.puzzles.model import Attempt
from bot.features.puzzles.repository import FleetRepository
from bot.games import Played
from rules import State, battleship
from rules.battleship import BattleshipState, fleet
from rules.battleship.grid import read_ship, read_square

GAME = battleship.GAME.name
HUNTER = 0


async def hide_fleet(tx: Transaction, guild_id: int, day: int) -> None:
    """Drawn from the system's own randomness when the day's first hunter comes."""
    fleets = FleetRepository(tx)
    if await fleets.get(guild_id, day) is None:
        ships = fleet.random_fleet(fleet.STANDARD, SystemRandom())
        await fleets.add_unless_hidden(guild_id, day, " ".join(map(str, ships)))


async def start_of(tx: Transaction, attempt: Attempt) -> State:
    """The hunter has no ships, so their view holds none."""
    if (ships := await FleetRepository(tx).get(attempt.guild_id, attempt.day)) is None:
        raise Closed
    return BattleshipState(((), tuple(map(read_ship, ships.split()))))


def after(start: State, shots: list[str]) -> State:
    assert isinstance(start, BattleshipState)
    return replace(start, shots=(tuple(map(read_square, shots)), ()))


def last_shot(start: State, shots: list[str]) -> list[Played]:
    return [Played.of(HUNTER, s, after(start, shots[:-1]).step(s).remark) for s in shots[-1:]]


def fired(attempt: Attempt, start: State, shot: str) -> Attempt:
    """A square that has been tried costs nothing."""
    if shot not in after(start, attempt.moves).legal_moves():
        return attempt
    shots = [*attempt.moves, shot]
    return replace(attempt, moves=shots, score=len(shots) if after(start, shots).outcome else None)
