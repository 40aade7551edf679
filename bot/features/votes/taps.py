"""The taps of voters. Each is answered in private, and none edits the shared board."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.features.votes import screens
from bot.features.votes.crowds import join_team
from bot.features.votes.errors import NoTeamYet
from bot.games import BoardAction
from bot.match.errors import MovedOn, NotYourTurn
from bot.match.model import Match
from bot.match.parts import Status
from bot.match.play.moves import require_status
from bot.match.questions import Poll
from bot.match.screens.actions import CROWD
from bot.match.screens.board import moves_are_private
from bot.match.screens.votes import receipt
from bot.match.services import Services
from bot.ui.outlets import Reply, TapHandler
from bot.ui.screen import Screen
from bot.ui.tap import Tap

_Answer = Callable[[Reply, Tap], Awaitable[Screen]]


class VoteTaps:
    def __init__(self, services: Services) -> None:
        self._services, self._voting = services, services.voting
        answers: dict[str, _Answer] = {
            BoardAction.MOVE: self._vote,
            BoardAction.RUN: self._vote,
            BoardAction.PICK: self._pick,
            BoardAction.SECRET: self._secret,
            screens.TEAM: self._join,
            screens.REFRESH: self._pick,
        }
        self.handlers: dict[str, TapHandler] = {
            CROWD + action: services.in_sight(partial(_in_private, answer))
            for action, answer in answers.items()
        }

    async def _vote(self, reply: Reply, tap: Tap) -> Screen:
        move, _space, path = tap.detail.partition(" ")
        asked = tap.subject, reply.caller
        try:
            if tap.action == CROWD + BoardAction.RUN:
                match, poll = await self._voting.vote_for_run(*asked, tap.detail, tap.revision)
            else:
                match, poll = await self._voting.vote(*asked, move, tap.revision, path)
        except (NoTeamYet, NotYourTurn):
            return self._ballot(*await self._look(reply, tap))
        except MovedOn:
            return self._ballot(*await self._look(reply, tap), note=screens.too_late())
        if reply.tapped_in_private:
            return self._ballot(match, poll, path)
        return receipt(match.view(), poll)

    async def _pick(self, reply: Reply, tap: Tap) -> Screen:
        match, poll = await self._look(reply, tap)
        return self._ballot(match, poll, tap.detail * (tap.revision == match.progress.revision))

    async def _secret(self, reply: Reply, tap: Tap) -> Screen:
        match, poll = await self._look(reply, tap)
        if poll.seat is None or moves_are_private(match.view()):
            return self._ballot(match, poll)
        return screens.secret_screen(match.view(poll.seat), poll.seat)

    async def _join(self, reply: Reply, tap: Tap) -> Screen:
        match = await join_team(self._services, tap.subject, reply.caller, int(tap.detail))
        if reply.caller.on_page:  # The page's own board becomes their team's.
            return screens.joined(match.view(), int(tap.detail))
        return self._ballot(*await self._look(reply, tap))

    async def _look(self, reply: Reply, tap: Tap) -> tuple[Match, Poll]:
        match = await self._services.matches.get(tap.subject)
        require_status(match, Status.PLAYING)
        user_id = reply.caller.user_id
        return match, (await self._voting.polls(match, [user_id]))[user_id]

    def _ballot(self, match: Match, poll: Poll, path: str = "", note: str = "") -> Screen:
        if poll.seat is None:
            return screens.pick_a_team(match.view())
        emojis = self._services.drawing.emojis.get(match.game, {})
        return screens.ballot_screen(match, poll.seat, poll, path, emojis, note)


async def _in_private(answer: _Answer, reply: Reply, tap: Tap) -> None:
    if reply.tapped_in_private:
        await reply.update(await answer(reply, tap))
    else:
        reply.expect_private()
        await reply.private(await answer(reply, tap))
