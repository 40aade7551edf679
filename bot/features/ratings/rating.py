"""Rates a result. It runs in the transaction that ends the match."""

from collections.abc import Sequence
from dataclasses import replace

from bot.db import Transaction
from bot.features.ratings.model import (
    Change,
    Pair,
    Rating,
    Stakes,
    has_rated_terms,
    pairs_in,
    pool_of,
)
from bot.features.ratings.repository import MeetingRepository, RatingRepository, StakesRepository
from bot.match.events import MatchFinished, ResultCorrected
from bot.match.model import MatchView
from bot.match.parts import Player
from rules.ai.levels import rung_of
from rules.game import Seat

_LOWEST_AI, _POINTS_A_RUNG = 1000, 170
"""Only for seeding an AI in a tournament."""


async def rate(tx: Transaction, event: MatchFinished) -> None:
    match, result, meetings = event.match, event.match.result, MeetingRepository(tx)
    if result is None or not pairs_in(match) or not match.has_begun:
        return
    await tx.exclude(match.place.guild_id)
    fixed, counted = await StakesRepository(tx).of(match.id), {}
    for pair in pairs_in(match):
        if not (stakes := fixed.get(pair, Stakes())).weight:
            continue
        was_played = match.seats.moved.issuperset(pair) and not match.seats.leavers.issuperset(pair)
        if result.places and was_played and has_rated_terms(match):
            counted[pair] = stakes
            await meetings.note_result(match, pair)
        elif pair in fixed:
            await meetings.give_back(match, pair)
    if counted:
        await _update(RatingRepository(tx), match, result.places, counted)


async def unrate(tx: Transaction, event: ResultCorrected) -> None:
    """The wrong result's points go back. The right one gives none, as it was not played for."""
    match, ratings = event.match, RatingRepository(tx)
    await tx.exclude(match.place.guild_id)
    for change in await ratings.changes_by(match.id):
        rating = await ratings.get(match.place.guild_id, pool_of(match), change.user_id)
        restored = rating.without(change.gain)
        await (ratings.save if restored.games else ratings.drop)(restored)
    await ratings.drop_changes(match.id)
    for pair in pairs_in(match):
        await MeetingRepository(tx).take_back_result(match, pair)


async def _update(
    ratings: RatingRepository, match: MatchView, places: Sequence[int], counted: dict[Pair, Stakes]
) -> None:
    """Each rating moves by the mean of its pairs' results, so a table weighs as one game."""
    from openskill.models import PlackettLuce  # Loaded by the first rated game, to start quicker.

    where, model, people = (
        (match.place.guild_id, pool_of(match)),
        PlackettLuce(),
        match.seats.people,
    )
    before = {seat: await ratings.get(*where, user_id) for seat, user_id in people.items()}
    after: dict[Seat, Rating] = {}
    for pair, stakes in counted.items():
        teams = [[model.rating(before[seat].mu, before[seat].sigma)] for seat in pair]
        rated = model.rate(teams, ranks=[float(places[seat]) for seat in pair])
        for seat, [new] in zip(pair, rated, strict=True):
            if seat != stakes.spared:
                share = stakes.weight / sum(seat in each for each in pairs_in(match))
                old, so_far = before[seat], after.get(seat, before[seat])
                mu = so_far.mu + share * (new.mu - old.mu)
                sigma = so_far.sigma + share * (new.sigma - old.sigma)
                after[seat] = replace(old, mu=mu, sigma=sigma, games=old.games + 1)
    for seat, rating in sorted(after.items()):
        if _had_an_ais_help(match, seat):
            rating = replace(rating, mu=min(rating.mu, before[seat].mu), sigma=before[seat].sigma)
        await ratings.save(rating)
        gain = rating.points - before[seat].points
        await ratings.add_change(match.id, Change(seat, rating.user_id, rating.points, gain))


def _had_an_ais_help(match: MatchView, seat: Seat) -> bool:
    """Such a player can lose points, but gain none, and their rating gets no surer."""
    return not (match.seats.helped | match.seats.ais).isdisjoint(match.team_of(seat))


async def points_of(tx: Transaction, guild_id: int, game: str, player: Player) -> int:
    if player.level:
        return _LOWEST_AI + _POINTS_A_RUNG * (rung_of(player.level) - 1)
    return (await RatingRepository(tx).get(guild_id, game, player.user_id or 0)).points
