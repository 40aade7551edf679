"""Phrases about tournaments that several screens share."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from bot.core.timing import DAY, HOUR, MINUTE
from bot.features.tournaments.games import Board
from bot.features.tournaments.model import Tournament
from bot.match.parts import Place, Player
from bot.match.screens import words
from bot.ui.screen import Button
from bot.ui.tap import Controls
from bot.ui.words import _, plain, relative

T = TypeVar("T")
PAGE = 16
MEDALS = "🥇", "🥈", "🥉"


def title(tournament: Tournament) -> str:
    facts = {"game": words.title_of(tournament.game), "number": tournament.id}
    if tournament.name:
        return _("**{name}** · {game} · tournament {number}", name=plain(tournament.name), **facts)
    return _("**{game}** · tournament {number}", **facts)


def names(tournament: Tournament) -> list[str]:
    """Each entrant's. A second AI of one level gets a number."""
    seen, told = Counter[Player](), []
    for player in (entrant.player for entrant in tournament.entrants):
        seen[player] += 1
        told.append(
            words.name(player) + f" {seen[player]}" * bool(player.level and seen[player] > 1)
        )
    return told


def moment(at: float) -> str:
    return f"<t:{int(at)}:F> ({relative(at)})"


def at_most(seconds: float) -> str:
    """Rounded up to a unit that suits it."""
    unit = MINUTE if seconds <= 3 * HOUR else HOUR if seconds <= 3 * DAY else DAY
    return words.duration(math.ceil(seconds / unit) * unit)


def link(tournament: Tournament, board: Board | None = None) -> str:
    """To that board, or else to the table."""
    if board:
        return words.link(Place(tournament.guild_id, board.channel_id, board.message_id))
    return words.link(
        Place(tournament.guild_id, tournament.channel_id, tournament.posts.message_id)
    )


def paged(
    items: Sequence[T], page: int, controls: Controls, action: str
) -> tuple[Sequence[T], list[Button]]:
    """One page from 0, and the buttons that turn it."""
    last = max(len(items) - 1, 0) // PAGE
    page = min(page, last)
    turns = [
        # Translators: goes to the first page.
        controls.button(_("First"), action, "0 first", disabled=page == 0),
        controls.button(_("Previous"), action, f"{max(page - 1, 0)} back", disabled=page == 0),
        controls.button(_("Next"), action, f"{page + 1} on", disabled=page == last),
    ]
    return items[page * PAGE : (page + 1) * PAGE], turns if last else []
