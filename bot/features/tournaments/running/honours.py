"""What a finished tournament leaves behind: places, season points and a champion."""

from dataclasses import replace

from bot.db import Transaction
from bot.features.tournaments.model import PODIUM, Tournament
from bot.features.tournaments.screens.honours import trophy_lines
from bot.features.tournaments.storage.honour_repository import HonourRepository
from bot.features.tournaments.storage.settings_repository import SettingsRepository
from rules.tournament import Format

FEWEST_FOR_THE_ROLE = 3
"""People who played another person."""


def give_places(tournament: Tournament, now: float) -> None:
    """A place takes a game against a person or a win at the board. Points take the first."""
    event, entrants = tournament.at(now), tournament.entrants
    winners, people = event.winners(), _played_people(event)
    earned = {n for n, own in enumerate(event.records) if own.played_people or own.played_and_won}
    places = {
        row.entrant: row.place
        for row in event.table()
        if row.entrant in winners or (row.place > 1 and row.entrant in earned - event.left)
    }
    rivals = [place for number, place in places.items() if number in people]
    for number, entrant in enumerate(entrants):
        place = places.get(number)
        points = place and (1 + sum(other > place for other in rivals)) * (number in people)
        entrants[number] = replace(entrant, place=place, season_points=points)


def _played_people(event: Format) -> set[int]:
    return {n for n, own in enumerate(event.records) if own.played_people} - event.ais


async def crown(tx: Transaction, tournament: Tournament, now: float) -> None:
    """Only in a moderator's event, or a few friends could take the role with one of their own."""
    guild_id, is_correction = tournament.guild_id, tournament.posts.announced_end is not None
    if not tournament.is_official or len(_played_people(tournament.at(now))) < FEWEST_FOR_THE_ROLE:
        return
    if await HonourRepository(tx).has_official_since(guild_id, tournament.ended_at or now):
        return  # A correction to an earlier one takes nothing from its successor.
    firsts = [e.player.user_id for e in tournament.entrants if e.place == 1 and e.player.user_id]
    champions = firsts if len(firsts) <= PODIUM else []
    settings = SettingsRepository(tx)
    if (role_id := (await settings.get(guild_id, lock=True)).role_id) and (
        champions or is_correction
    ):
        await settings.crown(guild_id, role_id, champions)
        await settings.due_at(guild_id, now)


async def trophies_in_profile(
    tx: Transaction, guild_id: int, user_id: int, _now: float
) -> list[str]:
    return trophy_lines(await HonourRepository(tx).podiums(guild_id, user_id))
