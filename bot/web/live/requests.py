"""What a page may ask for. Nothing in a request is trusted: it must name what was offered."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.core.allowances import Limit
from bot.games import BoardAction
from bot.match.errors import Stale
from bot.match.model import Match
from bot.match.play.limits import SHUFFLES
from bot.match.play.moves import require_turn
from bot.match.services import Services
from bot.ui.caller import Caller
from bot.ui.links import Link
from bot.ui.outlets import Reply, TapHandler
from bot.ui.refusal import Refusal, wording
from bot.ui.tap import Tap
from bot.web import screens
from bot.web.access.sign_ins import SignIns
from bot.web.analysis.board import AnalysisBoard
from bot.web.live.asking import BadRequest, Request, read
from bot.web.live.feeds import Feeds
from bot.web.live.frames import frame, notice_frame
from bot.web.live.members import Members
from bot.web.live.reply import PageReply
from bot.web.live.tab import Farewell, Panel, Tab
from bot.web.ways import Ways

_PLACINGS, _OPENINGS = Limit(120), Limit(120)


class NotOffered(Refusal): ...


@wording.register
def _not_offered(_refusal: NotOffered) -> str:
    return screens.not_offered()


class Requests:
    def __init__(
        self,
        services: Services,
        sign_ins: SignIns,
        feeds: Feeds,
        members: Members,
        handler_of: Callable[[str], TapHandler],
        ways: Ways,
        analysis: AnalysisBoard,
    ) -> None:
        self._services, self._sign_ins, self._ways = services, sign_ins, ways
        self._feeds, self._members, self._handler_of = feeds, members, handler_of
        self._analysis = analysis
        self._handlers: dict[str, Callable[[Tab, Request], Awaitable[None]]] = {
            "open": self._open,
            "move": self._move,
            "place": self._place,
            "tap": self._tap,
            "back": self._back,
            "catalogue": analysis.send_catalogue,
            "study": analysis.open_position,
            "look": analysis.look,
            "edit": analysis.edit,
        }
        # In Discord, these answer with a drawing of the player's side.
        self._own_taps: dict[str, TapHandler] = {
            BoardAction.SHUFFLE: self._shuffle,
            BoardAction.READY: self._ready,
        }

    def answer_at_once(self, tab: Tab, request: Request) -> bool:
        """Whether it is one of those that wait for nothing, not even for an earlier request."""
        match read(request, "type", str):
            case "ping":
                tab.send(frame("pong", now=self._services.now()))
            case "seen":
                self._seen(tab, request)
            case _:
                return False
        return True

    async def answer(self, tab: Tab, request: Request) -> None:
        """Ends with a frame "done", which says whether the request was refused."""
        kind = request["type"]
        try:
            number = read(request, "n", int)
            if kind not in self._handlers:
                raise BadRequest
            await self._handlers[kind](tab, request)
        except BadRequest:
            tab.close(Farewell.BAD_FRAME)
        except Exception as error:
            # What has made a move stale is on its way to the page, and is all the answer needed.
            if not (isinstance(error, Stale) and kind == "move"):
                await self._explain(tab, NotOffered() if isinstance(error, Stale) else error, kind)
            tab.send(frame("done", n=number, refused=True))
        else:
            tab.send(frame("done", n=number, refused=False))

    async def _explain(self, tab: Tab, error: Exception, kind: str) -> None:
        caller, match = tab.sign_in.caller, self._feeds.shown_on(tab)
        if match:  # So that a failure of ours gives this match's clock a second chance.
            caller = replace(caller, channel_id=match.place.channel_id)
        await self._services.explain(self._reply(tab, caller), error, f"page:{kind}")

    def _reply(self, tab: Tab, caller: Caller, panel: Panel | None = None) -> Reply:
        return PageReply(tab, caller, self._feeds, self._services.channels, panel)

    def _seen(self, tab: Tab, request: Request) -> None:
        match = self._feeds.shown_on(tab)
        seat = match.seats.of(tab.user_id) if match else None
        if match and seat is not None and match.clock.turn_at == request.get("turnAt"):
            self._services.delivery.seen_on_page(match, seat)

    async def _open(self, tab: Tab, request: Request) -> None:
        match_id = read(request, "match", int)
        self._services.allowances.spend(tab.user_id, _OPENINGS)
        if await self._sign_ins.may_see(match_id, tab.user_id):
            if tab.match_id not in (None, match_id):
                self._members.refresh(tab.user_id)
            tab.position = tab.sheet = None
            self._feeds.join(tab, match_id)
        else:
            self._feeds.leave(tab)
            tab.send(frame("gone", id=match_id))
            tab.send(notice_frame(screens.not_yours()))

    def _shown(self, tab: Tab, request: Request) -> Match:
        match = self._feeds.shown_on(tab)
        if match is None or match.id != read(request, "match", int):
            raise NotOffered
        return match

    async def _move(self, tab: Tab, request: Request) -> None:
        move, revision = read(request, "move", str), read(request, "revision", int)
        if position := tab.position:
            if revision != position.revision or move not in position.moves:
                raise NotOffered
            await self._pass_on(position.moves[move], self._reply(tab, position.caller, position))
            return
        match = self._shown(tab, request)
        if match.seats.crowds:
            caller = await self._sign_ins.caller_at(match.place, tab.sign_in.caller)
            await self._services.voting.vote(match.id, caller, move, revision)
            return
        require_turn(match, tab.user_id, revision)
        if move not in match.state.legal_moves():
            raise NotOffered
        playing = self._services.play.move(match.id, tab.user_id, move, revision)
        self._services.presenter.follow(await self._feeds.follow(match.id, playing))

    async def _place(self, tab: Tab, request: Request) -> None:
        piece = read(request, "index", int), read(request, "placement", str)
        self._services.allowances.spend(tab.user_id, _PLACINGS)
        await self._services.set_up.arrange(self._shown(tab, request).id, tab.user_id, piece)

    async def _tap(self, tab: Tab, request: Request) -> None:
        custom_id, caller = read(request, "id", str), tab.sign_in.caller
        match = self._feeds.shown_on(tab)
        panel = next((p for p in (tab.sheet, tab.position) if p and custom_id in p.offered), None)
        if panel:
            caller = panel.caller
        elif match and tab.match_frame and custom_id in tab.match_frame.offered:
            caller = await self._sign_ins.caller_at(match.place, caller)
        elif custom_id not in tab.menu:
            raise NotOffered
        tap = Tap.read(custom_id)
        if tap is None or tap.action != Link.ANALYSE:
            await self._pass_on(custom_id, self._reply(tab, caller, panel))
        elif tap.subject:
            await self._analysis.open_match(tab, tap.subject, tap.revision)
        else:
            tab.send(frame("choose"))

    async def _back(self, tab: Tab, request: Request) -> None:
        """To a position that an earlier socket showed."""
        custom_id, caller = read(request, "id", str), tab.sign_in.caller
        if (tap := Tap.read(custom_id)) is None:
            raise NotOffered
        if tap.action in self._ways.back_to_a_match:
            if await self._sign_ins.may_see(tap.subject, tab.user_id):
                match = await self._services.matches.get(tap.subject)
                caller = await self._sign_ins.caller_at(match.place, caller)
        elif tap.action not in self._ways.back:
            raise NotOffered
        await self._pass_on(custom_id, self._reply(tab, caller))

    async def _pass_on(self, custom_id: str, reply: Reply) -> None:
        if (tap := Tap.read(custom_id)) is None:
            raise NotOffered
        await (self._own_taps.get(tap.action) or self._handler_of(tap.action))(reply, tap)

    async def _shuffle(self, reply: Reply, tap: Tap) -> None:
        self._services.allowances.spend(reply.caller.user_id, SHUFFLES)
        await self._services.set_up.arrange(tap.subject, reply.caller.user_id, None)

    async def _ready(self, reply: Reply, tap: Tap) -> None:
        set_up = self._services.set_up
        match, _seat = await set_up.ready(tap.subject, reply.caller.user_id, tap.revision)
        self._services.presenter.follow(match)
