"""An attempt on its game's own board: under way, after a wrong move, and over."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.features.puzzles import days, hunt, levels, line
from bot.features.puzzles.model import Attempt, Progress
from bot.features.puzzles.screens import results
from bot.features.puzzles.screens.actions import BOARD, Action
from bot.features.puzzles.screens.tables import date_of, shots, table_button
from bot.games import Pad, Played, Scene
from bot.games.practice import practice_screen
from bot.games.registry import board_of
from bot.match.screens.words import title_of
from bot.ui.caller import Caller
from bot.ui.screen import Button, Menu, Option, Screen, Style
from bot.ui.tap import Controls
from bot.ui.words import _, lines, ngettext, relative, small
from rules import GAMES, State
from rules.game import Seat
from rules.puzzles import GRADES, PUZZLE_GAMES, number_for_day, puzzle

_FITS_A_LINE = 44


class Page(NamedTuple):
    text: str
    state: State
    scene: Scene
    buttons: list[list[Button]]
    is_open: bool = False
    """Whether it has the board's controls. Its own buttons are then one row."""
    solution_turns: int | None = None
    """How many have been shown, if it shows the solution."""


def screen_of(attempt: Attempt, page: Page, is_pictured: bool) -> Screen:
    """All are roomy, since one message goes from game to game."""
    pad, buttons, menu = BOARD.pad(attempt.id, attempt.revision), page.buttons[0], list[Menu]()
    if is_pictured and board_of(attempt.game).is_roomy and len(buttons) > 2 and not attempt.is_hunt:
        # On a phone they would take two rows, and push the task off the top of the screen.
        options = [Option(button.label, button.custom_id) for button in buttons]
        buttons, menu = [], [Controls().menu(_("Today's other puzzles…"), options, Action.SWITCH)]
    screen = practice_screen(page.text, page.state, page.scene, pad, buttons)
    rows = [*screen.rows, *menu] if page.is_open else page.buttons
    return Screen(page.text if is_pictured else screen.text, rows, roomy=True)


def page_of(progress: Progress, caller: Caller, path: str = "") -> Page:
    attempt, start = progress.attempt, progress.start
    if attempt.is_hunt:
        state, last = hunt.after(start, attempt.moves), hunt.last_shot(start, attempt.moves)
        text = _hunt_text(attempt, state, last)
    else:
        state, turns = line.after(start, attempt.moves), line.turns_of(start, attempt.moves)
        last = turns[-1] if turns else []
        text = _line_text(progress, state, turns, None if caller.on_page else path)
    if not attempt.is_over:
        scene = Scene(start.to_move, path, last)
        return Page(lines(results.heading(attempt), text), state, scene, [_others(progress)], True)
    text = lines(results.heading(attempt), _verdict(progress, state), *_afterwards(progress))
    scene = Scene(start.to_move if attempt.is_hunt else None, "", last)
    return Page(text, state, scene, _buttons_afterwards(progress, caller))


def preview(game: str, day: int, emojis: Mapping[str, str]) -> str:
    """The day's puzzle as it starts, for all to see. A hunt would show only the empty sea."""
    if game not in PUZZLE_GAMES:
        return ""
    attempt = Attempt(0, game, day, 0, number_for_day(game, day))
    asked = puzzle(game, attempt.number)
    seat = asked.state.to_move
    goal = _("Your move. Find the way to win.")
    if asked.move_limit:
        goal = ngettext(
            "Your move. Win in **{count} move**.",
            "Your move. Win in **{count} moves**.",
            asked.move_limit,
        )
    board = board_of(game).draw(asked.state.view(seat), Scene(seat, emojis=emojis))
    return lines(results.heading(attempt), _sides(attempt, asked.state, seat), goal, board)


def _hunt_text(attempt: Attempt, state: State, last: list[Played]) -> str:
    board = board_of(attempt.game)
    afloat = board.standing(state.view(hunt.HUNTER), 1 - hunt.HUNTER)
    news = _("Sink the hidden fleet. The fewest shots win.")
    if last:
        news = _("Last: {turns}", turns=board.told(GAMES[attempt.game], last))
    return lines(news, f"{shots(len(attempt.moves))} · {afloat}")


