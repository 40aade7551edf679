"""An attempt on the page, where its board is touched."""

from functools import partial

from bot.features.puzzles.model import Progress
from bot.features.puzzles.screens.actions import BOARD, Action
from bot.features.puzzles.screens.boards import Page
from bot.games import BoardAction
from bot.ui.screen import Button, Option, PageBoard, Rows, Screen, Style
from bot.ui.tap import Controls
from bot.ui.words import _

_BESIDE_THE_MENU = 2


def puzzles_button() -> Button:
    return Controls().button(_("Today's puzzles"), Action.OPEN, style=Style.BLUE)


def page_screen(progress: Progress, page: Page) -> Screen:
    attempt, seat = progress.attempt, progress.start.to_move
    title, _newline, caption = page.text.partition("\n")
    way_back = Controls(attempt.id).id(Action.RESUME)
    if page.solution_turns is not None:
        way_back = Controls(attempt.id).id(Action.SOLUTION, str(page.solution_turns))
    move_id = partial(BOARD.pad(attempt.id, attempt.revision).id, BoardAction.MOVE)
    board = PageBoard(
        attempt.game,
        page.state.view(seat),
        seat,
        caption,
        _rows([button for row in page.buttons for button in row]),
        move_id if page.is_open else None,
        page.scene.last_turn,
        title=title,
        ply=page.solution_turns or 0,
        way_back=way_back,
    )
    return Screen("", on_page=board)


def _rows(buttons: list[Button]) -> Rows:
    """The day's other games are gathered in a menu, which is never among the buttons left over."""
    switches = [b for b in buttons if b.custom_id.startswith(Controls().id(Action.SWITCH))]
    if len(switches) < 2:
        return [buttons]
    own = [button for button in buttons if button not in switches]
    options = [Option(button.label, button.custom_id) for button in switches]
    menu = Controls().menu(_("Today's puzzles"), options, Action.SWITCH)
    return [own[:_BESIDE_THE_MENU], menu, own[_BESIDE_THE_MENU:]]
