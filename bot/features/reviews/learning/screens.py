"""A mistake as a puzzle. Its buttons carry the match and the move, so they outlive a restart."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.features.reviews import explanation
from bot.features.reviews.actions import Action, Learn
from bot.features.reviews.learning.model import Exercise, NothingToLearn, NotYourMistake
from bot.games import BoardAction, Pad, Scene
from bot.games.lesson import play_all
from bot.games.practice import Practice, practice_screen
from bot.games.registry import board_of
from bot.match.screens import words
from bot.ui.refusal import wording
from bot.ui.screen import Button, PageBoard, Screen, Style
from bot.ui.tap import Controls
from bot.ui.words import _, lines, ngettext, small


@wording.register
def _not_yours(_refusal: NotYourMistake) -> str:
    return _("That is not one of your mistakes.")


@wording.register
def _nothing_to_learn(_refusal: NothingToLearn) -> str:
    return _("You have no more mistakes to learn from here.")


@dataclass(frozen=True)
class Sheet:
    exercise: Exercise
    practice: Practice
    emojis: Mapping[str, str]
    on_page: bool

    def asking(self, path: str = "", tried: str = "") -> Screen:
        """A wrong move that was `tried` leaves the board as it was."""
        moment, mistake = self.exercise.moment, self.exercise.mistake
        board, seat = board_of(moment.match.game), mistake.point.seat
        played = _("You played {move}", move=board.bold(mistake.point.played))
        path = path if board.has_window or not tried else ""
        scene = self._scene(path)
        if tried == mistake.point.played:
            note = _("✗ That is the move that you played. Try another.")
        elif tried:
            note = _("✗ There is a better move than {move}. Try another.", move=board.bold(tried))
        else:
            note = _("Find a better move.")
        ask = "" if self.on_page else board.choices(Pad(), moment.state.view(seat), scene).ask
        text = lines(
            f"{words.marks(moment.match)[seat]} {played} · {explanation.graded(mistake.grade)}",
            note,
            ask and small(_("Your move: {ask}.", ask=ask)),
        )
        return self._screen(text, scene)

    def solved(self, move: str, path: str) -> Screen:
        moment, better = self.exercise.moment, self.exercise.mistake.point.better
        found, best = (explanation.suggested(moment, each) for each in (move, better))
        if move == better:
            verdict = _("✅ Yes, {move} is best.", move=found)
        else:
            verdict = _("✅ Yes, {move} is about as good as {better}.", move=found, better=best)
        return self._answered(verdict, move, path)

    def solution(self) -> Screen:
        moment, better = self.exercise.moment, self.exercise.mistake.point.better
        text = _("Better: {move}", move=explanation.suggested(moment, better))
        return self._answered(text, better, "")

    def _answered(self, verdict: str, move: str, path: str) -> Screen:
        moment, mistake = self.exercise.moment, self.exercise.mistake
        # Translators: the move of the real game, and then a sentence on what was wrong with it.
        why = _(
            "You played {move}. {why}",
            move=board_of(moment.match.game).bold(mistake.point.played),
            why=explanation.fault(moment, mistake),
        )
        return self._screen(lines(verdict, why), self._scene(path), move)

    def _scene(self, path: str) -> Scene:
        moment, seat = self.exercise.moment, self.exercise.mistake.point.seat
        return Scene(seat, path, self.exercise.last_move, self.emojis, text=moment.state.text(seat))

    def _screen(self, text: str, scene: Scene, answer: str = "") -> Screen:
        moment, left = self.exercise.moment, self.exercise.left
        match, state, seat = moment.match, moment.state, self.exercise.mistake.point.seat
        # As in the review, what a move would have found out is not shown.
        is_played_out = bool(answer) and not match.rules.has_secrets
        if is_played_out:
            state, scene.last_turn = play_all(state, [answer])
            scene.text = state.text(seat)
        title = _("{match} · move {number}", match=words.title(match), number=moment.number)
        more = ngettext("{count} more after this one.", "{count} more after this one.", left)
        text = lines(text, small(more if left else _("This is the last one.")))
        pad, buttons = self.practice.pad(*self.exercise.place), self._buttons(bool(answer))
        if not self.on_page:
            return practice_screen(lines(title, text), state, scene, pad, buttons, not answer)
        board = PageBoard(
            match.game,
            state.view(seat),
            seat,
            text,
            [buttons],
            None if answer else lambda move: pad.id(BoardAction.MOVE, move),
            scene.last_turn,
            scene.text,
            {answer: "✓"} if answer and not is_played_out else {},
            _("{match} · move {number}", match=words.title_of(match.game), number=moment.number),
            ply=int(is_played_out),
            way_back=pad.id(Learn.SOLUTION if answer else Learn.SHOW),
        )
        return Screen("", on_page=board)

    def _buttons(self, is_answered: bool) -> list[Button]:
        place = self.exercise.place
        pad, is_last = self.practice.pad(*place), not self.exercise.left
        label, style = (_("Next"), Style.GREEN) if is_answered else (_("Skip"), Style.GREY)
        return [
            Controls(place.match_id).button(_("Review"), Action.OPEN, str(place.number)),
            pad.button(_("Solution"), Learn.SOLUTION, disabled=is_answered),
            pad.button(label, Learn.NEXT, style=style, disabled=is_last),
        ]