def _line_text(
    progress: Progress, state: State, turns: list[list[Played]], path: str | None
) -> str:
    """`path` is None on the page, where a move is not picked from buttons."""
    attempt, seat = progress.attempt, progress.start.to_move
    if attempt.is_over:
        return ""
    board, limit = board_of(attempt.game), puzzle(attempt.game, attempt.number).move_limit
    left = limit - sum(turn[0].seat == seat for turn in turns) if limit else 0
    ask = "" if path is None else board.choices(Pad(), state.view(seat), Scene(seat, path)).ask
    news = ""
    if tried := attempt.tried_here:
        wrong = [" ".join(map(board.bold, mistake.moves)) for mistake in tried]
        # Translators: the moves that have been tried here, and were wrong.
        news = _("❌ Not {moves}.", moves=" · ".join(wrong))
    elif turns and turns[-1][0].seat == seat:
        news = _("✅ Right, and you move again.")
    elif turns:
        news = _("✅ Right. The reply is {moves}.", moves=_told(attempt, turns[-1]))
    return lines(_sides(attempt, state, seat), news, _goal(_hearts(attempt), left, ask))


def _goal(tries: str, moves_left: int, ask: str) -> str:
    if ask and moves_left:
        return ngettext(
            "{tries} Win in **{count} move**: {ask}.",
            "{tries} Win in **{count} moves**: {ask}.",
            moves_left,
            tries=tries,
            ask=ask,
        )
    if ask:
        # Translators: {tries} is a row of hearts, and {ask} is like "move a piece".
        return _("{tries} Find the way to win: {ask}.", tries=tries, ask=ask)
    if moves_left:
        return ngettext(
            "{tries} Win in **{count} move**.",
            "{tries} Win in **{count} moves**.",
            moves_left,
            tries=tries,
        )
    return _("{tries} Find the way to win.", tries=tries)


def _told(attempt: Attempt, turn: Sequence[Played]) -> str:
    return board_of(attempt.game).told(GAMES[attempt.game], turn)


def _marked(attempt: Attempt, turn: Sequence[Played]) -> str:
    mark = board_of(attempt.game).marks(GAMES[attempt.game])[turn[0].seat]
    return f"{mark} {_told(attempt, turn)}"


def _sides(attempt: Attempt, state: State, seat: Seat) -> str:
    board = board_of(attempt.game)
    marks, view = board.marks(GAMES[attempt.game]), state.view(seat)
    you, other = (board.standing(view, side) for side in (seat, 1 - seat))
    sides = [
        _("{mark} You: {standing}", mark=marks[seat], standing=you),
        _("{mark} Opponent: {standing}", mark=marks[1 - seat], standing=other),
    ]
    return " · ".join(sides) if sum(map(len, sides)) <= _FITS_A_LINE else lines(*sides)


def _hearts(attempt: Attempt) -> str:
    return "❤️" * attempt.tries_left + "🖤" * len(attempt.mistakes)


def _ending(attempt: Attempt, state: State, seat: Seat) -> str:
    if (outcome := state.outcome) is None:
        return ""
    reason = board_of(attempt.game).why(outcome)
    if outcome.winner is None:
        return _("It is only a draw: {reason}.", reason=reason)
    if outcome.winner == seat:
        return _("You win: {reason}.", reason=reason)
    return _("Your opponent wins: {reason}.", reason=reason)


def refutation_page(progress: Progress, path: str) -> Page:
    """The board after the latest wrong move and the best play against it."""
    attempt, seat = progress.attempt, progress.start.to_move
    board, mistake = board_of(attempt.game), attempt.mistakes[-1]
    before, moves = line.after(progress.start, attempt.moves), mistake.moves + mistake.refutation
    state, turns = line.after(before, moves), line.turns_of(before, moves)
    wrong = " ".join(map(board.bold, mistake.moves))
    news = _("❌ After {move} you can no longer force a win.", move=wrong)
    if puzzle(attempt.game, attempt.number).move_limit:
        news = _("❌ {move} does not win in time.", move=wrong)
    sequel = [
        _marked(attempt, turn)
        for turn in line.turns_of(line.after(before, mistake.moves), mistake.refutation)
    ]
    left = ngettext(
        "{tries} You have {count} try left.",
        "{tries} You have {count} tries left.",
        attempt.tries_left,
        tries=_hearts(attempt),
    )
    controls = Controls(attempt.id)
    again = controls.button(_("Try again"), Action.RESUME, path * board.has_window, Style.GREEN)
    buttons = [again]
    if attempt.is_over:
        left = _("{tries} That was your last try.", tries=_hearts(attempt))
        # Translators: goes to how the puzzle went.
        buttons = [_solution_button(attempt), controls.button(_("Result"), Action.RESUME)]
    text = lines(
        results.heading(attempt),
        _sides(attempt, state, seat),
        news,
        _("Best play goes on: {turns}", turns=" · ".join(sequel)) if sequel else "",
        _ending(attempt, state, seat),
        left,
    )
    return Page(text, state, Scene(None, "", turns[-1]), [buttons])


