"""Keeps an arena's totals up to date, so that its old games can stay in the database.

A game is shelved once it is over and counted, and both its players have had another.
"""

from dataclasses import replace

from bot.features.tournaments.games import Game
from bot.features.tournaments.model import Tournament
from rules.tournament.formats.arena import RECENT_GAMES
from rules.tournament.totals import Shares, Total, count_tie_breaks


def tally(tournament: Tournament, shares: dict[int, Shares]) -> None:
    """`shares` has every player of the `uncounted` games."""
    totals, latest = tournament.totals, tournament.latest
    totals += [Total() for _entrant in tournament.entrants[len(totals) :]]
    latest += [[] for _entrant in tournament.entrants[len(latest) :]]
    for game, counted in tournament.uncounted():
        for change, times in (game.tallied, -1), (counted, 1):
            if change:
                count_tie_breaks(totals, shares, game.players, change.result, times)
                tournament.count_into(totals, game, change, times)
        tournament.put(replace(game, tallied=counted))
    for game in tournament.games:
        for numbers in (latest[entrant] for entrant in game.players):
            if not numbers or numbers[-1] < game.number:
                numbers[:] = [*numbers, game.number][-RECENT_GAMES:]
    for game in tournament.games:
        if game.is_shelved != (may_shelve := _may_shelve(tournament, game)):
            tournament.put(replace(game, is_shelved=may_shelve))


def _may_shelve(tournament: Tournament, game: Game) -> bool:
    is_over = game.tallied is not None and (game.board is None or game.board.result is not None)
    return is_over and all(tournament.latest[entrant][-1] > game.number for entrant in game.players)
