"""What a finished tournament leaves behind: places, season points and a champion."""

from dataclasses import replace

from bot.db import Transaction
from bot.features.tournaments.model import PODIUM, Tournament
from bot.features.tournaments.screens.honours import trophy_lines
from bot.features.tournaments.storage.honours import HonourRepository
from bot.features.tournaments.storage.repository import TournamentRepository
from bot.features.tournaments.storage.settings import SettingsRepository

FEWEST_FOR_THE_ROLE = 3
"""People who made moves. Otherwise anyone could take the role by beating the easy AI."""


async def award(tx: Transaction, tournament: Tournament, now: float) -> None:
    """An event gives each person a season point, and one for each person whom they finish above."""
    event, entrants = tournament.at(now), tournament.entrants
    winners = event.winners()
    played = {number for game in event.meetings if game.was_played for number in game.players}
    places = {
        row.entrant: row.place
        for row in event.table()
        if row.entrant in winners
        or (row.place > 1 and row.entrant in played and row.entrant not in event.left)
    }
    people = [place for number, place in places.items() if number not in event.ais]
    for number, entrant in enumerate(entrants):
        place = places.get(number)
        points = place and 1 + sum(other > place for other in people)
        entrants[number] = replace(entrant, place=place, season_points=points)
    champions = [user for number in winners if (user := entrants[number].player.user_id)]
    moved = {number for game in tournament.games if game.is_contested for number in game.players}
    later = await TournamentRepository(tx).finished_since(
        tournament.guild_id, tournament.ended_at or now
    )
    is_worthy = len(moved - event.ais) >= FEWEST_FOR_THE_ROLE and 0 < len(champions) <= PODIUM
    if is_worthy and not later:  # A correction to an earlier one takes nothing from its successor.
        stored = SettingsRepository(tx)
        if role_id := (await stored.get(tournament.guild_id, lock=True)).role_id:
            await stored.crown(tournament.guild_id, role_id, champions)
            await stored.due_at(tournament.guild_id, now)


async def trophies_in_profile(
    tx: Transaction, guild_id: int, user_id: int, _now: float
) -> list[str]:
    return trophy_lines(await HonourRepository(tx).podiums(guild_id, user_id))