def solution_page(progress: Progress, moves: list[str], shown: int) -> Page:
    """The board after so many of the solution's turns."""
    attempt, start = progress.attempt, progress.start
    every = line.turns_of(start, moves)
    turns = every[:shown]
    shown, state = len(turns), line.after(start, moves[: sum(map(len, turns))])
    text = lines(
        results.heading(attempt),
        _sides(attempt, state, start.to_move),
        _("The solution, turn {number} of {turns}:", number=shown, turns=len(every)),
        _marked(attempt, turns[-1]) if turns else _("This is where it starts."),
        _ending(attempt, state, start.to_move),
    )
    step = Controls(attempt.id).button
    buttons = [
        step(_("Previous"), Action.SOLUTION, str(shown - 1), disabled=not shown),
        step(_("Next"), Action.SOLUTION, str(shown + 1), Style.BLUE, shown == len(every)),
        step(_("Result"), Action.RESUME),
    ]
    return Page(text, state, Scene(None, "", turns[-1] if turns else ()), [buttons], False, shown)


def _solution_button(attempt: Attempt) -> Button:
    return Controls(attempt.id).button(_("Solution"), Action.SOLUTION, "1", Style.BLUE)


def _verdict(progress: Progress, state: State) -> str:
    attempt = progress.attempt
    if attempt.is_hunt:
        sunk = ngettext(
            "🎯 You sank the fleet in **{count} shot**.",
            "🎯 You sank the fleet in **{count} shots**.",
            len(attempt.moves),
        )
        return lines(sunk, results.place_line(progress))
    tries = results.tries(attempt)
    if not attempt.score:
        return _("{tries} **Not solved.**", tries=tries)
    solved = _("{tries} **Solved!**", tries=tries)
    if attempt.is_daily:
        solved = ngettext(
            "{tries} **Solved**, for {count} point!",
            "{tries} **Solved**, for {count} points!",
            attempt.score,
            tries=tries,
        )
    return lines(solved, _ending(attempt, state, progress.start.to_move))


def _afterwards(progress: Progress) -> list[str]:
    attempt, solver = progress.attempt, progress.solver
    if not attempt.is_daily:
        level = levels.level_of(solver.skill(attempt.game))
        return [_("Your level is {level} of {levels}.", level=level, levels=len(GRADES))]
    if attempt.day < progress.today:
        late = _(
            "This one was for {date}. **Today's puzzles are out:** pick one below.",
            date=date_of(attempt.day),
        )
        return [results.streak_line(progress), late]
    midnight = days.moment_of(progress.today + 1, progress.zone)
    return [
        results.streak_line(progress),
        small(_("New puzzles come {when}.", when=relative(midnight))),
    ]


def _buttons_afterwards(progress: Progress, caller: Caller) -> list[list[Button]]:
    """Share comes last, where no move was, so that a double tap cannot post."""
    attempt, last = progress.attempt, list[Button]()
    if not attempt.is_hunt:
        # Translators: more puzzles; another puzzle.
        more = _("More at my level") if attempt.is_daily else _("Another")
        last += [_solution_button(attempt)] * (not attempt.score)
        last.append(Controls().button(more, Action.MORE, attempt.game, Style.BLUE))
    rows = [_others(progress), last]
    if attempt.is_daily:
        share = Controls(attempt.id).button(_("Share"), Action.SHARE, style=Style.GREEN)
        rows.append([share, *[table_button(attempt.day)] * caller.in_server])
    return [row for row in rows if row]


def _others(progress: Progress) -> list[Button]:
    """Today's other games, each marked once it is over."""
    attempt, controls = progress.attempt, Controls()
    if not attempt.is_daily:
        return [controls.button(_("Today's puzzles"), Action.SWITCH, attempt.game)]
    marks = {a.game: "✓ " if a.score else "✗ " for a in progress.same_day if a.is_over}
    is_past = attempt.is_over and attempt.day < progress.today
    return [
        controls.button(marks.get(game, "") + title_of(game), Action.SWITCH, game)
        for game in attempt.offer.games
        if game != attempt.game or is_past
    ]
