"""The Open board button, and the page's start and stop."""

from contextlib import AsyncExitStack
from functools import partial

from discord import Interaction

from bot.chat.people import name_of
from bot.chat.router import Router
from bot.match.model import MatchView
from bot.match.screens import words
from bot.match.screens.actions import Action as MatchAction
from bot.match.screens.board import Extras
from bot.match.services import Services
from bot.settings import WebSettings
from bot.ui.outlets import Reply
from bot.ui.tap import Tap
from bot.web import screens
from bot.web.access.sign_ins import SignIns
from bot.web.names import Names
from bot.web.screens import Action
from bot.web.ways import Ways


class Web:
    """With the page off, it still erases what is stored, and answers the buttons left behind."""

    def __init__(
        self, services: Services, router: Router, settings: WebSettings | None, ways: Ways
    ) -> None:
        self._ways = ways
        self._services, self._router, self._settings = services, router, settings
        self.sign_ins = SignIns(services)
        self._names = Names(services, partial(name_of, router.client))
        self._running = AsyncExitStack()
        router.add_taps({MatchAction.OPEN_BOARD: services.in_sight(self._open)}, about="match")
        router.add_taps({Action.SIGN_OUT: self._sign_out}, about="sign-in")
        if settings:
            services.drawing.contributors.append(_add_to_board)
            router.on_arrival.append(self._note_name)

    async def start(self) -> None:
        if self._settings:
            # A bot with no page does not load a web server.
            from bot.web.live.hub import Hub
            from bot.web.server import serving

            hub = Hub(
                self._services, self.sign_ins, self._names, self._router.handler_of, self._ways
            )
            await self._running.enter_async_context(serving(hub, self._settings))

    async def stop(self) -> None:
        await self._running.aclose()

    async def _open(self, reply: Reply, tap: Tap) -> None:
        match = await self._services.matches.get_in_time(tap.subject)
        if self._settings is None:
            await self._services.presenter.answer(reply, match)
            return
        reply.expect_private()
        caller = reply.caller
        secret = await self.sign_ins.new_link(caller, match.id)
        url = f"{self._settings.url}/#member={caller.user_id}&match={match.id}&link={secret}"
        may_play = match.seats.of(caller.user_id) is not None or bool(match.seats.crowds)
        is_playing = may_play and match.result is None
        await reply.private(screens.link_screen(words.title(match.view()), url, is_playing))

    async def _sign_out(self, reply: Reply, _tap: Tap) -> None:
        await self.sign_ins.sign_out(reply.caller.user_id)
        await reply.update(screens.signed_out())

    def _note_name(self, interaction: Interaction) -> None:
        user = interaction.user
        self._names.note(user.id, user.display_name, interaction.guild_id or 0)


async def _add_to_board(_match: MatchView, extras: Extras) -> None:
    extras.has_page = True
