"""Autocomplete. Discord offers no way to explain a failure here, so it gives no choices."""

import logging
import re
from collections.abc import Awaitable

from discord import Interaction
from discord.app_commands import Choice

from bot.chat.reply import caller_of
from bot.cogs.options import MOST_CHOICES
from bot.matches.finder import Finder
from bot.store import StoreError
from bot.store.match import Match, Status

log = logging.getLogger(__name__)


async def _or_none(lookup: Awaitable[list[Match]]) -> list[Match]:
    try:
        return await lookup
    except StoreError as error:
        log.warning("Autocomplete: the database failed: %s", error)
        return []


async def suggest_matches(
    finder: Finder, interaction: Interaction, typed: str
) -> list[Choice[int]]:
    caller = caller_of(interaction)
    found = await _or_none(finder.mine_here(caller)) + await _or_none(finder.all_here(caller))
    choices = {}
    for match in found:
        yours = "" if match.seat_of(caller.user_id) is None else ", yours"
        name = f"{match.id}: {match.rules.title}"
        name += ", your turn" if match.waits_for(caller.user_id) else yours
        if str(typed).strip().lower() in name.lower():
            choices[match.id] = Choice(name=name, value=match.id)
    return list(choices.values())[:MOST_CHOICES]


def read_suggestion(text: str) -> tuple[int | None, str]:
    """The match that a suggestion names, if it does, and the move."""
    found = re.fullmatch(r"#([0-9]{1,15}) (.+)", text)
    return (int(found[1]), found[2]) if found else (None, text)


def _bare(text: str) -> str:
    return re.sub(r"[\s-]", "", text.lower())


async def suggest_moves(finder: Finder, interaction: Interaction, typed: str) -> list[Choice[str]]:
    """With several matches in the channel, each suggestion names its own, as in `#12 B7`."""
    caller = caller_of(interaction)
    matches = await _or_none(finder.playing_here(caller))
    if named := interaction.namespace.match:
        matches = [match for match in matches if str(match.id) == str(named)]
    wanted = _bare(typed)
    choices = []
    for match in matches:
        if match.status is Status.PLAYING and match.waits_for(caller.user_id):
            for move in match.state.view(match.state.to_move).legal_moves():
                if any(wanted in _bare(way) for way in (move, match.rules.shorthand(move))):
                    name = f"{move} in {match.rules.title} {match.id}"
                    several = Choice(name=name, value=f"#{match.id} {move}")
                    choices.append(several if len(matches) > 1 else Choice(name=move, value=move))
    choices.sort(key=lambda choice: not choice.name.lower().startswith(wanted))
    return choices[:MOST_CHOICES]
