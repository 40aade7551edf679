"""What boards, profiles and leaderboards say of the ladder."""

from enum import StrEnum

from bot.features.ladder.model import TOP, Attempt, Climb
from bot.match.model import MatchView
from bot.match.screens.words import title_of
from bot.ui.screen import Button, Style
from bot.ui.tap import Controls
from bot.ui.words import _, and_more, mention
from rules import Level
from rules.ai.levels import RUNGS


class Action(StrEnum):
    NEXT_RUNG = "rung"


def footer(match: MatchView, attempt: Attempt) -> str:
    rung = {"rung": attempt.rung, "top": TOP}
    if not attempt.has_usual_start:
        return _("Not for the ladder, which needs the usual start")
    if attempt.has_had_help:
        return _("Not for the ladder, after a hint or a takeback")
    if match.rules.is_easily_drawn and attempt.rung >= Level.HARD.rung and not attempt.is_won:
        return _("Ladder rung {rung} of {top}, where a draw is the best there is", **rung)
    if match.result:
        return _("Ladder rung {rung} of {top}", **rung)
    return _("Ladder rung {rung} of {top}: win with no hint or takeback", **rung)


def beaten_note(attempt: Attempt, climb: Climb) -> str:
    if attempt.rung == TOP:
        return _("That is the top of the ladder! {rungs}", rungs=_rungs(climb))
    return _("Rung {rung} beaten! {rungs}", rung=attempt.rung, rungs=_rungs(climb))


def next_button(match: MatchView, rung: int) -> Button:
    button = Controls(match.id, match.progress.revision).button
    return button(_("Next rung"), Action.NEXT_RUNG, str(rung), Style.BLUE)


def help_warning(attempt: Attempt) -> str:
    return _(
        "With help, a win in this game will not beat rung {rung} of the ladder.", rung=attempt.rung
    )


def _rungs(climb: Climb) -> str:
    return "".join("■" if rung in climb.beaten else "□" for rung in RUNGS)


def _height(climb: Climb) -> str:
    return _("{rungs} rung {rung}", rungs=_rungs(climb), rung=climb.highest)


def profile_line(climb: Climb) -> str:
    return _("{game} ladder: {height}", game=title_of(climb.game), height=_height(climb))


def leaderboard_lines(climbs: list[Climb], climbers: int) -> list[str]:
    rows = [f"{mention(climb.user_id)} {_height(climb)}" for climb in climbs]
    rest = [and_more(climbers - len(rows))] if climbers > len(rows) else []
    if len(rows) == 1:
        return [_("Ladder: {leader}", leader=rows[0]), *rest]
    # Translators: the ladder of eight AI opponents, each a rung.
    return [_("Ladder:"), *(f"- {row}" for row in rows), *rest] if rows else []
