"""A tournament before it starts."""

from bot.features.tournaments.clocks import LONG_GAME
from bot.features.tournaments.model import Tournament
from bot.features.tournaments.running.timetable import CHECK_IN
from bot.features.tournaments.screens import words
from bot.features.tournaments.screens.actions import Action
from bot.match.screens.words import ai_name, duration
from bot.ui.screen import Screen, Style, in_rows
from bot.ui.tap import Controls
from bot.ui.words import _, lines, listed, mention, ngettext, relative, say, small
from rules import Level
from rules.tournament.format import MINUTES, ROUNDS

_MOST_NAMED = 40


def sign_up_screen(tournament: Tournament) -> Screen:
    text = lines(
        words.title(tournament),
        terms(tournament),
        _start(tournament),
        _entrants(tournament),
        small(_longest(tournament)),
        small(_how_to_enter(tournament)),
    )
    button = Controls(tournament.id).button
    # Translators: enters a game or a tournament.
    entering = [button(_("Join"), Action.ENTER, style=Style.GREEN)]
    if tournament.timetable.check_in_at:
        entering.append(button(_("Check in"), Action.ATTEND, style=Style.GREEN))
    hosting = [
        button(_("Add AI"), Action.ENTER_AI),
        # Translators: a verb.
        button(_("Start"), Action.START, style=Style.BLUE),
    ]
    # Translators: withdraws from the tournament.
    return Screen(text, [[*entering, button(_("Leave"), Action.WITHDRAW)], hosting])


def terms(tournament: Tournament) -> str:
    kind, control, heading = tournament.kind, tournament.control, say(tournament.kind.title)
    if kind.measure is ROUNDS:
        heading = ngettext(
            "{format}, {count} round", "{format}, {count} rounds", tournament.length, format=heading
        )
    elif kind.measure is MINUTES:
        heading = _("{format}, {time}", format=heading, time=duration(60 * tournament.length))
    clock = _("Each move has {time}.", time=duration(control.seconds))
    if control.increment is not None:
        clock = _(
            "Each player has {time} for the game, and {increment} more for each turn.",
            time=duration(control.seconds),
            increment=duration(control.increment),
        )
        longest_game = words.at_most(tournament.longest_game)
        clock += " " + _("A game that lasts {time} is drawn.", time=longest_game)
    if control.first_move:
        clock += " " + _("Your first move is due within {time}.", time=duration(control.first_move))
    return lines(f"**{heading}** · {say(kind.summary)}", clock)


def _start(tournament: Tournament) -> str:
    timetable = tournament.timetable
    if timetable.starts_at is None:
        return ""
    when = words.moment(timetable.starts_at)
    if timetable.weekly is not None:
        return _("Starts {when}, and again every week.", when=when)
    # Translators: here {when} is a full date and time, and then how far off that is.
    return _("Starts {when}.", when=when)


def _entrants(tournament: Tournament) -> str:
    """The latest are named, so whoever has just joined sees that it worked."""
    is_checking_in = tournament.timetable.check_in_at is not None
    marked = [
        name + " ✓" * (is_checking_in and not entrant.away)
        for name, entrant in zip(words.names(tournament), tournament.entrants, strict=True)
    ]
    names = "… " * (len(marked) > _MOST_NAMED) + listed(marked[-_MOST_NAMED:])
    facts = {"number": len(marked), "names": names or _("nobody yet")}
    if is_checking_in:
        here = sum(not entrant.away for entrant in tournament.entrants)
        return _("**Entrants ({number}, checked in {here})**: {names}", here=here, **facts)
    return _("**Entrants ({number})**: {names}", **facts)


def longest(tournament: Tournament) -> float:
    return tournament.at(tournament.created_at).longest(tournament.longest_game)


def _longest(tournament: Tournament) -> str:
    time = words.at_most(longest(tournament))
    if tournament.control.increment is not None or tournament.kind.measure is MINUTES:
        return _("As it stands, it takes at most {time}.", time=time)
    return _(
        "If games run to {turns} slow moves each, it can take {time}. "
        "A clock such as 5+5 sets a firm limit.",
        turns=LONG_GAME,
        time=time,
    )


def _how_to_enter(tournament: Tournament) -> str:
    timetable, kind = tournament.timetable, tournament.kind
    if timetable.check_in_at:
        return _("Press Join to play, or Check in if you have joined. Only those marked ✓ start.")
    if timetable.starts_at:
        opens = relative(timetable.starts_at - CHECK_IN)
        return _("Press Join to play. I will call you to check in {when}.", when=opens)
    if not tournament.host_id:
        return ngettext(
            "Press Join to play. Anyone starts it, with {fewest} to {count} entrant.",
            "Press Join to play. Anyone starts it, with {fewest} to {count} entrants.",
            kind.most,
            fewest=kind.fewest,
        )
    return ngettext(
        "Press Join to play. {host} starts it, with {fewest} to {count} entrant.",
        "Press Join to play. {host} starts it, with {fewest} to {count} entrants.",
        kind.most,
        host=mention(tournament.host_id),
        fewest=kind.fewest,
    )


def add_ai_screen(tournament: Tournament) -> Screen:
    button = Controls(tournament.id).button
    rows = in_rows([button(ai_name(level), Action.ENTER_AI, level) for level in Level], 2)
    if any(entrant.player.level for entrant in tournament.entrants):
        rows.append([button(_("Remove the last AI"), Action.WITHDRAW_AI)])
    return Screen(_("Add an AI. Entrants so far: {number}.", number=len(tournament.entrants)), rows)
