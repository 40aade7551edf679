"""The answer to a tap on the page, so that a feature's buttons work there as they do in Discord."""

import secrets
from dataclasses import replace

from bot.core.reach import require_reach
from bot.ui.caller import Caller
from bot.ui.outlets import Channels, Posted
from bot.ui.screen import GoTo, Highlight, PageBoard, Screen
from bot.ui.words import _
from bot.web.live.feeds import Feeds
from bot.web.live.frames import frame, notice_frame, position_frame, sheet_frame
from bot.web.live.tab import Panel, Tab

_LONGEST_NOTICE = 160


class PageReply:
    """A short answer passes as a notice, a board takes the stage, and all else is a sheet."""

    may_attach = True
    largest_file = 1_000_000
    """It is encoded into one frame, on the event loop."""
    is_private = False

    def __init__(
        self, tab: Tab, caller: Caller, feeds: Feeds, channels: Channels, panel: Panel | None = None
    ) -> None:
        """`panel` is the screen that was tapped, unless it was the match or the page itself."""
        self._tab, self._feeds, self._channels, self._panel = tab, feeds, channels, panel
        self.caller = caller
        self.tapped = panel.number if panel else None
        self.tapped_in_private = panel is not None
        self.tapped_files: list[str] = []

    def expect_private(self) -> None:
        """The page shows by itself that a tap is being worked on."""

    async def private(self, screen: Screen | str) -> None:
        screen = Screen(screen) if isinstance(screen, str) else screen
        if self._panel and screen.file and not screen.rows:
            # It takes the place of the sheet that asked for it, and would be a dead end.
            screen = replace(screen, rows=self._panel.rows)
        self._show(screen, _new_number())

    async def update(self, screen: Screen) -> None:
        if self._panel and self._panel is self._tab.sheet and not _is_sheet(screen):
            self._tab.sheet = None
            self._tab.send(frame("close"))
        self._show(screen, self.tapped or _new_number())

    async def revise_private(self, screen: Screen) -> None:
        await self.update(screen)

    async def post(self, screen: Screen) -> Posted:
        require_reach(self.caller)
        message_id = await self._channels.send(self.caller.channel_id, screen, secrets.token_hex(8))
        self._tab.send(notice_frame(_("Posted in Discord.")))
        return Posted(message_id, is_private=False)

    def _show(self, screen: Screen, number: int) -> None:
        tab = self._tab
        match screen.on_page:
            case Highlight() as lit:
                tab.highlight = lit
                self._feeds.refresh(lit.match_id)
                tab.send(notice_frame(lit.caption))
            case GoTo(match_id):
                tab.send(frame("go", id=match_id))
            case PageBoard() as board:
                move_id = board.move_id
                moves = (
                    {move: move_id(move) for move in board.view.legal_moves()} if move_id else {}
                )
                revision = _new_number()
                shown = position_frame(board, revision, moves)
                self._feeds.leave(tab)
                tab.sheet, tab.position = (
                    None,
                    Panel(shown.offered, self.caller, number, revision, moves),
                )
                tab.send(shown)
            case None if _is_sheet(screen):
                shown = sheet_frame(screen)
                tab.sheet = Panel(shown.offered, self.caller, number, rows=screen.rows)
                tab.send(shown)
            case None:
                tab.send(notice_frame(screen.text))


def _is_sheet(screen: Screen) -> bool:
    is_long = len(screen.text) > _LONGEST_NOTICE or "\n" in screen.text
    return screen.on_page is None and bool(screen.rows or screen.file or is_long)


def _new_number() -> int:
    """Too low to be the id of any message, and exact in JavaScript."""
    return 1 + secrets.randbits(50)
