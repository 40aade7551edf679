"""The buttons of lobbies and boards."""

from bot.games.pad import BoardAction
from bot.games.registry import board_of
from bot.match import errors
from bot.match.clock.timing import NO_CLOCK
from bot.match.delivery.presenter import is_beside_the_board
from bot.match.model import Match
from bot.match.parts import OfferKind, Player, Status
from bot.match.play import limits
from bot.match.play.lobby import Request
from bot.match.play.moves import require_revision, require_seat
from bot.match.screens import notices
from bot.match.screens.actions import Action
from bot.match.screens.controls import more_screen
from bot.match.services import Services
from bot.match.storage.repository import MemberRepository
from bot.ui.outlets import Reply, TapHandler
from bot.ui.screen import Screen
from bot.ui.tap import Tap
from bot.ui.words import _
from rules import Level


class MatchTaps:
    def __init__(self, services: Services) -> None:
        self._matches, self._play = services.matches, services.play
        self._lobby, self._voting = services.lobby, services.voting
        self._seating, self._rematches = services.seating, services.rematches
        self._private_boards = services.private_boards
        self._offers, self._presenter = services.offers, services.presenter
        self._resolver, self._languages = services.resolver, services.languages
        self._spend = services.allowances.spend
        self._answer = services.presenter.answer
        self.handlers: dict[str, TapHandler] = {
            Action.JOIN: services.in_sight(self._join),
            Action.JOIN_AI: self._join_ai,
            Action.DECLINE: services.in_sight(self._decline),
            Action.CANCEL: self._cancel,
            BoardAction.MOVE: self._move,
            BoardAction.RUN: self._run,
            Action.GAMES: self._turn_page,
            BoardAction.PICK: self._pick,
            Action.RESIGN: self._ask_to_resign,
            Action.RESIGN_FOR_SURE: self._resign,
            Action.OFFER: self._offer,
            Action.TAKE_BACK_FOR_SURE: self._take_back,
            Action.ACCEPT: self._answer_offer,
            Action.REFUSE: self._answer_offer,
            Action.STYLE: services.in_sight(self._restyle),
            Action.MORE: self._more,
            Action.REFRESH: services.in_sight(self._refresh),
            Action.STOP: services.in_sight(self._stop),
            Action.MEANWHILE: services.in_sight(self._meanwhile),
            Action.COME_BACK: self._come_back,
            Action.REMATCH: self._rematch,
            Action.PINGS: self._switch_pings,
        }

    async def _join(self, reply: Reply, tap: Tap) -> None:
        await self._answer(reply, await self._seating.join(tap.subject, reply.caller))

    async def _join_ai(self, reply: Reply, tap: Tap) -> None:
        match = await self._seating.fill(tap.subject, reply.caller, Level(tap.detail))
        await self._answer(reply, match)

    async def _meanwhile(self, reply: Reply, tap: Tap) -> None:
        game = (await self._matches.get(tap.subject)).game
        request = Request(game, Player(level=Level.EASY), clock=NO_CLOCK, ladder=True)
        await self._answer(reply, await self._lobby.open(reply.caller, request), anew=True)

    async def _decline(self, reply: Reply, tap: Tap) -> None:
        await self._answer(reply, await self._seating.decline(tap.subject, reply.caller.user_id))

    async def _cancel(self, reply: Reply, tap: Tap) -> None:
        await self._answer(reply, await self._seating.cancel(tap.subject, reply.caller.user_id))

    async def _move(self, reply: Reply, tap: Tap) -> None:
        move, _space, path = tap.detail.partition(" ")
        match = await self._play.move(tap.subject, reply.caller.user_id, move, tap.revision, path)
        if is_beside_the_board(reply, match):
            await self._private_boards.show(reply, match)
            await self._presenter.refresh(reply, match)
        else:
            await self._answer(reply, match)

    async def _run(self, reply: Reply, tap: Tap) -> None:
        match = await self._play.run(tap.subject, reply.caller.user_id, tap.detail, tap.revision)
        await self._answer(reply, match)

    async def _pick(self, reply: Reply, tap: Tap) -> None:
        match = await self._play.pick(tap.subject, reply.caller.user_id, tap.detail, tap.revision)
        is_beside = is_beside_the_board(reply, match)
        show = self._private_boards.show if is_beside else self._presenter.redraw
        await show(reply, match)

    async def _ask_to_resign(self, reply: Reply, tap: Tap) -> None:
        match = await self._matches.get_in_time(tap.subject)
        require_seat(match, reply.caller.user_id, Status.SETUP, Status.PLAYING)
        await reply.private(notices.resign_screen(match.view()))

    async def _resign(self, reply: Reply, tap: Tap) -> None:
        match = await self._play.resign(tap.subject, reply.caller.user_id)
        await reply.update(Screen(_("You resigned.")))
        await self._presenter.refresh(reply, match)

    async def _offer(self, reply: Reply, tap: Tap) -> None:
        user_id, kind = reply.caller.user_id, OfferKind(tap.detail)
        if kind is OfferKind.TAKEBACK and await self._warned(reply, tap):
            return
        match = await self._offers.make(tap.subject, user_id, kind, tap.revision)
        await self._answer_from_anywhere(reply, match)

    async def _warned(self, reply: Reply, tap: Tap) -> bool:
        match = await self._matches.get_in_time(tap.subject)
        require_seat(match, reply.caller.user_id, Status.PLAYING)
        require_revision(match, tap.revision)
        if warnings := await self._offers.cost_of_help(match):
            # Translators: a button. At most 80 characters.
            confirm = _("Take back anyway"), Action.TAKE_BACK_FOR_SURE
            await reply.private(notices.help_warning_screen(match.view(), warnings, *confirm))
        return bool(warnings)

    async def _take_back(self, reply: Reply, tap: Tap) -> None:
        user_id = reply.caller.user_id
        match = await self._offers.make(tap.subject, user_id, OfferKind.TAKEBACK, tap.revision)
        await reply.update(Screen(_("Your move is taken back.")))
        await self._presenter.refresh(reply, match)

    async def _answer_offer(self, reply: Reply, tap: Tap) -> None:
        user_id, kind, accepts = (
            reply.caller.user_id,
            OfferKind(tap.detail),
            tap.action == Action.ACCEPT,
        )
        match = await self._offers.answer(tap.subject, user_id, kind, tap.revision, accepts)
        await self._answer_from_anywhere(reply, match)

    async def _restyle(self, reply: Reply, tap: Tap) -> None:
        pictured = tap.detail == "picture"
        if pictured and not reply.may_attach:
            raise errors.NoPictures
        self._spend(reply.caller.user_id, limits.PICTURES)
        match = await self._play.restyle(tap.subject, reply.caller.user_id, pictured)
        await self._answer_from_anywhere(reply, match)

    async def _more(self, reply: Reply, tap: Tap) -> None:
        match = await self._matches.get_in_time(tap.subject)
        require_seat(match, reply.caller.user_id, Status.SETUP, Status.PLAYING)
        await reply.private(more_screen(match.view(), board_of(match.game)))

    async def _answer_from_anywhere(self, reply: Reply, match: Match) -> None:
        """The button was on the board, or else behind More, which must not become the board."""
        if is_beside_the_board(reply, match):
            await reply.update(Screen(_("Done.")))
            await self._presenter.refresh(reply, match)
        else:
            await self._answer(reply, match)

    async def _refresh(self, reply: Reply, tap: Tap) -> None:
        await self._answer(reply, await self._matches.get_in_time(tap.subject))

    async def _come_back(self, reply: Reply, tap: Tap) -> None:
        await self._answer(reply, await self._play.come_back(tap.subject, reply.caller.user_id))

    async def _stop(self, reply: Reply, tap: Tap) -> None:
        await self._answer(reply, await self._play.stop(tap.subject, reply.caller))

    async def _rematch(self, reply: Reply, tap: Tap) -> None:
        finished, following = await self._rematches.ask(tap.subject, reply.caller)
        await self._presenter.answer_rematch(reply, finished, following)

    async def _switch_pings(self, reply: Reply, tap: Tap) -> None:
        user_id, (wanted, _space, where) = reply.caller.user_id, tap.detail.partition(" ")
        async with self._matches.store.writing() as tx:
            await MemberRepository(tx).set_pings(user_id, wanted == "on")
        if reply.tapped_in_private:
            await reply.update(await self.games(user_id, int(where or 0)))
            return
        if where == notices.ON_A_PING:
            match = await self._matches.get(tap.subject)
            if match.seats.of(user_id) is not None:
                with await self._languages.of_place(match.place):
                    await reply.update(notices.spent_ping(match.view()))
        await reply.private(notices.pings_are_off())

    async def games(self, user_id: int, page: int) -> Screen:
        own, voted = await self._resolver.mine(user_id), await self._voting.matches_of(user_id)
        entries = [notices.own_line(match.view(), user_id) for match in own]
        entries += [notices.voter_line(match.view(), seat) for match, seat in voted]
        async with self._matches.store.reading() as tx:
            pinged = await MemberRepository(tx).wants_pings(user_id)
        return notices.games_screen(entries, pinged, page)

    async def _turn_page(self, reply: Reply, tap: Tap) -> None:
        await reply.update(await self.games(reply.caller.user_id, int(tap.detail)))
