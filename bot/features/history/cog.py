"""/history, its buttons, and the record on a challenge."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from discord import Interaction, User, app_commands

from bot.chat.people import name_of
from bot.chat.reply import InteractionReply
from bot.chat.router import Router
from bot.core.allowances import Limit
from bot.core.events import MemberErased
from bot.features.history import controls, screens
from bot.features.history.browsing import Browsing
from bot.features.history.controls import Action
from bot.features.history.exporting import Exporting
from bot.features.history.model import CannotAttach, Cursor, Filter, OwnOpponent
from bot.features.history.repository import HistoryRepository
from bot.match.cog import Feature
from bot.match.events import MatchesErased, MatchFinished, ResultCorrected
from bot.match.model import MatchView
from bot.match.parts import DUEL, Status
from bot.match.screens.board import Extras
from bot.match.screens.controls import open_board_button
from bot.match.services import Services
from bot.ui.caller import Caller
from bot.ui.links import analyse_button
from bot.ui.outlets import Reply
from bot.ui.screen import Button, Screen
from bot.ui.tap import Tap
from rules.phrases import phrase

WayIntoGame = Callable[[MatchView], list[Button]]
"""Another feature's buttons for a finished game."""
_LOOKS, _EXPORTS = Limit(60), Limit(5)
_PARTS_AT_ONCE = 5
"""Where only a user has added the app, Discord allows no more answers to one tap."""
_A_CHALLENGE_WAITS = 0.7


class History(Feature):
    def __init__(self, services: Services, router: Router, ways: Sequence[WayIntoGame]) -> None:
        self._ways = ways
        super().__init__(services, router)

    def install(self, router: Router) -> None:
        services, subscribe = self.services, self.services.events.subscribe
        self._browsing = Browsing(services)
        self._exporting = Exporting(services, partial(name_of, router.client))
        self._records = services.scheduler.tasks("Looking up a record")
        subscribe(MatchFinished, lambda tx, e: HistoryRepository(tx).file(e.match))
        subscribe(ResultCorrected, lambda tx, e: HistoryRepository(tx).file(e.match))
        subscribe(MemberErased, lambda tx, e: HistoryRepository(tx).erase_member(e.user_id))
        subscribe(MatchesErased, lambda tx, e: HistoryRepository(tx).erase_matches(e.match_ids))
        services.drawing.contributors.append(self._add_to_challenge)
        taps = {
            Action.OPEN: self._open,
            Action.PAGE: self._turn,
            Action.GAME: self._game,
            Action.EXPORT: self._export,
        }
        router.add_taps(taps, about="history", repeatable=[Action.PAGE])

    @app_commands.command(description=phrase("List finished games, to review, replay or export."))
    @app_commands.describe(
        user=phrase("Whose games. Everyone's unless you say."),
        game=phrase("Only games of this kind."),
        opponent=phrase("Only games with this member, and the record between the two."),
    )
    async def history(
        self,
        interaction: Interaction,
        user: User | None = None,
        game: str | None = None,
        opponent: User | None = None,
    ) -> None:
        reply = InteractionReply.to(interaction)
        user_id = (user or interaction.user).id if user or opponent else 0
        if opponent and opponent.id == user_id:
            raise OwnOpponent
        wanted = Filter(user_id, opponent.id if opponent else 0, game or "")
        await reply.private(await self._page(reply, wanted, Cursor()))

    async def _page(self, reply: Reply, wanted: Filter, cursor: Cursor) -> Screen:
        caller = reply.caller
        self.services.allowances.spend(caller.user_id, _LOOKS)
        if not caller.in_server and not wanted.user_id:
            wanted = wanted._replace(user_id=caller.user_id)
        return screens.page_screen(await self._browsing.page(caller, wanted, cursor), caller)

    async def _open(self, reply: Reply, _tap: Tap) -> None:
        reply.expect_private()
        await reply.private(await self._page(reply, Filter(), Cursor()))

    async def _turn(self, reply: Reply, tap: Tap) -> None:
        await _show(reply, await self._page(reply, *controls.read_page(tap)))

    async def _game(self, reply: Reply, tap: Tap) -> None:
        self.services.allowances.spend(reply.caller.user_id, _LOOKS)
        match = (await self._browsing.game(reply.caller, tap.subject)).view()
        ways = await self._ways_into(match, reply.caller) if match.is_playable else []
        back = controls.read_way_back(tap, match.game)
        await _show(reply, screens.game_screen(match, ways, *back, reply.caller))

    async def _ways_into(self, match: MatchView, caller: Caller) -> list[Button]:
        ways = [button for way in self._ways for button in way(match)]
        if caller.on_page:
            return [*ways, analyse_button(match.id)]
        has_page = (await self.services.drawing.extras(match)).has_page
        return [*ways, open_board_button(match)] if has_page else ways

    async def _export(self, reply: Reply, tap: Tap) -> None:
        """For a later part, the tap says after which match and how many parts it comes."""
        user_id, place = reply.caller.user_id, tap.revision
        if not reply.may_attach:
            raise CannotAttach
        # On the page, each part would take the place of the one before.
        last = place + (1 if reply.caller.on_page else _PARTS_AT_ONCE)
        with self._exporting.one_at_a_time(user_id):
            self.services.allowances.spend(user_id, _EXPORTS)
            reply.expect_private()
            async for part in self._exporting.parts(user_id, tap.subject, reply.largest_file):
                place += 1
                await reply.private(screens.part_screen(part, place, place == last))
                if place == last:
                    break

    async def _add_to_challenge(self, match: MatchView, extras: Extras) -> None:
        seats = match.seats
        is_between_two = len(seats.people) == len(seats) == DUEL
        if match.status is not Status.LOBBY or not is_between_two or not match.place.in_server:
            return
        pair = sorted(seats.people.values(), key=lambda user_id: user_id != seats.host_id)
        looking = self._records.start(
            hash((match.id, *pair)),
            lambda _key: self._browsing.public_record(match.place.guild_id, *pair),
        )
        # If Discord is slow to say what is public, the challenge goes without.
        await asyncio.wait([looking], timeout=_A_CHALLENGE_WAITS)
        if looking.done() and (record := looking.result()) and record.games:
            extras.news.append(screens.record_so_far(record))


async def _show(reply: Reply, screen: Screen) -> None:
    """What one member may see never takes the place of a message that others can."""
    await (reply.update if reply.tapped_in_private else reply.private)(screen)
