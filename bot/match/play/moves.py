"""What people do in a match that has started."""

import unicodedata

from bot.core.conduct import Conduct
from bot.core.events import Deed, Moderated
from bot.games.registry import board_of
from bot.match import errors
from bot.match.model import Match
from bot.match.parts import Ending, Status
from bot.match.play import leaving
from bot.match.questions import StopGuard
from bot.match.storage.repository import MemberRepository
from bot.match.storage.store import MatchStore
from bot.ui.caller import Caller
from bot.ui.words import LANGUAGE, speaking
from rules.game import Seat, compacted
from rules.phrases import ENGLISH, InputError, Language


def require_status(match: Match, *statuses: Status) -> None:
    if match.status not in statuses:
        raise errors.NotNow(match.id, match.status)


def require_seat(match: Match, user_id: int, *statuses: Status) -> Seat:
    seat = match.seats.of(user_id)
    if seat is None:
        raise errors.NotSeated(match.game)
    require_status(match, *statuses)
    if not match.is_playable:
        raise errors.GameMissing(match.game)
    if seat in match.seats.leavers and match.result is None:
        raise errors.HasLeft
    return seat


def require_revision(match: Match, revision: int | None) -> None:
    """A typed move names no revision: it is meant for the board as it stands."""
    if revision is not None and revision != match.progress.revision:
        raise errors.MovedOn(match.id)


def require_turn(match: Match, user_id: int, revision: int | None) -> None:
    seat = require_seat(match, user_id, Status.PLAYING)
    require_revision(match, revision)
    if seat != match.to_move:
        raise errors.NotYourTurn(match.mover)


def _narrow(text: str) -> str:
    """Japanese and Chinese keyboards type letters and digits at full width."""
    return unicodedata.normalize("NFKC", text)


def written(match: Match, typed: str, shown_in: Language) -> str:
    """A move may be typed in its game's notation, or as the board or a hint calls it."""
    legal, name = match.state.legal_moves(), board_of(match.game).name
    typed = _narrow(typed)
    for language in dict.fromkeys((shown_in, LANGUAGE.get(), ENGLISH)):
        with speaking(language):
            if named := [
                move for move in legal if compacted(_narrow(name(move))) == compacted(typed)
            ]:
                return named[0]
    step = match.state.step(typed)
    if step.move not in legal:  # Rules may let it pass, as they do a second shot at a square.
        raise errors.WastedMove(step.move, step.remark)
    return step.move


class Play:
    def __init__(self, matches: MatchStore, conduct: Conduct, guard_stop: StopGuard) -> None:
        self._conduct, self._guard_stop = conduct, guard_stop
        self._matches = matches

    async def move(
        self,
        match_id: int,
        user_id: int,
        move: str,
        revision: int | None,
        path: str = "",
        shown_in: Language = ENGLISH,
    ) -> Match:
        """`path` is where the player's controls are to stay. `shown_in` is the board's language."""
        async with self._matches.changing(match_id, in_time=True) as change:
            match = change.match
            if leaving.come_back(change, user_id):
                return match
            require_turn(match, user_id, revision)
            if path or not board_of(match.game).has_window:
                match.seats.leave_at(match.to_move, path)
            try:
                if revision is None:
                    move = written(match, move, shown_in)
                await change.play(move)
            except InputError as error:
                raise errors.BadMove(error.words) from error
        return match

    async def pick(self, match_id: int, user_id: int, path: str, revision: int) -> Match:
        """It is stored, so that no other redraw moves the controls under a finger."""
        async with self._matches.changing(match_id, in_time=True) as change:
            if leaving.come_back(change, user_id):
                return change.match
            require_turn(change.match, user_id, revision)
            change.match.seats.leave_at(change.match.to_move, path)
            change.redraw()
        return change.match

    async def run(self, match_id: int, user_id: int, kind: str, revision: int) -> Match:
        """Several moves in one tap, all or none."""
        before = await self._matches.get_in_time(match_id)
        if before.seats.of(user_id) in before.seats.covered:
            return await self.come_back(match_id, user_id)
        require_turn(before, user_id, revision)
        moves = board_of(before.game).run(before.view(before.to_move).board, kind)
        async with self._matches.changing(match_id) as change:
            require_turn(change.match, user_id, revision)
            for move in moves:
                await change.play(move)
        return change.match

    async def come_back(self, match_id: int, user_id: int) -> Match:
        """Take one's seat back from the AI. So does any move, which is then not played."""
        async with self._matches.changing(match_id, in_time=True) as change:
            require_seat(change.match, user_id, Status.PLAYING)
            leaving.come_back(change, user_id)
        return change.match

    async def resign(self, match_id: int, user_id: int) -> Match:
        async with self._matches.changing(match_id, in_time=True) as change:
            seat = change.match.seats.of(user_id)
            if seat is None:
                raise errors.NotSeated(change.match.game)
            require_status(change.match, Status.SETUP, Status.PLAYING)
            if seat in change.match.seats.leavers:
                raise errors.HasLeft
            await leaving.lose(change, seat, Ending.RESIGNED)
        return change.match

    async def stop(self, match_id: int, caller: Caller) -> Match:
        """A match that its player would lose by this goes on: they must resign it themselves."""
        async with self._matches.changing(match_id, in_time=True) as change:
            match = change.match
            seat = match.seats.of(caller.user_id)
            if seat is None and not caller.moderates and caller.user_id != match.seats.host_id:
                raise errors.MayNotStop(has_players=bool(match.seats.people))
            require_status(match, Status.LOBBY, Status.SETUP, Status.PLAYING)
            if seat in match.seats.leavers:
                raise errors.HasLeft
            if seat is None:
                await self._conduct.require_unbanned(change.tx, caller)
                await self._guard_stop(change.tx, match.view(), caller)
            if seat is None or not match.is_lost_by_leaving:
                await leaving.walk_out(change, seat)
            if seat is None and caller.user_id != match.seats.host_id and match.place.in_server:
                done = Moderated(match.place.guild_id, caller.user_id, Deed.STOPPED, None, match.id)
                await change.events.publish(change.tx, done)
        return match

    async def restyle(self, match_id: int, user_id: int, pictured: bool) -> Match:
        async with self._matches.changing(match_id, in_time=True) as change:
            if change.match.seats.people:
                require_seat(change.match, user_id, *Status)
            change.match.place.pictured = pictured
            await MemberRepository(change.tx).set_style(user_id, pictured)
            change.redraw()
        return change.match
