"""The table, its pages, and the list of pairings and results."""

from collections.abc import Iterable
from itertools import chain, filterfalse, islice

from bot.features.tournaments.games import Game, Grounds
from bot.features.tournaments.model import Obstacle, Stage, Tournament
from bot.features.tournaments.screens import words
from bot.features.tournaments.screens.actions import Action
from bot.features.tournaments.screens.sign_up import sign_up_screen
from bot.ui.screen import Button, Rows, Screen, Style
from bot.ui.tap import Controls
from bot.ui.words import (
    LONGEST_TEXT,
    _,
    channel,
    fitting,
    lines,
    ngettext,
    number,
    relative,
    say,
    small,
    together,
)
from rules.tournament import Format, Result, Standing
from rules.tournament.format import MINUTES, ROUNDS

_MOST_GAMES_LISTED = 8
"""With more, none is: a player who missed their own in a part of the list would be misled."""
_MOST_WINNERS_NAMED = 8
_SCORES = {Result.FIRST_WINS: "3–0", Result.SECOND_WINS: "0–3", Result.DRAWN: "1–1"}


def tournament_screen(tournament: Tournament, now: float) -> Screen:
    """The public message, at any stage."""
    if tournament.stage is Stage.SIGN_UP:
        return sign_up_screen(tournament)
    if tournament.began_at is None and not tournament.games:
        return Screen(lines(words.title(tournament), outcome(tournament)))
    event, names = tournament.at(now), words.names(tournament)
    head = [words.title(tournament), progress(tournament, event, now)]
    head += [*top_of_table(tournament, event, words.PAGE), _tie_breaks(event)]
    if tournament.stage is Stage.RUNNING:
        games = sorted((g for g in tournament.open_games if g.board), key=tournament.is_between_ais)
        playing = [_("Now: {game}", game=_game(tournament, names, game)) for game in games]
        text = fitting([*head, *(playing if len(playing) <= _MOST_GAMES_LISTED else ())])
    else:
        end = outcome(tournament)
        text = lines(fitting(head, LONGEST_TEXT - len(end) - 1), end)
    return Screen(text, controls(tournament, event))


def controls(tournament: Tournament, event: Format, join: Action = Action.ENTER) -> Rows:
    button = Controls(tournament.id).button
    looking = [button(_("Standings"), Action.STANDINGS), button(_("Pairings"), Action.PAIRINGS)]
    if tournament.stage is not Stage.RUNNING:
        return [looking]
    playing = [button(_("My game"), Action.MY_GAME, style=Style.GREEN)]
    if event.admits_latecomers or waits_for_the_away(event):
        playing.append(button(_("Join"), join, style=Style.GREEN))
    if event.is_drop_in:
        playing.append(button(_("Pause"), Action.PAUSE))
    return [playing, looking]


def waits_for_the_away(event: Format) -> bool:
    return event.measure is ROUNDS and event.next_look is not None


def progress(tournament: Tournament, event: Format, now: float) -> str:
    told = [say(event.title)]
    if counts := event.games_in_all:
        decided, in_all = counts
        told.append(
            ngettext(
                "{decided} of {count} game decided",
                "{decided} of {count} games decided",
                in_all,
                decided=decided,
            )
        )
    elif event.measure is ROUNDS and event.round:
        told.append(_("round {number} of {rounds}", number=event.round, rounds=event.length))
    elif event.round:
        told.append(_("round {number}", number=event.round))
    if tournament.stage is Stage.RUNNING:
        told += _timing(tournament, event, now)
        count = len(tournament.open_games)
        told.append(ngettext("{count} game under way", "{count} games under way", count))
    return " · ".join(told)


def _timing(tournament: Tournament, event: Format, now: float) -> list[str]:
    pauses, told = tournament.pauses, []
    if pauses.is_endless:
        return [_("paused, since its game is not installed")]
    if pauses.covers(now):
        # Translators: said of a tournament, after the bot was down.
        told.append(_("goes on {when}", when=relative(pauses.end or now)))
    if event.measure is MINUTES:
        told.append(_("ends {when}", when=relative(tournament.moment_of(60 * event.length))))
    elif waits_for_the_away(event):
        when = relative(tournament.moment_of(event.next_look or 0))
        told.append(_("ends {when} unless those who are away press **Join**", when=when))
    return told


