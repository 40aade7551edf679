"""Which games a member may start here, and starting one from a tap."""

from bot.core.allowances import Limit
from bot.features.welcome import screens
from bot.features.welcome.screens import Opponent
from bot.jobs.answers import Answers
from bot.match import errors
from bot.match.model import Match
from bot.match.parts import Player
from bot.match.play.lobby import Request
from bot.match.services import Services
from bot.ui.caller import Caller
from bot.ui.outlets import Reply
from bot.ui.refusal import UnknownButton
from rules import GAMES, Game, Level
from rules.definition import PLAYERS

_LISTINGS = Limit(30)


class Starter:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._opened = Answers[int](kept=1024)
        """By the message that was tapped. All its taps come through one shard, and so to here."""

    async def games_for(self, caller: Caller, wanted: str = "") -> list[Game]:
        """Refuses if none may start, or not the `wanted` one."""
        services = self._services
        if wanted and wanted not in GAMES:
            raise errors.GameMissing(wanted)
        services.allowances.spend(caller.user_id, _LISTINGS)
        async with services.store.reading() as tx:
            if wanted:
                await services.servers.require(tx, caller, wanted)
            return [GAMES[name] for name in await services.servers.games_for(tx, caller)]

    async def start(self, reply: Reply, request: Request) -> None:
        """One message starts one match, however often it is tapped."""
        opened: list[Match] = []

        async def open_match() -> int:
            opened.append(await self._services.lobby.open(reply.caller, request))
            return opened[0].id

        await reply.update(screens.started(await self._opened.to(reply.tapped, open_match)))
        for match in opened:
            await self._services.presenter.answer(reply, match, anew=True)


def request_in(detail: str, own_id: int) -> Request:
    """What a `Link.START` control asks for. Picking this bot as a friend plays the ladder."""
    match detail.split():
        case [game, Opponent.ANYONE]:
            return Request(game, Player())
        case [game, Opponent.FIRST_RUNG]:
            return Request(game, Player(level=Level.EASY), first="me")
        case [game, Opponent.FIRST_RUNG, seats]:
            return Request(game, Player(level=Level.EASY), first="me", options={PLAYERS: seats})
        case [game, Opponent.FRIEND, user]:
            return Request(game, Player(int(user)))
        case [_, Opponent.FRIEND, user, _] if int(user) != own_id:
            raise errors.BadOpponent(is_self=False)
        case [game, Opponent.LADDER] | [game, Opponent.FRIEND, _, _]:
            return Request(game, Player(level=Level.EASY), ladder=True)
        case [game, level] if level in tuple(Level):
            return Request(game, Player(level=Level(level)))
    raise UnknownButton
