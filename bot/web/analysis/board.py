"""Answers the analysis board. Each request holds all that it needs, so none minds a restart."""

import asyncio
import logging

from bot.core.allowances import Limit
from bot.db import StoreError
from bot.games.editing import EDITORS
from bot.jobs.pool import Urgency
from bot.match.errors import GameMissing, refusing
from bot.match.parts import Status
from bot.match.play.moves import require_status
from bot.match.screens import refusals, saved, words
from bot.match.services import Services
from bot.ui.refusal import Refusal, wording
from bot.ui.words import plain
from bot.web.analysis import frames
from bot.web.analysis.drafts import drafted
from bot.web.analysis.model import (
    LINE_EVERY,
    BadFile,
    BadPosition,
    game_named,
    reach,
    study_of,
    study_of_file,
)
from bot.web.analysis.searches import Searches
from bot.web.live.asking import BadRequest, Request, read
from bot.web.live.feeds import Feeds
from bot.web.live.frames import Json, frame
from bot.web.live.tab import Tab
from rules import Game, Record, State

log = logging.getLogger(__name__)

STEPS, OPENINGS = Limit(420), Limit(20)
MOST_EDITS = 300


class AnalysisBoard:
    def __init__(self, services: Services, feeds: Feeds, searches: Searches) -> None:
        self._services, self._feeds, self._searches = services, feeds, searches
        self._spend = services.allowances.spend

    async def open_match(self, tab: Tab, match_id: int, ply: int) -> None:
        """The caller has seen to it that the member may see this match."""
        self._spend(tab.user_id, OPENINGS)
        require_status(await self._services.matches.get(match_id), Status.OVER)
        match, record = await self._services.matches.record_of(match_id)
        if not match.is_playable:
            raise GameMissing(match.game)
        await self._services.fair_play.check_match(tab.user_id, match, whole=True)
        study, view = await asyncio.to_thread(study_of, record), match.view()
        names = [*map(words.name, match.seats.players)]
        fields = frames.study_fields(study, names, words.result(view))
        viewer = match.seats.of(tab.user_id) or 0
        fields |= {"title": words.title(view), "viewer": viewer, "ply": min(ply, len(study.plies))}
        tab.send(frame("study", **fields))

    async def open_file(self, user_id: int, data: bytes) -> Json:
        with refusing(BadFile):
            study = await self._services.pool.run(Urgency.HELP, user_id, study_of_file, data)
        await self._services.fair_play.check_record(user_id, study.record)
        fields = frames.study_fields(study, [*map(plain, study.record.players)])
        ply = 0 if study.record.state.outcome else len(study.plies)
        return fields | {"type": "study", "ply": ply, "notice": saved.unused(study.record.unused)}

    async def send_catalogue(self, tab: Tab, _request: Request) -> None:
        self._spend(tab.user_id, STEPS)
        self._searches.warm_up()
        tab.send(frame("catalogue", **frames.catalogue()))

    async def open_position(self, tab: Tab, request: Request) -> None:
        """A position line, or without one the start under some options."""
        self._spend(tab.user_id, STEPS)
        game, line = game_named(read(request, "game", str)), read(request, "line", str)
        with refusing(BadPosition):
            if line.strip():
                state = game.new({}, line)
            else:
                state = game.new(game.suited(read(request, "options", dict)))
        study = study_of(Record(state, [], state))
        tab.send(frame("study", n=request["n"], **frames.study_fields(study)))

    async def look(self, tab: Tab, request: Request) -> None:
        """Shows the position at once. Its best moves follow, until the tab moves on."""
        moves = read(request, "moves", list)
        if len(moves) > LINE_EVERY or not all(isinstance(move, str) for move in moves):
            raise BadRequest
        game = self._begin(tab, request)
        state, last = reach(game, read(request, "line", str), moves)
        viewer = read(request, "viewer", int) % game.seats(state)
        tab.send(frame("board", n=request["n"], **frames.board_fields(game, state, viewer, last)))
        if not state.outcome and tab.farewell is None:
            tab.search = asyncio.create_task(self._search(tab, request["n"], game, state))

    async def edit(self, tab: Tab, request: Request) -> None:
        game, edits = self._begin(tab, request), read(request, "edits", list)
        if game.name not in EDITORS or len(edits) > MOST_EDITS:
            raise BadRequest
        editor, (state, _last) = EDITORS[game.name], reach(game, read(request, "line", str))
        draft = drafted(game, editor, state, edits)
        try:
            is_settled, fault = reach(game, draft.position())[0] == draft, ""
        except BadPosition as refusal:
            is_settled, fault = False, wording(refusal)
        viewer = read(request, "viewer", int) % game.seats(state)
        fields = frames.draft_fields(game, editor, draft, viewer)
        tab.send(frame("draft", n=request["n"], fault=fault, isSettled=is_settled, **fields))

    def _begin(self, tab: Tab, request: Request) -> Game:
        """The tab has left whatever it showed."""
        self._spend(tab.user_id, STEPS)
        self._feeds.leave(tab)
        tab.position = None
        return game_named(read(request, "game", str))

    async def _search(self, tab: Tab, number: int, game: Game, state: State) -> None:
        refusal = ""
        try:
            async for found in self._searches.findings(tab.user_id, game, state):
                tab.send(frame("best", n=number, **frames.best_fields(game, found)))
        except Refusal as error:
            refusal = wording(error)
        except StoreError:
            refusal = refusals.database_down()
        except Exception:
            log.exception("Analysing a position of %s failed", game.name)
            refusal = refusals.our_fault()
        tab.send(frame("searched", n=number, refusal=refusal))
