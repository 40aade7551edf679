"""Autocomplete. Discord offers no way to explain a failure here, so it gives no choices."""

import logging
import re
from collections.abc import Awaitable

from bot.db import StoreError
from bot.games.registry import board_of
from bot.match.controls.resolver import MatchResolver
from bot.match.model import Match
from bot.match.parts import Status
from bot.match.screens.words import title_of
from bot.ui.caller import Caller
from bot.ui.screen import MOST_OPTIONS
from bot.ui.words import _

log = logging.getLogger(__name__)


async def _or_none(lookup: Awaitable[list[Match]]) -> list[Match]:
    try:
        return await lookup
    except StoreError as error:
        log.warning("Autocomplete: the database failed: %s", error)
        return []


async def suggest_matches(
    resolver: MatchResolver, caller: Caller, typed: str
) -> list[tuple[str, int]]:
    found = await _or_none(resolver.mine_here(caller)) + await _or_none(resolver.all_here(caller))
    names = {}
    for match in found:
        name = f"{match.id}: {title_of(match.game)}"
        if match.waits_for(caller.user_id):
            # Translators: a suggestion for a command. {match} is as in “12: Mancala”.
            name = _("{match}, your turn", match=name)
        elif match.seats.of(caller.user_id) is not None:
            name = _("{match}, yours", match=name)
        if typed.strip().lower() in name.lower():
            names[name] = match.id
    return list(names.items())[:MOST_OPTIONS]


def read_suggestion(text: str) -> tuple[int | None, str]:
    """The match that a suggestion names, if it does, and the move."""
    found = re.fullmatch(r"#([0-9]{1,15}) (.+)", text)
    return (int(found[1]), found[2]) if found else (None, text)


def _bare(text: str) -> str:
    return re.sub(r"[\s-]", "", text.lower())


async def suggest_moves(
    resolver: MatchResolver, caller: Caller, typed: str, named: object
) -> list[tuple[str, str]]:
    """With several matches in the channel, each suggestion names its own, as in `#12 B7`."""
    matches = await _or_none(resolver.playing_here(caller))
    if named or not any(match.has_begun for match in matches):
        matches += await _or_none(resolver.voted_on_here(caller))
    if named:
        matches = [match for match in matches if str(match.id) == str(named)]
    wanted, found = _bare(typed), []
    for match in matches:
        is_own_turn = match.status is Status.PLAYING and match.waits_for(caller.user_id)
        if is_own_turn or match.awaits_crowd:  # A voter is offered only what anyone may know.
            for move in match.view(match.to_move if is_own_turn else None).board.legal_moves():
                words = board_of(match.game).name(move)
                if any(wanted in _bare(way) for way in (move, match.rules.shorthand(move), words)):
                    game = title_of(match.game)
                    # Translators: a suggestion for a command. {number} is the match's.
                    name = _("{move} in {game} {number}", move=words, game=game, number=match.id)
                    found.append(
                        (name, f"#{match.id} {move}") if len(matches) > 1 else (words, move)
                    )
    found.sort(key=lambda suggestion: not suggestion[0].lower().startswith(wanted))
    return found[:MOST_OPTIONS]
