"""What a tournament's buttons do."""

from bot.core.allowances import Limit
from bot.features.tournaments import guards, when
from bot.features.tournaments.entry import Entry
from bot.features.tournaments.hosting import Hosting
from bot.features.tournaments.model import Stage, Tournament
from bot.features.tournaments.rulings import Rulings
from bot.features.tournaments.screens import personal, proposals, table
from bot.features.tournaments.screens.actions import FOR_GOOD, FORFEITS, SURE, Action
from bot.features.tournaments.screens.honours import season_screen
from bot.features.tournaments.screens.sign_up import add_ai_screen
from bot.features.tournaments.storage.honour_repository import HonourRepository
from bot.features.tournaments.storage.store import TournamentStore
from bot.match.services import Services
from bot.ui.caller import Caller
from bot.ui.outlets import Reply, TapHandler
from bot.ui.screen import Screen
from bot.ui.tap import Tap
from rules import Level
from rules.tournament import Result

REQUESTS = Limit(60)
"""Each reads a tournament's entrants and games."""


class Taps:
    def __init__(self, services: Services, hosting: Hosting) -> None:
        self._services, self._store = services, TournamentStore(services)
        self._entry, self._hosting = Entry(services), hosting
        self._rulings = Rulings(services)

    def handlers(self) -> dict[Action, TapHandler]:
        handlers = {
            Action.ENTER: self._enter,
            Action.WITHDRAW: self._withdraw,
            Action.ENTER_AI: self._enter_ai,
            Action.WITHDRAW_AI: self._withdraw_ai,
            Action.START: self._start,
            Action.ATTEND: self._attend,
            Action.PAUSE: self._pause,
            Action.MY_GAME: self._my_game,
            Action.STANDINGS: self._standings,
            Action.PAIRINGS: self._pairings,
            Action.SEASON: self._season,
            Action.LEAVE: self._leave,
            Action.CANCEL: self._cancel,
            Action.END: self._end,
            Action.REMOVE: self._remove,
            Action.RULE: self._rule,
            Action.CONFIRM_RULING: self._confirm_ruling,
            Action.DECLINE_RULING: self._decline_ruling,
        }

        async def limited(reply: Reply, tap: Tap) -> None:
            self._services.allowances.spend(reply.caller.user_id, REQUESTS)
            async with self._services.store.reading() as tx:
                await self._services.conduct.require_unbanned(tx, reply.caller)
            await handlers[Action(tap.action)](reply, tap)

        return dict.fromkeys(handlers, limited)

    async def _show(self, reply: Reply, tournament: Tournament) -> None:
        with await self._services.languages.of_server(tournament.guild_id):
            await reply.update(table.tournament_screen(tournament, self._services.now()))

    async def tell_own_state(self, reply: Reply, tournament: Tournament) -> None:
        user_id, now = reply.caller.user_id, self._services.now()
        await reply.private(personal.my_game_screen(tournament, user_id, now))

    async def _enter(self, reply: Reply, tap: Tap) -> None:
        tournament = await self._entry.join(tap.subject, reply.caller)
        await (self._show if tournament.stage is Stage.SIGN_UP else self.tell_own_state)(
            reply, tournament
        )

    async def _attend(self, reply: Reply, tap: Tap) -> None:
        await self.tell_own_state(reply, await self._entry.join(tap.subject, reply.caller))

    async def _pause(self, reply: Reply, tap: Tap) -> None:
        await self.tell_own_state(reply, await self._entry.pause(tap.subject, reply.caller.user_id))

    async def _my_game(self, reply: Reply, tap: Tap) -> None:
        await self.tell_own_state(reply, await self._store.get(tap.subject, reply.caller))

    async def _withdraw(self, reply: Reply, tap: Tap) -> None:
        left = await self._entry.leave(tap.subject, reply.caller.user_id, forfeits=False)
        await self._show(reply, left)

    async def _leave(self, reply: Reply, tap: Tap) -> None:
        left = await self._entry.leave(tap.subject, reply.caller.user_id, tap.detail == FORFEITS)
        await reply.update(personal.left(left))

    async def _enter_ai(self, reply: Reply, tap: Tap) -> None:
        if tap.detail:
            entered = await self._hosting.add_ai(tap.subject, reply.caller, Level(tap.detail))
            await reply.update(add_ai_screen(entered))
        else:
            found = await self._store.get(tap.subject, reply.caller)
            guards.require_host(found, reply.caller)
            guards.require_sign_up(found)
            await reply.private(add_ai_screen(found))

    async def _withdraw_ai(self, reply: Reply, tap: Tap) -> None:
        await reply.update(add_ai_screen(await self._hosting.remove_ai(tap.subject, reply.caller)))

    async def _start(self, reply: Reply, tap: Tap) -> None:
        is_sure = tap.detail == SURE
        tournament = await self._hosting.start(tap.subject, reply.caller, is_sure)
        if is_sure:
            await reply.update(personal.brought_forward(tournament))
        elif tournament.timetable.is_far_off:
            await reply.private(personal.start_question(tournament))
        else:
            await self._show(reply, tournament)

    async def _cancel(self, reply: Reply, tap: Tap) -> None:
        tournament = await self._hosting.cancel(tap.subject, reply.caller, tap.detail == FOR_GOOD)
        await reply.update(personal.cancelled(tournament))

    async def _end(self, reply: Reply, tap: Tap) -> None:
        await reply.update(personal.ended(await self._rulings.end(tap.subject, reply.caller)))

    async def _remove(self, reply: Reply, tap: Tap) -> None:
        await self._rulings.remove(tap.subject, reply.caller, int(tap.detail))
        await reply.update(personal.removed(int(tap.detail)))

    async def _rule(self, reply: Reply, tap: Tap) -> None:
        ruling = tap.subject, reply.caller, tap.revision, Result[tap.detail]
        tournament, proposal = await self._rulings.rule(*ruling)
        if proposal is None:
            await reply.update(personal.ruled())
            return
        with await self._services.languages.of_server(tournament.guild_id):
            await reply.post(proposals.proposal_screen(tournament, proposal))

    async def _confirm_ruling(self, reply: Reply, tap: Tap) -> None:
        found = await self._rulings.confirm(tap.subject, reply.caller, proposals.read(tap))
        with await self._services.languages.of_server(reply.caller.guild_id):
            await reply.update(proposals.proposal_screen(*found))

    async def _decline_ruling(self, reply: Reply, tap: Tap) -> None:
        await self._rulings.decline(tap.subject, reply.caller, proposals.read(tap))
        with await self._services.languages.of_server(reply.caller.guild_id):
            await reply.update(proposals.declined(reply.caller.user_id))

    async def _standings(self, reply: Reply, tap: Tap) -> None:
        found, now = await self._store.get(tap.subject, reply.caller), self._services.now()
        await _turn(
            reply, tap, table.standings_screen(found, now, reply.caller.user_id, _page(tap))
        )

    async def _pairings(self, reply: Reply, tap: Tap) -> None:
        found, page = await self._store.get(tap.subject, reply.caller), _page(tap) or 0
        await self._store.unshelve(found, table.pairings_page(found, page)[0])
        await _turn(reply, tap, table.pairings_screen(found, self._services.now(), page))

    async def _season(self, reply: Reply, tap: Tap) -> None:
        await reply.update(await self.season(reply.caller, tap.subject, _page(tap) or 0))

    async def season(self, caller: Caller, ago: int, page: int = 0) -> Screen:
        async with self._services.store.reading() as tx:
            zone = await self._services.servers.zone(tx, caller.guild_id) or "UTC"
            span = when.season(self._services.now(), zone, ago)
            rows = await HonourRepository(tx).season(caller.guild_id, *span)
        with await self._services.languages.around(caller):
            return season_screen(rows, span, ago, page)


def _page(tap: Tap) -> int | None:
    return int(tap.detail.split()[0]) if tap.detail else None


async def _turn(reply: Reply, tap: Tap, screen: Screen) -> None:
    """Only the buttons of a private page name a page. A public one opens a new page."""
    await (reply.update if tap.detail else reply.private)(screen)
