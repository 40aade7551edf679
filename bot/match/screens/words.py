"""Phrases about matches that several screens share."""

from bot.core.timing import span
from bot.games.registry import board_of
from bot.match.model import MatchView
from bot.match.parts import Ending, Place, Player
from bot.ui.words import _, mention, plain, say
from rules import GAMES, Level
from rules.ai.levels import Strength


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
    # Translators: stands for the name of someone who has been erased.
    return mention(player.user_id) if player.user_id else _("A former player")


def title_of(game: str) -> str:
    """A game that has been uninstalled goes by its name."""
    return say(GAMES[game].title) if game in GAMES else plain(game)


def title(match: MatchView) -> str:
    return _("**{game}** · match {number}", game=title_of(match.game), number=match.id)


def duration(seconds: int) -> str:
    return say(span(seconds))


def link(place: Place) -> str:
    channel = f"https://discord.com/channels/{place.guild_id or '@me'}/{place.channel_id}"
    return f"{channel}/{place.message_id}" if place.message_id else channel


def result(match: MatchView, note: str = "") -> str:
    """`note` is what a feature has to add to a win or a draw."""
    first, second = map(name, match.seats.players)
    if first == second and match.is_playable:
        marks = board_of(match.game).marks(match.rules)
        first, second = f"{marks[0]} {first}", f"{marks[1]} {second}"
    text = plain_result(match, (first, second), emphasis="**")
    if match.result is None or not match.result.ending.has_result:
        return text
    return f"{'🤝' if match.result.winner is None else '🏆'} {text} {note}".rstrip()


def plain_result(match: MatchView, names: tuple[str, str], emphasis: str = "") -> str:
    if match.result is None:
        return ""
    ending, winner, outcome = match.result.ending, match.result.winner, match.outcome
    if not ending.has_result:
        return _no_result(ending)
    # Translators: follows “Draw:” or “Ada wins:”.
    reason = board_of(match.game).why(outcome) if outcome else _("by the rules")
    if ending is Ending.RULED:
        reason = _("by ruling")
    if winner is None:
        reason = _("by agreement") if ending is Ending.AGREED else reason
        return _("**Draw**: {reason}.", reason=reason).replace("**", emphasis)
    who = {"winner": names[winner], "loser": names[1 - winner]}
    if ending is Ending.RESIGNED:
        return _("{winner} wins: {loser} resigned.", **who)
    if ending is Ending.TIMEOUT:
        return _("{winner} wins: {loser} ran out of time.", **who)
    return _("{winner} wins: {reason}.", winner=names[winner], reason=reason)


def _no_result(ending: Ending) -> str:
    return {
        Ending.ABORTED: _("Aborted: time ran out before both sides had played. No result."),
        Ending.UNSEEN: _("Called off, since I could not show the board. No result."),
        Ending.STOPPED: _("Stopped, with no result."),
        Ending.DECLINED: _("The challenge was declined."),
        # Translators: a challenge, or a tournament.
        Ending.CANCELLED: _("Cancelled."),
        Ending.EXPIRED: _("Nobody answered, so this has expired."),
    }[ending]
