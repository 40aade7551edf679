"""Holds players to their deadlines, but never for time that the bot cost them."""

from bot.core.events import OutageEnded, TimeSetBack
from bot.core.uptime import UptimeTracker
from bot.core.uptime_repository import UptimeRepository
from bot.db import Transaction
from bot.jobs.scheduler import LEASE
from bot.match.clock import turns
from bot.match.clock.timing import IDLE_LIMIT, LONG_OUTAGE, SECOND_CHANCE
from bot.match.delivery.boards import Delivery
from bot.match.model import Match
from bot.match.parts import Ending, Notice, Status
from bot.match.play import leaving
from bot.match.play.voting import Voting
from bot.match.storage.repository import MatchRepository, MemberRepository
from bot.match.storage.store import MatchStore
from bot.match.storage.transaction import MatchTransaction
from bot.ui.outlets import Undeliverable
from rules import GAMES


class Timekeeper:
    def __init__(
        self, matches: MatchStore, delivery: Delivery, uptime: UptimeTracker, voting: Voting
    ) -> None:
        self._matches = matches
        self.voting = voting
        self._delivery = delivery
        self._uptime = uptime
        self._failed: dict[tuple[int, int], float] = {}
        matches.events.subscribe(TimeSetBack, _turn_back)
        matches.events.subscribe(OutageEnded, _call_back)

    def excuse(self, user_id: int, channel_id: int) -> None:
        """The bot failed this member's tap. The database may be why, so it is stored later."""
        self._failed[user_id, channel_id] = self._matches.now()

    async def catch_up(self) -> None:
        """Store all that bears on a deadline and is so far known only to this process."""
        await self._uptime.beat()
        await self._delivery.flush()
        for key, failed_at in list(self._failed.items()):
            await self._give_second_chances(*key, failed_at)
            if self._failed.get(key) == failed_at:
                del self._failed[key]

    async def _give_second_chances(self, user_id: int, channel_id: int, failed_at: float) -> None:
        until = self._matches.now() + SECOND_CHANCE
        async with self._matches.store.reading() as tx:
            endangered = await MatchRepository(tx).ending_before(until, user_id, channel_id)
        for match_id in endangered:
            async with self._matches.changing(match_id) as change:
                clock = change.match.clock
                if change.match.waits_for(user_id) and (clock.turn_at or 0) <= failed_at:
                    clock.deadline = max(clock.deadline or 0, until)
                    change.redraw()
                    change.hurry()

    async def confirm(self, match: Match) -> None:
        """A deadline counts only if the bot was up when it passed, and the board is still there."""
        if match.clock.is_out(self._matches.now()):
            await self._uptime.beat(since=match.clock.deadline or 0)
            await self._confirm_board(match)

    async def _confirm_board(self, match: Match) -> None:
        """If it is gone or out of reach, the turn starts again once the board has been shown."""
        is_due = match.waits_on_the_clock and match.clock.is_out(self._matches.now())
        if (
            not (is_due and match.place.reachable and match.clock.seen_at)
            or match.is_seen_on_the_page
        ):
            return
        try:
            if await self._delivery.is_still_there(match):
                return
            has_no_channel = False
        except Undeliverable as failure:
            has_no_channel = failure.for_good
        async with self._matches.changing(match.id) as change:
            if (change.match.result, change.match.clock.turn_at) != (None, match.clock.turn_at):
                return
            if has_no_channel and match.terms.formal:  # Its event cannot wait for `/board`.
                await change.finish(Ending.UNSEEN)
            else:
                change.call_back()

    async def settle(self, match_id: int) -> None:
        """A member has come after the deadline, and before the sweep."""
        await self.catch_up()
        await self._uptime.beat(since=self._matches.now())
        await self._confirm_board(await self._matches.get(match_id))
        async with self._matches.changing(match_id) as change:
            await enforce(change, self.voting)

    async def follow_the_installed_games(self) -> None:
        """A match waits while its game is uninstalled, and then goes on with a fresh clock."""
        shards = self._matches.shards
        async with self._matches.store.reading() as tx:
            matches = MatchRepository(tx)
            changed = await matches.to_pause(GAMES, shards) + await matches.to_resume(GAMES, shards)
        for match_id in changed:
            async with self._matches.changing(match_id) as change:
                if change.match.status is Status.OVER:
                    continue
                if change.match.is_playable:
                    change.start_clock()
                    if change.match.has_begun and change.match.seats.people:
                        change.call_back()
                else:
                    change.match.clock.stop()
                    change.redraw()
                change.hurry()


