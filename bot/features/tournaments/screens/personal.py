"""What only one member sees: where they stand, and the questions before what cannot be undone."""

from bot.features.tournaments.games import Game
from bot.features.tournaments.model import Stage, Tournament
from bot.features.tournaments.screens import words
from bot.features.tournaments.screens.actions import FOR_GOOD, FORFEITS, SURE, Action
from bot.ui.screen import Screen, Style
from bot.ui.tap import Controls
from bot.ui.words import _, lines, mention, relative
from rules.tournament import Result
from rules.tournament.format import MINUTES


def my_game_screen(tournament: Tournament, user_id: int, now: float) -> Screen:
    number, button = tournament.contender(user_id), Controls(tournament.id).button
    if not tournament.stage.is_open:
        return Screen(_("This tournament is over."), [[button(_("Standings"), Action.STANDINGS)]])
    if number is None:
        return Screen(_("You are not in this tournament."))
    if tournament.stage is Stage.SIGN_UP:
        when = relative(tournament.timetable.starts_at or now)
        return Screen(
            _("You are checked in. It starts {when}, and your board will ping you.", when=when)
        )
    games = [game for game in tournament.open_games if number in game.players]
    rows = [_where(tournament, game, number) for game in games]
    event = tournament.at(now)
    if number in event.decided_by_seed:
        rows.append(_("After two draws, your opponent went through as the higher seed."))
    if not event.has_games_left(number):
        done = "" if games else _("You have no more games in this tournament.")
        return Screen(lines(*rows, done))
    if tournament.entrants[number].away:
        rows.append(_("You will not be paired again until you press **I'm back**."))
        back = button(_("I'm back"), Action.ATTEND, style=Style.GREEN)
        return Screen(lines(*rows), [[back]])
    waiting = _("You are in. Your next board will ping you as soon as you are paired.")
    if event.measure is MINUTES and event.busy:
        waiting = _("You are waiting for a new opponent. Your next board will ping you.")
    # Translators: sit out for a while.
    pause = [[button(_("Pause"), Action.PAUSE)]] if tournament.kind.is_drop_in else []
    return Screen(lines(*rows) or waiting, pause)


def _where(tournament: Tournament, game: Game, own: int) -> str:
    opponent = words.names(tournament)[game.players[game.players[0] == own]]
    if game.board is None or game.board.message_id is None:
        return _(
            "You play {opponent}. The board is on its way, and will ping you.", opponent=opponent
        )
    return _(
        "You play {opponent}: {link}", opponent=opponent, link=words.link(tournament, game.board)
    )


def leave_question(tournament: Tournament) -> Screen:
    title, has_begun = words.title(tournament), tournament.stage is not Stage.SIGN_UP
    button = Controls(tournament.id).button
    buttons = [button(_("Yes, leave"), Action.LEAVE, FORFEITS * has_begun, Style.RED)]
    if not has_begun:
        return Screen(_("Leave {tournament}?", tournament=title), [buttons])
    if tournament.kind.is_drop_in:
        buttons.append(button(_("Only pause"), Action.PAUSE))
    question = _(
        "Leave {tournament}? You lose your unfinished games and your place, and cannot come back.",
        tournament=title,
    )
    return Screen(question, [buttons])


def left(tournament: Tournament) -> Screen:
    if tournament.stage is Stage.SIGN_UP:
        return Screen(_("You have left tournament {number}.", number=tournament.id))
    return Screen(
        _(
            "You have left tournament {number}. Your remaining games count as lost.",
            number=tournament.id,
        )
    )


def start_question(tournament: Tournament) -> Screen:
    question = _(
        "{tournament} is set for {when}. Start it now instead? Its entrants are called to check "
        "in, and if too few come, it keeps its date.",
        tournament=words.title(tournament),
        when=words.moment(tournament.timetable.starts_at or 0),
    )
    confirm = Controls(tournament.id).button(_("Yes, start now"), Action.START, SURE, Style.RED)
    return Screen(question, [[confirm]])


def brought_forward(tournament: Tournament) -> Screen:
    when = relative(tournament.timetable.starts_at or 0)
    return Screen(_("The check-in is open, and it starts {when}.", when=when))


def cancel_question(tournament: Tournament) -> Screen:
    button = Controls(tournament.id).button
    question = _("Cancel {tournament}? Nobody wins it.", tournament=words.title(tournament))
    buttons = [button(_("Yes, cancel"), Action.CANCEL, FOR_GOOD, Style.RED)]
    if tournament.timetable.weekly is not None:
        question = lines(question, _("It then stops repeating, unless you only skip this week."))
        buttons.append(button(_("Only skip this week"), Action.CANCEL))
    return Screen(question, [buttons])


def cancelled(tournament: Tournament) -> Screen:
    return Screen(_("Tournament {number} is cancelled.", number=tournament.id))


def end_question(tournament: Tournament) -> Screen:
    question = _(
        "End {tournament} with the standings as they are? Games under way stop, and do not count.",
        tournament=words.title(tournament),
    )
    return Screen(
        question, [[Controls(tournament.id).button(_("Yes, end it"), Action.END, style=Style.RED)]]
    )


def ended(tournament: Tournament) -> Screen:
    return Screen(_("Tournament {number} ends now.", number=tournament.id))


def remove_question(tournament: Tournament, user_id: int) -> Screen:
    question = _(
        "Remove {member} from {tournament}? They cannot enter it again.",
        member=mention(user_id),
        tournament=words.title(tournament),
    )
    confirm = Controls(tournament.id).button(
        _("Yes, remove"), Action.REMOVE, str(user_id), Style.RED
    )
    return Screen(question, [[confirm]])


def removed(user_id: int) -> Screen:
    return Screen(_("{member} has been removed.", member=mention(user_id)))


def ruling_question(tournament: Tournament, game: Game) -> Screen:
    first, second = (words.names(tournament)[number] for number in game.players)
    labels = {
        # Translators: a button. A and B are named in the question.
        Result.FIRST_WINS: _("A wins"),
        Result.SECOND_WINS: _("B wins"),
        # Translators: a button: the game counts as drawn.
        Result.DRAWN: _("Draw"),
        Result.VOID: _("No result"),
    }
    button = Controls(tournament.id, game.number).button
    question = _(
        "How does this game count? A is {first}, and B is {second}. "
        "If it is still going on, it stops. A corrected game is unrated.",
        first=first,
        second=second,
    )
    return Screen(question, [[button(label, Action.RULE, r.name) for r, label in labels.items()]])


def ruled() -> Screen:
    return Screen(_("The result is set. **Pairings** marks it as a ruling."))
