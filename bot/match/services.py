"""The core, wired together. Features are given this, and hook into it."""

from collections.abc import Callable
from contextlib import suppress

from bot.core.allowances import Allowances
from bot.core.conduct import Conduct
from bot.core.languages import Languages
from bot.core.servers import ServerRules
from bot.core.uptime import UptimeTracker
from bot.core.visibility import Visibility
from bot.db import Store, StoreError
from bot.db.scrubbing import Scrubbing
from bot.db.shards import Shards
from bot.jobs.pool import Pool
from bot.jobs.scheduler import Now, Scheduler
from bot.match.clock.pauses import Pauses
from bot.match.clock.timekeeper import Timekeeper
from bot.match.clock.upkeep import Upkeep
from bot.match.controls.resolver import MatchResolver
from bot.match.delivery.boards import Delivery
from bot.match.delivery.drawing import Drawing
from bot.match.delivery.pings import Pings
from bot.match.delivery.presenter import Presenter
from bot.match.delivery.private_boards import PrivateBoards
from bot.match.errors import NoSuchMatch
from bot.match.play.ai_turns import AiTurns
from bot.match.play.company import Company
from bot.match.play.fair_play import FairPlay
from bot.match.play.lobby import Lobby
from bot.match.play.moves import Play
from bot.match.play.offers import Offers
from bot.match.play.rematches import Rematches
from bot.match.play.seating import Seating
from bot.match.play.set_up import SettingUp
from bot.match.play.voting import Voting
from bot.match.questions import Crowds, IsRated, LadderRules, OpenPuzzles, StopGuard
from bot.match.storage.store import MatchStore
from bot.ui.caller import Caller
from bot.ui.catalogues import Catalogues
from bot.ui.outlets import Channels, Reply, TapHandler, Undeliverable
from bot.ui.refusal import Refusal
from bot.ui.tap import Tap
from bot.ui.words import LANGUAGE


class Services:
    def __init__(
        self,
        store: Store,
        now: Now,
        shards: Shards,
        channels: Channels,
        live_shards: Callable[[], list[int]],
        catalogues: Catalogues,
        pool: Pool,
        servers: ServerRules,
        conduct: Conduct,
        ladder: LadderRules,
        guard_stop: StopGuard,
        open_puzzles: OpenPuzzles,
        is_rated: IsRated,
        crowds: Crowds,
    ) -> None:
        self.store, self.now, self.shards, self.channels = store, now, shards, channels
        self.pool, self.servers = pool, servers
        self.conduct, self.company = conduct, Company(conduct)
        self.scheduler = Scheduler(store, now, shards)
        self.visibility = Visibility(channels, now)
        self.allowances = Allowances(now)
        self.scrubbing = Scrubbing(store, now, Pauses(store, now))
        self.matches = matches = MatchStore(store, now, self.company, shards)
        self.events = matches.events
        self.languages = Languages(catalogues, store, servers, now)
        self.fair_play = fair_play = FairPlay(matches, pool, open_puzzles, is_rated, crowds)
        self.seating = Seating(matches, servers, fair_play)
        self.lobby = Lobby(matches, self.allowances, servers, ladder, fair_play, self.seating)
        self.rematches = Rematches(matches, self.allowances, servers)
        self.play = Play(matches, conduct, guard_stop)
        self.voting = Voting(matches, crowds, self.allowances)
        self.set_up = SettingUp(matches)
        self.offers = Offers(matches, self.pool, self.allowances, ladder, fair_play)
        self.resolver = MatchResolver(matches)
        self.drawing = Drawing(self.languages)
        self.private_boards = PrivateBoards(matches, self.scheduler, self.languages)
        self.delivery = Delivery(matches, channels, self.drawing, Pings(channels, self.scheduler))
        self.ai = AiTurns(
            matches, self.pool, self.scheduler.tasks("The AI's turn in match"), fair_play
        )
        self.presenter = Presenter(matches, self.drawing, self.delivery, self.ai)
        self.uptime = UptimeTracker(store, self.events, now, shards, live_shards)
        self._timekeeper = Timekeeper(matches, self.delivery, self.uptime, self.voting)
        matches.settle = self._timekeeper.settle
        Upkeep(self.scheduler, matches, self._timekeeper, self.delivery, self.ai)
        self.scheduler.at_start(lambda: self.scrubbing.run(at_once=True))
        self.scheduler.chore("Scrub", self.scrubbing.is_due, self.scrubbing.run)

    async def attune(self, caller: Caller) -> None:
        """From here on, the task of this interaction speaks its member's language."""
        LANGUAGE.set(await self.languages.catalogues.language(caller.locale))
        if caller.in_server:
            await self.languages.note(caller.guild_id, caller.place_locale)

    async def require_sight(self, caller: Caller, match_id: int) -> None:
        """For a tap that shows a match, since its number could be made up."""
        match = await self.matches.get(match_id)
        place = match.place
        if place.channel_id == caller.channel_id or match.seats.of(caller.user_id) is not None:
            return
        is_here = caller.in_server and place.guild_id == caller.guild_id
        if not (is_here and await self.visibility.is_public(place.guild_id, place.channel_id)):
            raise NoSuchMatch(match_id)

    def in_sight(self, handle: TapHandler) -> TapHandler:
        """The same handler, for a tap that needs no seat, and so has no other guard."""

        async def guarded(reply: Reply, tap: Tap) -> None:
            await self.require_sight(reply.caller, tap.subject)
            await handle(reply, tap)

        return guarded

    async def explain(self, reply: Reply, error: BaseException, subject: str) -> None:
        # A command whose reply is lost has had its effect, but a tap may have been half a move.
        is_only_unsaid = isinstance(error, Undeliverable) and reply.tapped is None
        if not isinstance(error, Refusal) and not is_only_unsaid:
            self._timekeeper.excuse(reply.caller.user_id, reply.caller.channel_id)
        await self.presenter.explain(reply, error, subject)

    async def close(self) -> None:
        await self.scheduler.cancel()
        await self.pool.close()
        with suppress(StoreError):
            await self._timekeeper.catch_up()
