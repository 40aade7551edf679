"""Hints and replays."""

from enum import StrEnum

from bot.features.coaching.coach import NoHintsHere, allows_hints
from bot.games.registry import board_of
from bot.match.model import MatchView
from bot.match.parts import Status
from bot.match.play.fair_play import PositionCounts
from bot.match.screens import notices, words
from bot.match.screens.board import scene_of
from bot.pictures.picture import PICTURES
from bot.ui.refusal import wording
from bot.ui.screen import Button, File, Highlight, Screen
from bot.ui.tap import Controls
from bot.ui.words import _, lines, ngettext, plain, small, speaking
from rules.phrases import Language


class Action(StrEnum):
    HINT = "hint"
    HINT_FOR_SURE = "hint!"
    REPLAY = "replay"


@wording.register
def _no_hints(_refusal: NoHintsHere) -> str:
    return _("Hints are for games against the AI, outside tournaments.")


@wording.register
def _position_counts(refusal: PositionCounts) -> str:
    if refusal.match_id is None:
        return _(
            "The AI can't help with this position yet: it is too like a daily puzzle that you can "
            "still score. Finish that with `/puzzle`, or wait until its day is over everywhere."
        )
    if refusal.is_voted_on:
        return _(
            "The AI can't help with this position yet: it is too like match {number}, in which "
            "you vote. Wait until that is over.",
            number=refusal.match_id,
        )
    return _(
        "The AI can't help with this position yet: it is too like your match {number}, which "
        "counts for a rating or a tournament. Finish that first.",
        number=refusal.match_id,
    )


def held_back_note() -> str:
    return _(
        "The AI does not help with a puzzle, rated game, vote or tournament that you are still in"
    )


def buttons(match: MatchView) -> list[Button]:
    button = Controls(match.id, match.progress.revision).button
    if match.result and match.progress.plies:
        # Translators: a noun: an animation of the game.
        return [button(_("Replay"), Action.REPLAY)] if match.game in PICTURES else []
    if match.status is Status.PLAYING and allows_hints(match):
        return [button(_("Hint"), Action.HINT, disabled=match.awaits_ai)]
    return []


def hints_note(match: MatchView, given: int) -> str:
    player = words.name(next(who for who in match.seats.players if not who.level))
    note = ngettext(
        "{player} had {count} hint.", "{player} had {count} hints.", given, player=player
    )
    return note if given else ""


def warning_screen(match: MatchView, warnings: list[str]) -> Screen:
    # Translators: a button. At most 80 characters.
    return notices.help_warning_screen(match, warnings, _("Show the hint"), Action.HINT_FOR_SURE)


def hint_screen(match: MatchView, move: str, shown_in: Language) -> Screen:
    """What to tap is named as the board has it, in whichever language that is."""
    board = board_of(match.game)
    with speaking(shown_in):
        way = board.way_to(match.board, scene_of(match, {}), move)
    taps = [f"**{plain(tap)}**" for tap in way]
    # Translators: a hint.
    advice = _("Try {move}.", move=board.bold(move))
    lit = Highlight(match.id, match.progress.revision, {move: ""}, advice)
    if not taps:
        advice += " " + _("It is quickest to type it with `/move`.")
    elif taps != [board.bold(move)]:
        advice += " " + _tapping(*taps)
    return Screen(
        lines(advice, small(_("A game with a hint does not count for the ladder."))), on_page=lit
    )


def _tapping(first: str, second: str = "", third: str = "") -> str:
    if third:
        return _(
            "Tap {first}, then {second}, then {third}.", first=first, second=second, third=third
        )
    if second:
        return _("Tap {first}, then {second}.", first=first, second=second)
    return _("Tap {first}.", first=first)


def replay_screen(match: MatchView, gif: bytes) -> Screen:
    description = ngettext(
        "{game}: an animation of its {count} move.",
        "{game}: an animation of all {count} moves.",
        match.progress.plies,
        game=words.title_of(match.game),
    )
    file = File(f"{match.game}-{match.id}.gif", gif, description)
    return Screen(_("Replay of {match}", match=words.title(match)), file=file)