def top_of_table(tournament: Tournament, event: Format, most: int) -> list[str]:
    table, names = tournament.table(event), words.names(tournament)
    rows = [_row(tournament, event, names, row) for row in table[:most]]
    if more := len(table[most:]):
        rows.append(ngettext("…and {count} more.", "…and {count} more.", more))
    return rows


def _row(tournament: Tournament, event: Format, names: list[str], row: Standing) -> str:
    # Translators: initials for wins, draws and losses. Keep it as short.
    results = _("{wins}W {draws}D {losses}L", wins=row.wins, draws=row.draws, losses=row.losses)
    # Not "1.", which Discord would renumber as a list, hiding shared places.
    place = f"`{row.place:>{max(len(str(event.entrants)), 2)}}`"
    text = f"{place} {names[row.entrant]} · **{row.points}** · {results}"
    if row.entrant in event.left:
        # Translators: has withdrawn from the tournament.
        return f"{text} · " + _("left")
    if event.shows_seeds:
        # Translators: a rank given before a knockout. 1 is the favourite.
        text += " · " + _("seed {number}", number=row.entrant + 1)
    if row.entrant in event.decided_by_seed:
        return f"{text} · " + _("out after two draws, as the lower seed")
    if (tie_break := event.tie_break(row)) is not None:
        text += f" ({number(tie_break)})"
    is_away = row.entrant in event.away and tournament.stage is Stage.RUNNING
    is_away = is_away and event.has_games_left(row.entrant)
    # Translators: is sitting out for now.
    return f"{text} · " + _("away") if is_away else text


def _tie_breaks(event: Format) -> str:
    return small(say(event.tie_breaks))


def outcome(tournament: Tournament) -> str:
    if tournament.obstacle:
        return _called_off(tournament.obstacle)
    if tournament.stage is Stage.CANCELLED:
        return _("Cancelled.")
    if tournament.stage is Stage.EXPIRED and tournament.timetable.check_in_at:
        return _("Too few checked in by the start, so it is off.")
    if tournament.stage is Stage.EXPIRED:
        return _("It never started, so it has expired.")
    everyone = words.names(tournament)
    event = tournament.at(tournament.ended_at or 0)
    names = [everyone[number] for number in tournament.winners(event)]
    early = _("It was ended early, with the standings as they were.") * tournament.cut_short
    if not early and event.measure is ROUNDS and event.round < event.length:
        early = _("It ended early, since no two who had not met were left to play.")
    if not names:
        return lines(early, _("Too little was played for there to be a winner."))
    if len(names) == 1:
        return lines(early, _("🏆 {winner} wins the tournament.", winner=names[0]))
    if len(names) > _MOST_WINNERS_NAMED:
        shared = ngettext(
            "🏆 {count} entrant shares the tournament.",
            "🏆 {count} entrants share the tournament.",
            len(names),
        )
        return lines(early, shared)
    return lines(early, _("🏆 {winners} share the tournament.", winners=together(names)))


def _called_off(obstacle: Obstacle) -> str:
    match obstacle:
        case Obstacle.SWITCHED_OFF:
            return _("Called off: a manager has switched off its game or this channel.")
        case Obstacle.NOT_INSTALLED:
            return _("Called off: its game is not installed just now.")
        case Obstacle.UNREACHABLE:
            return _("Called off, since I could not post its boards. Nobody wins it.")


def seed_note(tournament: Tournament, number: int, now: float) -> str:
    """For the second draw of a tie."""
    game = tournament.numbered(number)
    return _seed_note(tournament.at(now), words.names(tournament), game)


