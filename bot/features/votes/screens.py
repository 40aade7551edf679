"""What a vote adds to the shared board, and each voter's private screens."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from bot.features.votes import errors
from bot.games import BoardAction, Pad, SetUp
from bot.games.practice import practice_screen
from bot.games.registry import board_of
from bot.match.model import Match, MatchView
from bot.match.questions import Poll
from bot.match.screens import votes, words
from bot.match.screens.actions import CROWD
from bot.match.screens.board import scene_of
from bot.ui.links import Link
from bot.ui.refusal import wording
from bot.ui.screen import Button, Screen, Style, in_rows
from bot.ui.tap import Controls
from bot.ui.words import _, lines, listed, mention, ngettext, number, small
from rules import Level
from rules.game import Seat

TEAM, REFRESH = "team", "refresh"
START = "vote-start"
_MOST_NAMED = 5


def against_whom(game: str) -> Screen:
    """It takes the place of /play's message, which is a roomy one."""
    make = Controls()
    text = _(
        "**{game}**: everyone here votes on each move. Against whom?", game=words.title_of(game)
    )
    ais = [
        make.button(words.ai_name(level), START, f"{game} {level}", Style.BLUE) for level in Level
    ]
    teams = make.button(_("Each other, in two teams"), START, game, Style.BLUE)
    back = make.button(_("Back"), Link.PLAY_HERE, game)
    return Screen(text, [*in_rows(ais, 2), [teams], [back]], roomy=True)


def started(match_id: int) -> Screen:
    return Screen(_("Your game is match {number}. Have fun!", number=match_id))


def _pad(match: MatchView) -> Pad:
    return Pad(match.id, match.progress.revision, CROWD)


def _side(match: MatchView, seat: Seat) -> str:
    return f"{words.marks(match)[seat]} {words.name(match.seats.players[seat])}"


def _teams(match: MatchView) -> list[Seat]:
    return sorted(match.seats.crowds, key=lambda seat: match.seats.players[seat].crowd or "")


def team_buttons(match: MatchView) -> list[Button]:
    button, players = _pad(match).button, match.seats.players
    return [button(words.name(players[s]), TEAM, str(s), Style.GREEN) for s in _teams(match)]


def how_to_vote() -> str:
    return _("Anyone may tap a move to vote for it")


def how_to_join(match: MatchView, sizes: Counter[Seat]) -> str:
    counts = " · ".join(f"{words.marks(match)[s]} {number(sizes[s])}" for s in _teams(match))
    # Translators: {counts} has how many members each of two teams has.
    return _("Pick a team, for good, and tap a move to vote. So far: {counts}", counts=counts)


def honours(best: list[int], times: int) -> str:
    if not best:
        return ""
    names = [*map(mention, best[:_MOST_NAMED])]
    if more := len(best) - len(names):
        # Translators: the last of a list of members.
        names.append(ngettext("{count} other", "{count} others", more))
    return "⭐ " + ngettext(
        "Voted for the best move most often: {names} ({count} vote)",
        "Voted for the best move most often: {names} ({count} votes)",
        times,
        names=listed(names),
    )


def too_late() -> str:
    return _("That turn is over, so your tap was not counted.")


def pick_a_team(match: MatchView) -> Screen:
    sides = " · ".join(_side(match, seat) for seat in _teams(match))
    question = _("Pick your team first. You can't change it later.")
    return Screen(lines(question, small(sides)), [team_buttons(match)])


def _title(match: MatchView, seat: Seat) -> str:
    return _("{match}: you vote for {side}", match=words.title(match), side=_side(match, seat))


def joined(match: MatchView, seat: Seat) -> Screen:
    return Screen(_title(match, seat))


def ballot_screen(
    match: Match, seat: Seat, poll: Poll, path: str, emojis: Mapping[str, str], note: str = ""
) -> Screen:
    """One voter's own board, on which they can take a move's steps without moving anyone else's."""
    view, is_open = match.view(seat), match.awaits_crowd and match.to_move == seat
    scene = replace(scene_of(view, emojis), seat=seat, path=path or match.seats.paths[seat])
    status = _("It is not your turn. Wait for {player} to move.", player=words.name(view.mover))
    if is_open:
        ask = board_of(match.game).choices(_pad(view), view.board, scene).ask
        turn = _("{player} to move: {ask}.", player=_side(view, seat), ask=ask)
        status = lines(votes.poll_text(view, poll), turn)
    refresh = _pad(view).button(_("Refresh"), REFRESH)
    text = lines(_title(view, seat), note, status)
    return practice_screen(text, match.state, scene, _pad(view), [refresh], is_open)


def secret_screen(match: MatchView, seat: Seat) -> Screen:
    """`match` is as that seat sees it. Nobody sets up for a crowd, so its pieces are dealt."""
    pad, dealt = _pad(match), SetUp(is_open=False, is_ready=True)
    screen = board_of(match.game).secret(pad, match.board, match.text, seat, dealt)
    return replace(screen, rows=[[pad.button(_("Refresh"), BoardAction.SECRET)]])


@wording.register
def _refused(refusal: errors.VoteRefusal) -> str:
    match refusal:
        case errors.NotForTwo(game):
            return _("A vote needs a game for two, which {game} is not.", game=words.title_of(game))
        case errors.NoTeamYet(match_id):
            return _("Pick a team first, under the board of match {number}.", number=match_id)
        case errors.OnTheOtherTeam():
            return _("You have picked the other team, and that holds until this match ends.")
        case errors.HostsHereAlready(match_id):
            return _(
                "You have started a vote here already: match {number}. Finish or `/stop` it first.",
                number=match_id,
            )
        case errors.ChannelIsFull(most):
            return ngettext(
                "This channel has {count} vote match, which is the most. `/board` shows it.",
                "This channel has {count} vote matches, which is the most. `/board` shows them.",
                most,
            )
        case errors.HostsTooMany(most):
            return ngettext(
                "You have {count} vote match in this server, which is the most. "
                "Finish or `/stop` it first.",
                "You have {count} vote matches in this server, which is the most. "
                "Finish or `/stop` one first.",
                most,
            )
    raise NotImplementedError(f"{refusal!r} has no wording")
