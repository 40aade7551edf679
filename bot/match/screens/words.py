"""Phrases about matches that several screens share."""

from collections.abc import Sequence

from bot.core.timing import MINUTE, span
from bot.games.registry import board_of
from bot.match.model import MatchView
from bot.match.parts import Clock, Crowd, Ending, Place, Player
from bot.ui.words import _, mention, plain, say, together
from rules import GAMES, Level, Outcome
from rules.ai.levels import Strength

_MEDALS = "🥇🥈🥉"


def ai_name(level: Strength) -> str:
    if not isinstance(level, Level):
        # Translators: a player's name.
        return _("Rung {rung} AI", rung=level)
    # Translators: a player's name, and a button.
    names = _("Easy AI"), _("Medium AI"), _("Hard AI"), _("Expert AI")
    return names[list(Level).index(level)]


def name(player: Player) -> str:
    if player.level:
        return ai_name(player.level)
    if player.crowd is Crowd.CHANNEL:
        # Translators: a player's name: all the members of a channel, who vote on each move.
        return _("The channel")
    if player.crowd:
        return _("Team {number}", number=1 if player.crowd is Crowd.FIRST_TEAM else 2)
    # Translators: stands for the name of someone who has been erased.
    return mention(player.user_id) if player.user_id else _("A former player")


def title_of(game: str) -> str:
    """A game that has been uninstalled goes by its name."""
    return say(GAMES[game].title) if game in GAMES else plain(game)


def title(match: MatchView) -> str:
    return _("**{game}** · match {number}", game=title_of(match.game), number=match.id)


def duration(seconds: int) -> str:
    return say(span(seconds))


def clock(times: Clock) -> str:
    if times.banks:
        return f"{times.limit // MINUTE}+{times.increment}"
    return _("{time} a move", time=duration(times.seconds)) if times.seconds else ""


def link(place: Place) -> str:
    channel = f"https://discord.com/channels/{place.guild_id or '@me'}/{place.channel_id}"
    return f"{channel}/{place.message_id}" if place.message_id else channel


def marks(match: MatchView) -> Sequence[str]:
    """One for each seat. A plug-in's board may have too few."""
    own = board_of(match.game).marks(match.rules)
    return [
        own[seat] if seat < len(own) else match.rules.side(seat) for seat in range(len(match.seats))
    ]


def place(number: int) -> str:
    return _MEDALS[number - 1] if number <= len(_MEDALS) else f"**{number}.**"


def result(match: MatchView, note: str = "") -> str:
    """`note` is what a feature has to add to a win or a draw."""
    names = [*map(name, match.seats.players)]
    if len(set(names)) < len(names) and match.is_playable:
        names = [f"{mark} {name}" for mark, name in zip(marks(match), names, strict=True)]
    text = plain_result(match, names, emphasis="**")
    if match.result is None or not match.result.ending.has_result:
        return text
    return f"{'🤝' if match.result.is_draw else '🏆'} {text} {note}".rstrip()


def plain_result(match: MatchView, names: Sequence[str], emphasis: str = "") -> str:
    if match.result is None:
        return ""
    ending, winner = match.result.ending, match.result.winner
    if ending is Ending.ABORTED and match.seats.crowds:
        return _("Closed, since nobody voted. No result.")
    if not ending.has_result:
        return _no_result(ending)
    if match.result.is_draw:
        return _("**Draw**: {reason}.", reason=_reason(match, ending)).replace("**", emphasis)
    if winner is None:
        first, reason = match.result.first, _reason(match, ending)
        players = together(names[seat] for seat in first)
        if {*first} == {*match.team_of(min(first))}:
            return _("The team of {players} wins: {reason}.", players=players, reason=reason)
        return _("{players} share first place: {reason}.", players=players, reason=reason)
    who = {"winner": names[winner], "loser": names[match.seats.after(winner)]}
    if ending is Ending.RESIGNED and not match.seats.is_table:
        return _("{winner} wins: {loser} resigned.", **who)
    if ending is Ending.TIMEOUT and not match.seats.is_table:
        return _("{winner} wins: {loser} ran out of time.", **who)
    return _("{winner} wins: {reason}.", winner=names[winner], reason=_reason(match, ending))


def _reason(match: MatchView, ending: Ending) -> str:
    if ending is Ending.RULED:
        # Translators: follows “Draw:” or “Ada wins:”, like the next four.
        return _("by ruling")
    if ending is Ending.AGREED:
        return _("by agreement")
    if ending is not Ending.RULES:
        return _("everyone else has left") if match.seats.present else _("the last person has left")
    if match.outcome is None:
        return _("by the rules")
    return board_of(match.game).why(_among_stayers(match, match.outcome))


def _among_stayers(match: MatchView, outcome: Outcome) -> Outcome:
    """As if each team had one seat. One that has left places last, so its score settled nothing."""
    everyone = sorted({*map(match.team_of, range(len(match.seats)))})
    teams = [team for team in everyone if not match.seats.leavers.issuperset(team)] or everyone
    ranks, scores = [outcome.places[team[0]] for team in teams], outcome.scores
    places = [1 + sum(other < rank for other in ranks) for rank in ranks]
    totals = scores and tuple(sum(scores[seat] for seat in team) for team in teams)
    return Outcome.by_places(places, outcome.reason, totals if len(teams) > 1 else None)


def _no_result(ending: Ending) -> str:
    return {
        Ending.ABORTED: _("Aborted: time ran out before both sides had played. No result."),
        Ending.UNSEEN: _("Called off, since I could not show the board. No result."),
        Ending.ANNULLED: _("Annulled by a moderator. No result."),
        Ending.STOPPED: _("Stopped, with no result."),
        Ending.DECLINED: _("The challenge was declined."),
        # Translators: a challenge, or a tournament.
        Ending.CANCELLED: _("Cancelled."),
        Ending.EXPIRED: _("Nobody answered, so this has expired."),
    }[ending]
