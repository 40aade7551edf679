"""Phrases that several screens share."""

from bot.matches.timing import CLOCKS
from bot.store.match import Ending, Match, Player


def name(player: Player) -> str:
    """People are named by mention, so no name of theirs ever enters a message."""
    if player.level:
        return f"{player.level.capitalize()} AI"
    return f"<@{player.user_id}>" if player.user_id else "A former player"


def title(match: Match) -> str:
    return f"**{match.rules.title}** · match {match.id}"


def relative(moment: float) -> str:
    return f"<t:{int(moment)}:R>"


def duration(seconds: int) -> str:
    return next((name for name, span in CLOCKS.items() if span == seconds), f"{seconds} seconds")


def counted(count: int, one: str, many: str) -> str:
    return f"{count} {one if count == 1 else many}"


def link(match: Match) -> str:
    place = f"https://discord.com/channels/{match.guild_id or '@me'}/{match.channel_id}"
    return f"{place}/{match.message_id}" if match.message_id else place


def result(match: Match) -> str:
    text = plain_result(match, (name(match.players[0]), name(match.players[1])))
    if match.ending in _NO_RESULT:
        return text
    if match.hints:
        text += f" With {counted(match.hints, 'hint', 'hints')}."
    return f"🤝 **Draw**{text.removeprefix('Draw')}" if match.winner is None else f"🏆 {text}"


def plain_result(match: Match, names: tuple[str, str]) -> str:
    if match.ending in _NO_RESULT:
        return _NO_RESULT[match.ending]
    outcome = match.state.outcome
    if match.winner is None:
        return f"Draw: {outcome.reason.value if outcome else 'by agreement'}."
    if outcome:
        reason = outcome.reason.value
    else:
        deed = "resigned" if match.ending is Ending.RESIGNED else "ran out of time"
        reason = f"{names[1 - match.winner]} {deed}"
    return f"{names[match.winner]} wins: {reason}."


_NO_RESULT = {
    Ending.ABORTED: "Aborted: time ran out before both sides had played. No result.",
    Ending.UNSEEN: "Called off, since I could not show the board for a week. No result.",
    Ending.STOPPED: "Stopped, with no result.",
    Ending.DECLINED: "The challenge was declined.",
    Ending.CANCELLED: "Cancelled.",
    Ending.EXPIRED: "Nobody answered, so this has expired.",
}
