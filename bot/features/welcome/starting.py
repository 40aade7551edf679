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
from bot.ui.refusal import Refusal, UnknownButton
from rules import GAMES, Game, Level

_LISTINGS = Limit(30)


class Starter:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._opened = Answers[int](kept=1024)
        """By the message that was tapped. All its taps come through one shard, and so to here."""

    async def games_for(self, caller: Caller, wanted: str = "") -> list[Game]:
        """Asks about each as the lobby will. Refuses if none may start, or not the `wanted` one."""
        services, refused = self._services, dict[str, Refusal]()
        if wanted and wanted not in GAMES:
            raise errors.GameMissing(wanted)
        services.allowances.spend(caller.user_id, _LISTINGS)
        async with services.store.writing() as tx:
            for name in GAMES:
                try:
                    await services.servers.admit(tx, caller, name)
                except Refusal as refusal:
                    refused[name] = refusal
        if wanted in refused:
            raise refused[wanted]
        if len(refused) == len(GAMES):
            reasons = list(refused.values())
            # The commonest kind is about the place, and not about one game.
            raise max(reasons, key=lambda one: sum(type(one) is type(other) for other in reasons))
        return [game for game in GAMES.values() if game.name not in refused]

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
        case [game, Opponent.FRIEND, user]:
            return Request(game, Player(int(user)))
        case [_, Opponent.FRIEND, user, _] if int(user) != own_id:
            raise errors.BadOpponent(is_self=False)
        case [game, Opponent.LADDER] | [game, Opponent.FRIEND, _, _]:
            return Request(game, Player(level=Level.EASY), ladder=True)
        case [game, level] if level in tuple(Level):
            return Request(game, Player(level=Level(level)))
    raise UnknownButton
