"""How an attempt went. None of it names a move or a square, so any of it can be shared."""

from bot.features.puzzles.model import Attempt, Progress, Streak
from bot.features.puzzles.screens.actions import Action
from bot.features.puzzles.screens.tables import date_of, stars, table_button
from bot.match.screens.words import title_of
from bot.ui.caller import Caller
from bot.ui.screen import Screen, Style
from bot.ui.tap import Controls
from bot.ui.words import _, lines, mention, ngettext, small
from rules.puzzles import grade_of


def heading(attempt: Attempt) -> str:
    game = title_of(attempt.game)
    if attempt.is_hunt:
        return _("**Daily {game}** · {date}", game=game, date=date_of(attempt.day))
    grade = stars(grade_of(attempt.number))
    if attempt.is_daily:
        return _("**Daily {game}** · {stars}", game=game, stars=grade)
    return _("**{game} practice** · {stars}", game=game, stars=grade)


def tries(attempt: Attempt) -> str:
    solved = bool(attempt.score)
    return "🟥" * len(attempt.mistakes) + "🟩" * solved + "⬜" * (attempt.tries_left - solved)


def streak_line(progress: Progress) -> str:
    length = progress.solver.streak.length(progress.today)
    return ngettext("🔥 {count} day in a row", "🔥 {count} days in a row", length) if length else ""


def place_line(progress: Progress) -> str:
    if not (ranking := progress.ranking) or not ranking.own:
        return ""
    return _(
        "Place {place} of {hunters} in this server so far.",
        place=ranking.own.place,
        hunters=ranking.size,
    )


def profile_line(streak: Streak, today: int) -> str:
    return ngettext(
        "Daily puzzles: {count} day in a row, and {best} at best",
        "Daily puzzles: {count} days in a row, and {best} at best",
        streak.length(today),
        best=streak.best,
    )


def shared_screen(progress: Progress, caller: Caller) -> Screen:
    attempt, member = progress.attempt, mention(progress.attempt.user_id)
    if attempt.is_hunt:
        told = ngettext(
            "🎯 {member} sank the fleet in **{count} shot**.",
            "🎯 {member} sank the fleet in **{count} shots**.",
            len(attempt.moves),
            member=member,
        )
    else:
        facts = {"tries": tries(attempt), "member": member}
        solved = _("{tries} {member} solved it.", **facts)
        lost = _("{tries} {member} did not solve it.", **facts)
        told = solved if attempt.score else lost
    buttons = [Controls().button(_("Try today's"), Action.OPEN, attempt.game, Style.BLUE)]
    buttons += [table_button(attempt.day)] * caller.in_server
    text = lines(heading(attempt), told, place_line(progress), streak_line(progress))
    return Screen(text if attempt.is_hunt else lines(text, small(date_of(attempt.day))), [buttons])
