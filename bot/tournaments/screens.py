"""A tournament's sign-up, its table, and the words for its refusals."""

from enum import StrEnum

from bot.match.screens import words
from bot.tournaments import errors
from bot.tournaments.model import MOST_HOSTED, Game, Stage, Tournament
from bot.ui.refusal import wording
from bot.ui.screen import Screen, Style, in_rows
from bot.ui.tap import Controls
from bot.ui.words import _, channel, lines, mention, ngettext, small
from rules import Level
from rules.tournament import FEWEST_ENTRANTS, MOST_ENTRANTS

_MOST_GAMES_LISTED = 8


class Action(StrEnum):
    ENTER = "enter"
    ENTER_AI = "enter-ai"
    WITHDRAW = "withdraw"
    WITHDRAW_AI = "withdraw-ai"
    START = "start"


def _title(tournament: Tournament) -> str:
    game = words.title_of(tournament.game)
    return _("**{game}** · tournament {number}", game=game, number=tournament.id)


def footer(tournament_id: int) -> str:
    return _("Part of tournament {number}", number=tournament_id)


def _name(tournament: Tournament, number: int) -> str:
    """A second AI of one level gets a number."""
    player = tournament.entrants[number].player
    twins = sum(entrant.player == player for entrant in tournament.entrants[:number])
    return words.name(player) + (f" {twins + 1}" if twins and player.level else "")


def tournament_screen(tournament: Tournament) -> Screen:
    if tournament.stage is Stage.SIGN_UP:
        return _sign_up(tournament)
    rows = [_title(tournament)]
    if tournament.games or tournament.stage in (Stage.RUNNING, Stage.FINISHED):
        rows += _table(tournament)
    match tournament.stage:
        case Stage.RUNNING:
            games = sorted(
                tournament.open_games, key=lambda g: tournament.is_between_ais(g.pairing)
            )
            rows += [_playing(tournament, game) for game in games[:_MOST_GAMES_LISTED]]
        case Stage.CANCELLED:
            rows.append(_("Cancelled."))
        case Stage.EXPIRED:
            rows.append(_("It never started, so it has expired."))
        case _:
            rows.append(_winners(tournament))
    return Screen(lines(*rows))


def _sign_up(tournament: Tournament) -> Screen:
    count = len(tournament.entrants)
    names = ", ".join(_name(tournament, number) for number in range(count)) or _("nobody yet")
    text = lines(
        _title(tournament),
        _(
            "Everyone meets everyone once. A win is 3 points, and a draw 1. Each move has {time}.",
            time=words.duration(tournament.clock),
        ),
        _("**Entrants ({number})**: {names}", number=count, names=names),
        small(
            _(
                "Press Join to play. {host} starts it, with {fewest} to {most} entrants.",
                host=mention(tournament.host_id) if tournament.host_id else _("Anyone"),
                fewest=FEWEST_ENTRANTS,
                most=MOST_ENTRANTS,
            )
        ),
    )
    button = Controls(tournament.id).button
    entering = [
        button(_("Join"), Action.ENTER, style=Style.GREEN),
        button(_("Leave"), Action.WITHDRAW),
    ]
    hosting = [
        button(_("Add AI"), Action.ENTER_AI),
        button(_("Start"), Action.START, style=Style.BLUE),
    ]
    return Screen(text, [entering, hosting])


def _table(tournament: Tournament) -> list[str]:
    round_robin, rows = tournament.round_robin, []
    for row in round_robin.table():
        results = _("{wins}W {draws}D {losses}L", wins=row.wins, draws=row.draws, losses=row.losses)
        left = [_("left")] if row.entrant in round_robin.dropouts else []
        # Not "1.", which Discord would renumber as a list, hiding shared places.
        name = f"`{row.place:>2}` {_name(tournament, row.entrant)}"
        rows.append(" · ".join((name, f"**{row.points}**", results, *left)))
    progress = ngettext(
        "{decided} of {count} game decided. Ties go by head-to-head, then Sonneborn-Berger.",
        "{decided} of {count} games decided. Ties go by head-to-head, then Sonneborn-Berger.",
        len(round_robin.pairings),
        decided=len(round_robin.results),
    )
    return [*rows, small(progress)]


