"""Keeps tabs up to date with matches. A change is read once, and encoded once for each viewer."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping

from bot.games.registry import board_of
from bot.match.errors import NoSuchMatch
from bot.match.events import CHANGED
from bot.match.model import Match
from bot.match.parts import Status
from bot.match.questions import Poll
from bot.match.screens.board import Extras
from bot.match.services import Services
from bot.match.storage.repository import MatchRepository
from bot.pictures.picture import PICTURES
from bot.ui.words import speaking
from bot.web.live.frames import Frame, frame
from bot.web.live.match_frames import match_frame
from bot.web.live.refresher import Refresher
from bot.web.live.tab import Tab
from rules import Record
from rules.game import Seat
from rules.phrases import Language

Moves = list[tuple[Seat, str]]
_BETWEEN_TALLIES = 0.25
"""Seconds. Without a pause, each of a crowd's votes would cost a frame for each of its tabs."""


class Feed:
    """One match as it was last read, and the tabs that show it."""

    def __init__(self) -> None:
        self.tabs: set[Tab] = set()
        self.match: Match | None = None
        self.moves: Moves = []
        self._names: dict[Language, dict[str, str]] = {}
        self.committed: Match | None = None
        """Its newest state, if that is known without reading it."""
        self.held_back: int | None = None
        """While a move of this process is being stored, how many changes were heard of."""

    def named_moves(self, game: str, language: Language) -> Moves:
        """Names are kept, or each move would cost more than the one before it."""
        names = self._names.setdefault(language, {})
        for move in {move for _seat, move in self.moves} - names.keys():
            names[move] = board_of(game).name(move)
        return [(seat, names[move]) for seat, move in self.moves]


class Feeds:
    def __init__(self, services: Services, on_finished: Callable[[], None]) -> None:
        """`on_finished` is called whenever a finished match is shown."""
        self._services, self._on_finished = services, on_finished
        self._feeds: dict[int, Feed] = {}
        self._refresher = Refresher(
            services.scheduler, services.scheduler.tasks("Showing match"), self._refresh
        )
        services.store.listen(CHANGED, self.refresh)

    def join(self, tab: Tab, match_id: int) -> None:
        self.leave(tab)
        tab.match_id = match_id
        self._feeds.setdefault(match_id, Feed()).tabs.add(tab)
        self.refresh(match_id)

    def leave(self, tab: Tab) -> None:
        """From now on it hears nothing of the match or the analysis that it showed."""
        if tab.search:
            tab.search.cancel()
        if tab.match_id is not None:
            feed = self._feeds[tab.match_id]
            feed.tabs.remove(tab)
            if not feed.tabs:
                del self._feeds[tab.match_id]
        tab.match_id = tab.match_frame = tab.search = None

    def shown_on(self, tab: Tab) -> Match | None:
        return self._feeds[tab.match_id].match if tab.match_id and tab.match_frame else None

    def refresh(self, match_id: int) -> None:
        if (feed := self._feeds.get(match_id)) is None:
            return
        feed.committed = None
        if feed.held_back is None:
            self._refresher.ask(match_id)
        else:
            feed.held_back += 1

    async def follow(self, match_id: int, move: Awaitable[Match]) -> Match:
        """Shows what a move has stored without reading it back, unless more has changed."""
        feed, played = self._feeds[match_id], None
        if feed.held_back is not None:
            return await move
        feed.held_back = 0
        try:
            played = await move
            return played
        finally:
            heard, feed.held_back = feed.held_back, None
            if heard:
                feed.committed = played if heard == 1 else None
                self._refresher.ask(match_id)

    async def _refresh(self, match_id: int) -> None:
        if (feed := self._feeds.get(match_id)) is None:
            return
        try:
            match = feed.committed or await self._services.matches.get(match_id)
        except NoSuchMatch:
            for tab in [*feed.tabs]:
                self.leave(tab)
                tab.send(frame("gone", id=match_id))
            return
        moves = await self._moves_of(match, feed)
        if moves is None:
            self.refresh(match_id)
            return
        extras = {}
        for language in {tab.language for tab in feed.tabs}:
            with speaking(language):
                extras[language] = await self._services.drawing.extras(match.view())
        polls = {}
        if match.seats.crowds:
            polls = await self._services.voting.polls(match, {tab.user_id for tab in feed.tabs})
        feed.match, feed.moves = match, moves
        _show(match, feed, extras, polls)
        if match.result:
            self._on_finished()
        if match.awaits_crowd:
            await asyncio.sleep(_BETWEEN_TALLIES)

    async def _moves_of(self, match: Match, feed: Feed) -> Moves | None:
        """None if the match has changed again meanwhile."""
        progress, earlier = match.progress, feed.match
        if not match.is_playable or not progress.plies:
            return []
        if earlier:
            new = progress.plies - len(feed.moves)
            # A takeback counts as a revision too, so these agree only if all were moves.
            if new == progress.revision - earlier.progress.revision <= len(progress.recent):
                latest = progress.recent[len(progress.recent) - new :]
                return feed.moves + [(played.seat, played.move) for played in latest]
        async with self._services.store.reading() as tx:
            written = await MatchRepository(tx).moves(match.id)
        if len(written) < progress.plies:
            return None
        steps = Record(match.first_state, written[: progress.plies], match.state).steps
        return await asyncio.to_thread(lambda: [(at.to_move, step.move) for at, step in steps()])


def _show(
    match: Match, feed: Feed, extras: Mapping[Language, Extras], polls: Mapping[int, Poll]
) -> None:
    frames: dict[object, Frame] = {}
    seats = {user_id: seat for seat, user_id in match.seats.people.items()}
    for tab in feed.tabs:
        poll, lit = polls.get(tab.user_id), tab.highlight
        if tab.language not in extras or (match.seats.crowds and poll is None):
            continue  # It has only just come, and has asked for a refresh.
        seat = poll.seat if poll else seats.get(tab.user_id)
        viewer = seat, tab.language, extras[tab.language]
        key = seat, tab.language, poll and poll.own
        if lit and (lit.match_id, lit.revision) == (match.id, match.progress.revision):
            shown = _frame(match, feed, *viewer, lit.notes)
        elif (shared := frames.get(key)) is None:
            shown = frames[key] = _frame(match, feed, *viewer, {}, poll)
        else:
            shown = shared
        # A frame that told nothing new would still tell that a secret had changed.
        if tab.match_frame is None or tab.match_frame.data != shown.data:
            tab.match_frame, tab.guild_id = shown, match.place.guild_id
            tab.send(shown)


def _frame(
    match: Match,
    feed: Feed,
    seat: Seat | None,
    language: Language,
    extras: Extras,
    notes: Mapping[str, str],
    poll: Poll | None = None,
) -> Frame:
    with speaking(language):
        if not match.is_playable:
            return match_frame(match.view(), seat, extras, [], "", 0, notes)
        layout = match.layout_of(seat) if match.status is Status.SETUP and seat is not None else 0
        view, named = (
            match.view(None if match.result else seat),
            feed.named_moves(match.game, language),
        )
        text = "" if match.game in PICTURES else match.state.text(seat)
        return match_frame(view, seat, extras, named, text, layout, notes, poll)