def _seed_note(event: Format, names: list[str], game: Game) -> str:
    last = event.decided_by_seed.get(max(game.players))
    if not last or game.is_annulled or (last.round, last.players) != (game.round, game.players):
        return ""
    return _(
        "After two draws, {player} goes through as the higher seed.",
        player=names[min(game.players)],
    )


def standings_screen(tournament: Tournament, now: float, user_id: int, page: int | None) -> Screen:
    """With no page given, the reader's own."""
    if not tournament.games:
        return tournament_screen(tournament, now)
    event, names, own = tournament.at(now), words.names(tournament), tournament.number_of(user_id)
    table = tournament.table(event)
    if page is None:
        page = next((n for n, row in enumerate(table) if row.entrant == own), 0) // words.PAGE
    shown, turns = words.paged(table, page, Controls(tournament.id), Action.STANDINGS)
    rows = [_row(tournament, event, names, row) + " ◀" * (row.entrant == own) for row in shown]
    text = fitting(
        [words.title(tournament), progress(tournament, event, now), *rows, _tie_breaks(event)]
    )
    return Screen(text, _with_switch(turns, tournament, _("Pairings"), Action.PAIRINGS))


def pairings_page(tournament: Tournament, page: int) -> tuple[list[int], list[Button]]:
    """The numbers of its games, and its buttons. Games under way come first, then the latest."""
    games = sorted(
        tournament.standing_games, key=lambda g: (bool(g.result), -(g.round or g.number))
    )
    numbers: Iterable[int] = (game.number for game in games)
    count = len(games)
    if tournament.totals:
        under_way, count = [game.number for game in games if not game.result], tournament.game_count
        numbers = chain(under_way, filterfalse(set(under_way).__contains__, reversed(range(count))))
    places, turns = words.paged(range(count), page, Controls(tournament.id), Action.PAIRINGS)
    return list(islice(numbers, places[0], places[-1] + 1)) if places else [], turns


def pairings_screen(tournament: Tournament, now: float, page: int) -> Screen:
    numbers, turns = pairings_page(tournament, page)
    event, names, rows = tournament.at(now), words.names(tournament), []
    for game in map(tournament.numbered, numbers):
        # Translators: short for round.
        stage = [_("R{round}", round=game.round)] if game.round else []
        match = [_("match {number}", number=game.board.match_id)] if game.board else []
        rows.append(" · ".join([*stage, _game(tournament, names, game), *match]))
        rows.append(small(_seed_note(event, names, game)))
    text = fitting([words.title(tournament), *(rows or [_("Nobody has been paired yet.")])])
    return Screen(text, _with_switch(turns, tournament, _("Standings"), Action.STANDINGS))


def _with_switch(turns: list[Button], tournament: Tournament, label: str, action: Action) -> Rows:
    return [[*turns, Controls(tournament.id).button(label, action, "0")]]


def _game(tournament: Tournament, names: list[str], game: Game) -> str:
    first, *others = (names[number] for number in game.players)
    if not others:
        # Translators: has no opponent in this round.
        return _("{player} has a bye", player=first)
    if game.result:
        text = f"{first} **{score(game.result)}** {others[0]}"
        return f"{text} ({grounds_of(game.verdict.grounds)})" if game.verdict else text
    players = f"{first} – {others[0]}"
    if game.board is None or game.board.channel_id == tournament.channel_id:
        return players
    return _("{players} in {channel}", players=players, channel=channel(game.board.channel_id))


def score(result: Result) -> str:
    return _SCORES.get(result, "0–0")


def grounds_of(grounds: Grounds) -> str:
    return {
        # Translators: why a result stands, in brackets after it; so are the next ones.
        Grounds.ABSENCE: _("forfeit"),
        Grounds.REMOVAL: _("forfeit"),
        Grounds.RULING: _("by ruling"),
        # Translators: the game ran out of its overall time.
        Grounds.OVERTIME: _("too long"),
        Grounds.CALLED_OFF: _("called off"),
        Grounds.UNFINISHED: _("unfinished"),
        Grounds.ANNULLED: _("an earlier result was corrected"),
    }[grounds]