def _playing(tournament: Tournament, game: Game) -> str:
    players = " – ".join(_name(tournament, number) for number in game.pairing)
    if game.channel_id == tournament.channel_id:
        return _("Now: {players}", players=players)
    return _("Now: {players} in {channel}", players=players, channel=channel(game.channel_id))


def _winners(tournament: Tournament) -> str:
    names = [_name(tournament, number) for number in tournament.round_robin.winners()]
    if not names:
        return _("Everyone left, so there is no winner.")
    if len(names) == 1:
        return _("🏆 {winner} wins the tournament.", winner=names[0])
    return _("🏆 {winners} share the tournament.", winners=_(" and ").join(names))


def winner_screen(tournament: Tournament) -> Screen:
    users = (tournament.entrants[n].player.user_id for n in tournament.round_robin.winners())
    ended = _("{tournament} has ended.", tournament=_title(tournament))
    return Screen(lines(ended, _winners(tournament)), pings=tuple(filter(None, users)))


def add_ai_screen(tournament: Tournament) -> Screen:
    button = Controls(tournament.id).button
    rows = in_rows([button(words.ai_name(level), Action.ENTER_AI, level) for level in Level], 2)
    if any(entrant.player.level for entrant in tournament.entrants):
        rows.append([button(_("Remove the last AI"), Action.WITHDRAW_AI)])
    return Screen(_("Add an AI. Entrants so far: {number}.", number=len(tournament.entrants)), rows)


def left(tournament: Tournament) -> str:
    if tournament.stage is Stage.SIGN_UP:
        return _("You have left tournament {number}.", number=tournament.id)
    return _(
        "You have left tournament {number}. Your remaining games count as lost.",
        number=tournament.id,
    )


def cancelled(tournament: Tournament) -> str:
    return _("Tournament {number} is cancelled.", number=tournament.id)


@wording.register
def _refused(refusal: errors.TournamentRefusal) -> str:
    match refusal:
        case errors.NoneHere():
            return _("There is no tournament in this channel. `/tournament create` starts one.")
        case errors.OneHereAlready():
            return _("This channel has a tournament already: `/tournament standings`.")
        case errors.HostingTooMany():
            return ngettext(
                "You are hosting {count} tournament, which is the most. "
                "Let it finish, or use `/tournament cancel` in its channel.",
                "You are hosting {count} tournaments, which is the most. "
                "Let one finish, or use `/tournament cancel` in its channel.",
                MOST_HOSTED,
            )
        case errors.AlreadyIn():
            return _("You are in this tournament already.")
        case errors.NotIn():
            return _("You are not in this tournament.")
        case errors.TooFew():
            return ngettext(
                "It takes {count} entrant. Wait for one, or press **Add AI**.",
                "It takes {count} entrants. Wait for more, or press **Add AI**.",
                FEWEST_ENTRANTS,
            )
        case errors.Full():
            return _("This tournament is full: it takes {most}.", most=MOST_ENTRANTS)
        case errors.NotTheHost():
            return _("Only whoever created this tournament, or a moderator, can do that.")
        case errors.Over():
            return _("This tournament is over. `/tournament create` starts another.")
        case errors.Started():
            return _("This tournament has started.")
        case errors.TooLateToWithdraw():
            return _("It has started. `/tournament leave` gives up your remaining games.")
        case errors.StartItThere(channel_id):
            return _("Start it in its own channel, {channel}.", channel=channel(channel_id))
        case errors.OwnGameUnderWay(channel_id):
            return _(
                "First finish or resign your own game, in {channel}.", channel=channel(channel_id)
            )
    raise NotImplementedError(f"{refusal!r} has no wording")
