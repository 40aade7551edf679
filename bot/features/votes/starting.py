"""Opens a vote match, within what one member and one channel may have."""

from functools import partial

from bot.core.reach import require_server
from bot.db import Transaction
from bot.features.votes import errors
from bot.features.votes.repository import VoteMatchRepository
from bot.match.errors import GameMissing
from bot.match.model import Match
from bot.match.parts import DUEL, Crowd, Player
from bot.match.play.lobby import Lobby, Request
from bot.match.storage.repository import MatchRepository
from bot.ui.caller import Caller
from rules import GAMES, Level
from rules.definition import PLAYERS

MOST_IN_A_CHANNEL = 2
"""Their tallies share the edits that Discord allows there."""
MOST_HOSTED = 3
"""By one member in one server."""


async def open_match(
    lobby: Lobby, caller: Caller, game: str, level: Level | None, seconds: int | None
) -> Match:
    require_server(caller)
    if game not in GAMES:
        raise GameMissing(game)
    if DUEL not in GAMES[game].seat_counts:
        raise errors.NotForTwo(game)
    first, second = Player(crowd=Crowd.FIRST_TEAM), Player(crowd=Crowd.SECOND_TEAM)
    if level:
        first, second = Player(crowd=Crowd.CHANNEL), Player(level=level)
    request = Request(game, second, options={PLAYERS: DUEL} if GAMES[game].players_option else {})
    return await lobby.open_to_crowds(caller, request, first, seconds, partial(_register, caller))


async def _register(caller: Caller, tx: Transaction, match: Match) -> None:
    await tx.exclude(caller.guild_id)
    hosted = await VoteMatchRepository(tx).hosted_by(caller.user_id, caller.guild_id)
    here = {other.id for other in await MatchRepository(tx).open_to_crowds_in(caller.channel_id)}
    if hosted & here:
        raise errors.HostsHereAlready(min(hosted & here))
    if len(here - {match.id}) >= MOST_IN_A_CHANNEL:
        raise errors.ChannelIsFull(MOST_IN_A_CHANNEL)
    if len(hosted) >= MOST_HOSTED:
        raise errors.HostsTooMany(MOST_HOSTED)
    await VoteMatchRepository(tx).add(match.id, caller.guild_id, caller.user_id)
