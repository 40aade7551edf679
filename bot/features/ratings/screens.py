"""Leaderboards and profiles."""

from bot.features.ratings.model import (
    OPPONENTS_FOR_A_PLACE,
    SETTLED_AFTER,
    TABLES,
    Finished,
    Leaderboard,
    Profile,
    Rating,
)
from bot.match.parts import DUEL
from bot.match.screens.words import name, title_of
from bot.ui.links import accuracy_button
from bot.ui.screen import File, Screen
from bot.ui.words import LONGEST_TEXT, _, and_more, fitting, lines, listed, mention, ngettext, small

CHARTED = 40
"""The most games in a profile's chart."""
_RECENT = 5
_SPARKS, _SPARKED = "▁▂▃▄▅▆▇", 11


def _title(pool: str) -> str:
    game = title_of(pool.removesuffix(TABLES))
    # Translators: the ratings from a game's matches of three or more players.
    return _("{game}, three or more", game=game) if pool.endswith(TABLES) else game


def _how_to_be_ranked() -> str:
    return small(
        _(
            "A rating is provisional until it comes from {games} games and {people} different"
            " opponents. In the ranking, a rating counts for less when it comes from few games.",
            games=SETTLED_AFTER,
            people=OPPONENTS_FOR_A_PLACE,
        )
    )


def _rating(rating: Rating) -> str:
    games = ngettext("{count} game played", "{count} games played", rating.games)
    return " ".join(filter(None, (f"**{rating.points}**", _lack(rating), "·", games)))


def _lack(rating: Rating) -> str:
    """Each new opponent is a game too, so only the larger need is named."""
    if not rating.is_provisional:
        return ""
    if rating.opponents_needed >= rating.games_needed:
        return ngettext(
            "(provisional: {count} more opponent)",
            "(provisional: {count} more opponents)",
            rating.opponents_needed,
        )
    return ngettext(
        "(provisional: {count} more game)", "(provisional: {count} more games)", rating.games_needed
    )


def _table(board: Leaderboard) -> list[str]:
    rows = [
        f"{place}. {mention(rating.user_id)} {_rating(rating)}"
        for place, rating in enumerate(board.ranked, 1)
    ]
    if board.provisional:
        # Translators: heads the provisional ratings.
        rows.append(_("Not ranked yet:"))
        rows += [f"- {mention(r.user_id)} {_rating(r)}" for r in board.provisional]
    rows += [and_more(board.members - len(board))] if board.members > len(board) else []
    rows += board.added
    return [f"**{_title(board.game)}**", *rows] if rows else []


def leaderboard_screen(boards: list[Leaderboard]) -> Screen:
    if any(board.ranked or board.provisional for board in boards):
        note = _how_to_be_ranked()
        if len({board.game.removesuffix(TABLES) for board in boards}) > 1:
            note = lines(note, small(_("Give `/leaderboard` a `game` for a longer list.")))
    else:
        note = _("No rated game has been finished here yet. `/play` starts one against a person.")
    room = LONGEST_TEXT - len(note) - 1
    # Rather than lose the last games or the ladder, every table gives up its last players.
    while len(lines(*_tables(boards))) > room and (most := max(map(len, boards))) > 1:
        boards = [board.cut_to(most - 1) for board in boards]
    return Screen(lines(fitting(_tables(boards), room), note))


def _tables(boards: list[Leaderboard]) -> list[str]:
    return [row for board in boards for row in _table(board)]


def _results(won: bool | None, count: int) -> str:
    if won is None:
        return ngettext("{count} draw", "{count} draws", count)
    if won:
        return ngettext("{count} win", "{count} wins", count)
    return ngettext("{count} loss", "{count} losses", count)


def profile_screen(profile: Profile, added: list[str], chart: bytes | None) -> Screen:
    """`added` is what other features say of the member. `chart` is of their last rated game."""
    member = mention(profile.user_id)
    if not profile.results and not profile.ratings:
        none_yet = _("{member} has not finished a game in this server yet.", member=member)
        return Screen(fitting([none_yet, *added]))
    rows = [
        _("**Profile** of {member}", member=member),
        *(_standing(profile, rating) for rating in profile.ratings),
        *added,
        *(_record(profile) if profile.results else ()),
        _how_to_be_ranked() if any(rating.is_provisional for rating in profile.ratings) else "",
    ]
    buttons = [[accuracy_button()]]
    if chart is None or (game := profile.last_rated_game) is None:
        return Screen(fitting(rows), buttons)
    caption = _("Below: the rating in {game}, game by game.", game=_title(game))
    text = lines(fitting(rows, LONGEST_TEXT - len(small(caption)) - 1), small(caption))
    about = _("A chart of the rating in {game}.", game=_title(game))
    return Screen(text, buttons, file=File("rating.png", chart, about))


def _standing(profile: Profile, rating: Rating) -> str:
    rank, recent = profile.ranks.get(rating.game), profile.trail(rating.game, _RECENT)
    place = _("rank {place} of {among}", place=rank.place, among=rank.among) if rank else None
    head = " · ".join(filter(None, (f"{_title(rating.game)}: {_rating(rating)}", place)))
    if not recent:
        return head
    change = ngettext(
        "{gain} in the last game",
        "{gain} in the last {count} games",
        len(recent) - 1,
        gain=f"{recent[-1] - recent[0]:+}",
    )
    return lines(head, small(f"{_sparks(profile.trail(rating.game, _SPARKED))} {change}"))


def _sparks(values: list[int]) -> str:
    low, step = min(values), (max(values) - min(values) or 1) / (len(_SPARKS) - 1)
    return "".join(_SPARKS[round((value - low) / step)] for value in values)


def _record(profile: Profile) -> list[str]:
    record = listed(_results(won, profile.count(won)) for won in (True, False, None))
    return [
        # Translators: someone's wins, losses and draws.
        _("Record: {results}", results=record),
        # Translators: the latest run of like results.
        _("Streak: {results}", results=_results(profile.streak[0].won, len(profile.streak))),
        *[_("**Recent games**")] * bool(profile.recent),
        *(f"- {_recent(result)}" for result in profile.recent),
    ]


def _recent(result: Finished) -> str:
    facts: dict[str, object] = {"game": title_of(result.game), "number": result.match_id}
    if len(result.players) > DUEL:
        facts |= {"place": result.places[result.seat], "among": len(result.players)}
        return _("Place {place} of {among} at {game} (match {number})", **facts)
    [facts["opponent"]] = (
        name(who) for seat, who in enumerate(result.players) if seat != result.seat
    )
    if result.won is None:
        return _("Drew with {opponent} at {game} (match {number})", **facts)
    if result.won:
        return _("Beat {opponent} at {game} (match {number})", **facts)
    return _("Lost to {opponent} at {game} (match {number})", **facts)