async def _call_back(tx: Transaction, event: OutageEnded) -> None:
    if event.seconds >= LONG_OUTAGE:
        await MatchRepository(tx).call_back(event.now - event.seconds, event.now, event.shards)


async def _turn_back(tx: Transaction, event: TimeSetBack) -> None:
    await MatchRepository(tx).turn_back(event.seconds, (event.now - LEASE, event.now), event.shards)


async def enforce(change: MatchTransaction, voting: Voting) -> None:
    """What happens as a match's time runs down, and when it runs out."""
    match, clock, now = change.match, change.match.clock, change.now
    if not match.is_playable:
        clock.call_at = None
        return
    if clock.call_at is not None:
        await _resume(change)
    if clock.ping_at is not None and clock.ping_at <= now:
        clock.ping_at = None
        awaited = filter(match.waits_for, match.seats.people.values())
        if any([await MemberRepository(change.tx).wants_pings(user_id) for user_id in awaited]):
            change.notify(Notice.TURN)
    if clock.remind_at is not None and clock.remind_at <= now:
        clock.remind_at = None
        change.notify(Notice.REMINDER)
    if not clock.is_out(now):
        return
    began = clock.turn_at or match.created_at
    if clock.seen_at is None and match.waits_on_the_clock:
        if now - began < IDLE_LIMIT:
            clock.give_back(now - began)
        else:
            await change.finish(Ending.UNSEEN)
    elif await _has_run_out(change):
        await (voting.close if match.awaits_crowd else _time_out)(change)


async def _resume(change: MatchTransaction) -> None:
    """Call the players back after an outage. What was used of this turn before it stays used."""
    match, clock = change.match, change.match.clock
    was_seen, used = clock.seen_at is not None, 0.0
    if was_seen and match.waits_on_the_clock:
        used = await turns.time_used(change.tx, match, change.now)
    if match.status is Status.PLAYING:
        clock.charge(match.to_move, used)
    change.call_back()
    if not clock.banks and clock.deadline:
        clock.deadline -= used
        clock.remind_at = None
    if was_seen:
        clock.seen_at = change.now


async def _has_run_out(change: MatchTransaction) -> bool:
    """Time for which the board was late, or the bot was down, is given back first."""
    clock, guild_id, now = change.match.clock, change.match.place.guild_id, change.now
    uptime, deadline = UptimeRepository(change.tx), clock.deadline or 0
    if not await uptime.was_up_since(guild_id, deadline):
        # For how long is not known yet. A short vote must not stand still for a whole lease.
        clock.give_back(clock.credit + now + min(LEASE, clock.limit / 2) - deadline)
        return False
    clock.give_back(await turns.time_owed(change.tx, change.match))
    if not clock.is_out(now):
        change.redraw()
    return clock.is_out(now)


async def _time_out(change: MatchTransaction) -> None:
    match, is_formal = change.match, change.match.terms.formal
    if match.status is Status.LOBBY:
        if match.awaits_host and match.outlasts_a_guest:
            leaving.hand_over(change)
        else:
            await change.finish(Ending.EXPIRED)
        return
    if match.status is Status.SETUP and (is_formal or match.plays_on):
        change.begin_play()  # With the layouts as they are; whoever is away then loses on time.
        change.notify(Notice.REMINDER)  # Whoever was ready long ago has stopped looking.
        return
    is_late = match.status is Status.PLAYING and not match.awaits_ai
    if is_late and match.seats.is_table:
        await leaving.miss_turn(change)
    elif is_late and match.is_lost_by_leaving:
        await leaving.lose(change, match.to_move, Ending.TIMEOUT)
    else:
        await change.finish(Ending.ABORTED)
    if match.result:
        change.notify(Notice.ENDED)
