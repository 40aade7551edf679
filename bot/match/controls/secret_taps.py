"""The buttons of a player's private screen, in a game with secrets."""

from dataclasses import replace

from bot.games import BoardAction
from bot.match.delivery.drawing import private_screen
from bot.match.errors import LayoutChanged
from bot.match.model import Match
from bot.match.parts import Status
from bot.match.play import limits
from bot.match.play.moves import require_seat
from bot.match.services import Services
from bot.ui.outlets import Reply, TapHandler
from bot.ui.refusal import wording
from bot.ui.tap import Tap
from bot.ui.words import lines
from rules.game import Seat


class SecretTaps:
    def __init__(self, services: Services) -> None:
        self._matches, self._set_up = services.matches, services.set_up
        self._private_boards, self._presenter = services.private_boards, services.presenter
        self._spend = services.allowances.spend
        self.handlers: dict[str, TapHandler] = {
            BoardAction.SECRET: self._open,
            BoardAction.ARRANGE: self._arrange,
            BoardAction.SHUFFLE: self._shuffle,
            BoardAction.PLACE: self._place,
            BoardAction.READY: self._ready,
        }

    async def _own_side(self, reply: Reply, tap: Tap) -> tuple[Match, Seat]:
        match = await self._matches.get_in_time(tap.subject)
        seat = require_seat(match, reply.caller.user_id, *Status)
        if match.place.pictured and match.status is not Status.SETUP:
            self._spend(reply.caller.user_id, limits.PICTURES)
        return match, seat

    async def _open(self, reply: Reply, tap: Tap) -> None:
        reply.expect_private()
        match, seat = await self._own_side(reply, tap)
        left_at = match.seats.paths[seat]
        await reply.private(await private_screen(match, seat, left_at, reply.may_attach))
        self._private_boards.add(reply, match, seat)

    async def _arrange(self, reply: Reply, tap: Tap) -> None:
        match, seat = await self._own_side(reply, tap)
        if match.status is Status.SETUP and match.seats.paths[seat] and not tap.detail:
            match = await self._set_up.stop_placing(match.id, seat)
        await reply.update(await private_screen(match, seat, tap.detail, reply.may_attach))
        self._private_boards.add(reply, match, seat)

    async def _shuffle(self, reply: Reply, tap: Tap) -> None:
        self._spend(reply.caller.user_id, limits.SHUFFLES)
        match, seat = await self._set_up.arrange(tap.subject, reply.caller.user_id, None)
        await reply.update(await private_screen(match, seat))

    async def _place(self, reply: Reply, tap: Tap) -> None:
        number, placement = tap.detail.split()
        piece = int(number), placement
        match, seat = await self._set_up.arrange(tap.subject, reply.caller.user_id, piece)
        await reply.update(await private_screen(match, seat, str(int(number) + 1)))

    async def _ready(self, reply: Reply, tap: Tap) -> None:
        try:
            match, seat = await self._set_up.ready(tap.subject, reply.caller.user_id, tap.revision)
        except LayoutChanged as refusal:
            screen = await private_screen(*await self._own_side(reply, tap))
            await reply.update(replace(screen, text=lines(screen.text, wording(refusal))))
            return
        await reply.update(await private_screen(match, seat))
        self._private_boards.add(reply, match, seat)
        await self._presenter.refresh(reply, match)
