"""What a tournament says unasked: its reminder, bulletin and podium, and its boards' footers."""

from bot.core.timing import DAY
from bot.features.tournaments.games import Grounds, Holding
from bot.features.tournaments.model import PODIUM, Tournament
from bot.features.tournaments.screens import sign_up, table, words
from bot.features.tournaments.screens.actions import Action
from bot.match.model import MatchView
from bot.match.parts import Ending
from bot.match.screens.board import Extras
from bot.match.screens.words import name, title_of
from bot.ui.outlets import Listing
from bot.ui.screen import Button, Screen, Style
from bot.ui.tap import Controls
from bot.ui.words import _, fitting, lines, mention, relative, say, small
from rules.tournament.formats.knockout import Knockout

_PINGS_A_MESSAGE = 70
"""Each takes up to 23 of a message's 2,000 characters."""
_IN_A_BULLETIN, _WITH_THE_PODIUM = 5, 10


def reminders(tournament: Tournament) -> list[Screen]:
    awaited = [user for e in tournament.entrants if e.away and (user := e.player.user_id)]
    # Translators: it stands above 70 pings. At most 200 characters.
    call = _(
        "**Check in** for {game} tournament {number}, which starts {when}. {link}",
        game=title_of(tournament.game),
        number=tournament.id,
        when=relative(tournament.timetable.starts_at or 0),
        link=words.link(tournament),
    )
    # Translators: confirms that one is there to play.
    check_in = Controls(tournament.id).button(_("Check in"), Action.ATTEND, style=Style.GREEN)
    return _calling(awaited, call, check_in)


def recalls(tournament: Tournament, now: float) -> list[Screen]:
    """For those between games. A board calls its own players back."""
    event = tournament.at(now)
    called = {*event.free, *(event.away - event.left if table.waits_for_the_away(event) else ())}
    players = (tournament.entrants[n].player for n in sorted(called) if event.has_games_left(n))
    users = [player.user_id for player in players if player.user_id]
    # Translators: it stands above 70 pings. At most 200 characters.
    call = _(
        "{game} tournament {number} is back on after a break, and goes on {when}. {link}",
        game=title_of(tournament.game),
        number=tournament.id,
        when=relative(tournament.pauses.end or now),
        link=words.link(tournament),
    )
    button = Controls(tournament.id).button(_("My game"), Action.MY_GAME, style=Style.GREEN)
    return _calling(users, call, button) if users else []


def _calling(users: list[int], call: str, button: Button) -> list[Screen]:
    starts = range(0, len(users) or 1, _PINGS_A_MESSAGE)
    parts = (tuple(users[start : start + _PINGS_A_MESSAGE]) for start in starts)
    return [Screen(lines(call, " ".join(map(mention, part))), [[button]], part) for part in parts]


def bulletin(tournament: Tournament, now: float) -> Screen:
    event = tournament.at(now)
    # Translators: here {when} is only a time of day, such as 20:15.
    heading = _(
        "**Tournament {number}** as of {when}", number=tournament.id, when=f"<t:{int(now)}:t>"
    )
    text = lines(
        heading,
        table.progress(tournament, event, now),
        *table.top_of_table(tournament, event, _IN_A_BULLETIN),
        small(_("The live table: {link}", link=words.link(tournament))),
    )
    return Screen(text, table.controls(tournament, event, join=Action.ATTEND))


def podium(tournament: Tournament) -> Screen:
    event, names = tournament.at(tournament.ended_at or 0), words.names(tournament)
    placed = sorted((e.place, n) for n, e in enumerate(tournament.entrants) if e.place)
    medalled = [(place, number) for place, number in placed if place <= PODIUM][:_WITH_THE_PODIUM]
    heading = _("{tournament} has ended.", tournament=words.title(tournament))
    if tournament.posts.announced_end:
        heading = _(
            "{tournament} has ended, with a result corrected.", tournament=words.title(tournament)
        )
    text = [
        heading,
        table.outcome(tournament),
        "  ".join(f"{words.MEDALS[place - 1]} {names[number]}" for place, number in medalled),
        *table.top_of_table(tournament, event, _WITH_THE_PODIUM),
    ]
    users = (tournament.entrants[number].player.user_id for _place, number in medalled)
    pings = () if tournament.posts.announced_end else tuple(filter(None, users))
    return Screen(fitting(text), table.controls(tournament, event), pings)


def listing(tournament: Tournament) -> Listing:
    starts_at, kind = tournament.timetable.starts_at or 0, say(tournament.kind.title)
    game = title_of(tournament.game)
    # Translators: the name of a Discord event.
    ours = _("{game} tournament ({format})", game=game, format=kind)
    called = (tournament.name if tournament.is_official else None) or ours
    about = lines(game, sign_up.terms(tournament), _("Follow the link, and press Join to play."))
    ends_at = starts_at + min(sign_up.longest(tournament), DAY)
    return Listing(called, about, words.link(tournament), starts_at, ends_at)


def add_to_board(match: MatchView, held: Holding, extras: Extras) -> None:
    tournament_id, verdict = held.tournament_id, held.verdict
    extras.footers.insert(0, _("Part of tournament {number}", number=tournament_id))
    if verdict:
        facts = {"score": table.score(verdict.result), "why": table.grounds_of(verdict.grounds)}
        extras.footers.insert(0, _("In the table it counts {score} ({why})", **facts))
    if match.result:
        button = Controls(tournament_id).button
        extras.buttons += [
            button(_("My game"), Action.MY_GAME),
            button(_("Standings"), Action.STANDINGS),
        ]
        is_no_show = verdict is not None and verdict.grounds is Grounds.ABSENCE
        may_return = is_no_show and held.format != Knockout.name
        if may_return and match.result.ending is Ending.TIMEOUT:
            extras.result_note = _(
                "If you are back, {player}, press **My game** on this board.",
                player=name(match.mover),
            )
