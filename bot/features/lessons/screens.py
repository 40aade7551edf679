"""A lesson's private message. Its buttons carry the lesson and the step, so nothing is stored."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.features.lessons.errors import LessonChanged
from bot.features.lessons.games import LESSONS, TABLE_LESSONS
from bot.games import BoardAction, Pad, Scene
from bot.games.lesson import Lesson, Step, play_all
from bot.games.practice import Practice, practice_screen
from bot.games.registry import board_of
from bot.match.screens import words
from bot.ui.links import Link, first_game, game_picker
from bot.ui.refusal import wording
from bot.ui.screen import Button, PageBoard, Screen, Style
from bot.ui.tap import Controls
from bot.ui.words import LONGEST_TEXT, _, fitting, lines, say, small
from rules import GAMES, Game, Level, State

PRACTICE = Practice("lesson-")
_LEARNER = 0


class Action(StrEnum):
    STEP = "lesson-step"
    SHOW = "lesson-show"


@wording.register
def _changed(_refusal: LessonChanged) -> str:
    return _("This lesson has changed. `/learn` starts it again.")


def offer(has_lesson: bool) -> str:
    if has_lesson:
        return _("New to it? `/learn` takes two minutes.")
    return _("New to it? `/learn` has the rules.")


def choice_screen(games: list[str]) -> Screen:
    text = _("**Which game would you like to learn?** It takes two minutes.")
    return Screen(text, game_picker([GAMES[game] for game in games], Link.LEARN_HERE))


def rules_screen(game: Game) -> Screen:
    """For a game that has no lesson."""
    rules = f"**{say(game.title)}**", say(game.rules), say(game.example)
    text = lines(fitting(rules, LONGEST_TEXT - len(_invitation()) - 1), _invitation())
    return Screen(text, [[first_game(game.name)]])


def _invitation() -> str:
    return _("Ready? **Play** starts a game against {ai}.", ai=words.ai_name(Level.EASY))


@dataclass(frozen=True)
class Page:
    """One step, before and after its move is found."""

    lesson: Lesson
    index: int
    emojis: Mapping[str, str]
    on_page: bool

    @property
    def is_last(self) -> bool:
        return self.index == len(self.lesson.steps) - 1

    @property
    def step(self) -> Step:
        step = self.lesson.steps[self.index]
        return replace(step, **step.on_page) if self.on_page else step

    @property
    def start(self) -> State:
        return self.lesson.set_out(self.index)[0]

    def asking(self, path: str = "", tried: Sequence[str] = ()) -> Screen:
        """A wrong move that was `tried` is explained, and leaves the board as it was."""
        step, board = self.step, board_of(self.lesson.game)
        state, last_turn = self.lesson.set_out(self.index)
        scene = Scene(
            _LEARNER, path if board.has_window or not tried else "", last_turn, self.emojis
        )
        if tried:
            moves = ", ".join(map(board.bold, tried))
            # Translators: a move that was not the one to find, and then a sentence on why not.
            note = _("✗ {move}. {why}", move=moves, why=say(step.fault_of(tried) or ""))
        elif self.on_page:
            note = ""
        else:
            ask = board.choices(Pad(), state.view(_LEARNER), scene).ask
            note = small(_("Your move: {ask}.", ask=ask))
        return self._screen(lines(say(step.task), note), state, scene, is_solved=False)

    def going_on(self, moves: Sequence[str]) -> Screen:
        """Part of the way through a whole turn."""
        state, turn = play_all(self.start, moves)
        scene = Scene(_LEARNER, " ".join(moves), turn)
        return self._screen(say(self.step.task), state, scene, is_solved=False)

    def solved(self, moves: Sequence[str], path: str = "") -> Screen:
        step, game = self.step, self.lesson.game
        state, turn = play_all(self.start, moves)
        told = board_of(game).told(GAMES[game], turn)
        text = lines(
            # Translators: the move that was found, and then a sentence on what it shows.
            _("✅ {move}. {why}", move=told, why=say(step.learnt)),
            _invitation() if self.is_last else "",
        )
        return self._screen(text, state, Scene(_LEARNER, path, turn, self.emojis), is_solved=True)

    def _screen(self, text: str, state: State, scene: Scene, is_solved: bool) -> Screen:
        title = _(
            "**{game}** · step {step} of {steps}",
            game=words.title_of(self.lesson.game),
            step=self.index + 1,
            steps=len(self.lesson.steps),
        )
        pad, buttons = (
            PRACTICE.pad(self.lesson.number, self.index),
            self._buttons(is_solved),
        )
        if self.on_page:
            board = PageBoard(
                self.lesson.game,
                state.view(_LEARNER),
                _LEARNER,
                text,
                [buttons],
                # The path holds the moves that the turn has had so far.
                None
                if is_solved
                else lambda move: pad.id(BoardAction.MOVE, f"{move} {scene.path}"),
                scene.last_turn,
                title=title,
                ply=int(is_solved),
                way_back=Controls(self.lesson.number, self.index).id(
                    Action.SHOW if is_solved else Action.STEP
                ),
            )
            return Screen("", on_page=board)
        if state.outcome:  # The board's short cut keeps its place, or Play would slide into it.
            asked = board_of(self.lesson.game).choices(pad, self.start.view(_LEARNER), scene)
            buttons = [asked.spare._replace(disabled=True), *buttons] if asked.spare else buttons
        return practice_screen(lines(title, text), state, scene, pad, buttons, not is_solved)

    def _to_the_other_lesson(self) -> Button:
        for_two, for_more = LESSONS[self.lesson.game], TABLE_LESSONS[self.lesson.game]
        if self.lesson is for_more:
            # Translators: a button that opens the lesson for two. Three share a phone's width.
            return Controls(for_two.number).button(_("For two"), Action.STEP)
        # Translators: a button that opens the lesson for three or more players. It is as short.
        return Controls(for_more.number).button(_("For a group"), Action.STEP)

    def _buttons(self, is_solved: bool) -> list[Button]:
        """The way on opens only once the move is found, so that a double tap skips no step."""

        def at(index: int) -> Controls:
            return Controls(self.lesson.number, max(index, 0))

        onward = at(self.index + 1).button(_("Next"), Action.STEP, style=Style.GREEN)
        if self.is_last:
            game = GAMES[self.lesson.game]
            onward = first_game(game.name, game.seats(self.start))
        back = at(self.index - 1).button(_("Previous"), Action.STEP, disabled=not self.index)
        if not self.index and self.lesson.game in TABLE_LESSONS:
            back = self._to_the_other_lesson()._replace(disabled=is_solved)
        return [
            back,
            # Translators: a button that plays the move which the learner was to find.
            at(self.index).button(_("Show me"), Action.SHOW, disabled=is_solved),
            onward if is_solved else onward._replace(style=Style.GREY, disabled=True),
        ]
