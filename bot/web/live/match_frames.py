"""A match as one viewer's page shows it. It is made from their view alone."""

from collections.abc import Mapping, Sequence

from bot.games import BoardAction, Pad
from bot.games.scenes import page_scene, set_up_scene, side_marks
from bot.match.model import MatchView
from bot.match.parts import Status
from bot.match.questions import Poll
from bot.match.screens import votes, words
from bot.match.screens.board import Extras, footers_of, news_of, standing_of
from bot.match.screens.controls import page_controls
from bot.match.screens.lobby import lobby_screen
from bot.ui.links import analyse_button
from bot.ui.screen import Button, LinkButton, Menu, Style
from bot.ui.words import _, lines, together
from bot.web.live.frames import Frame, Json, button_of, frame
from rules.game import Seat


def match_frame(
    match: MatchView,
    seat: Seat | None,
    extras: Extras,
    moves: Sequence[tuple[Seat, str]],
    text: str,
    layout: int,
    notes: Mapping[str, str],
    poll: Poll | None = None,
) -> Frame:
    """`text` is the game's drawing for this viewer, and `layout` names their own set-up."""
    is_awaited, has_board = _is_awaited(match, seat), match.has_begun and match.is_playable
    news = extras.news
    if poll and seat is not None and has_board and not match.result:
        news, notes = [votes.poll_on_page(match, poll)] if is_awaited else [], votes.notes_of(poll)
    buttons: Sequence[Button | LinkButton] = []
    if has_board:
        buttons = _buttons(match, seat, extras, layout)
    elif match.is_playable and seat is not None:
        rows = lobby_screen(match, "").rows
        buttons = [button for row in rows if not isinstance(row, Menu) for button in row]
    return frame(
        "match",
        [buttons],
        id=match.id,
        revision=match.progress.revision,
        title=words.title_of(match.game),
        link=words.link(match.place),
        stage=match.status,
        seat=seat,
        isAwaited=is_awaited,
        isVote=match.awaits_crowd,
        # The page answers "seen" to each new turn. A first board pings whoever has not.
        turnAt=match.clock.turn_at
        if is_awaited or (seat is not None and match.place.message_id is None)
        else None,
        status=_status(match, seat, extras),
        news=lines(*news, news_of(match)) if has_board else "",
        stakes=extras.stakes_line,
        footers=footers_of(match, extras),
        sides=_sides(match) if has_board else [],
        scene=_scene(match, seat, text, notes) if has_board else None,
        moves=moves,
        buttons=[*map(button_of, buttons)],
    )


def _is_awaited(match: MatchView, seat: Seat | None) -> bool:
    return seat == match.to_move if match.awaits_crowd else seat in match.awaited


def _scene(match: MatchView, seat: Seat | None, text: str, notes: Mapping[str, str]) -> Json:
    is_awaited = _is_awaited(match, seat)
    if match.status is Status.SETUP and is_awaited and seat is not None:
        return set_up_scene(match.game, match.board, seat, text=text)
    last = (match.progress.turns() or [[]])[-1]
    return page_scene(
        match.game, match.board, viewer=seat, last=last, may_move=is_awaited, text=text, notes=notes
    )


def _buttons(match: MatchView, seat: Seat | None, extras: Extras, layout: int) -> list[Button]:
    buttons = page_controls(match, seat, extras.buttons)
    if match.status is Status.SETUP and seat in match.awaited:
        pad = Pad(match.id, layout)
        ready = pad.button(_("Ready"), BoardAction.READY, style=Style.GREEN)
        return [pad.button(_("Shuffle"), BoardAction.SHUFFLE), ready, *buttons]
    if match.result and match.progress.plies:
        return [*buttons, analyse_button(match.id)]
    return buttons


def _status(match: MatchView, seat: Seat | None, extras: Extras) -> str:
    if not match.is_playable:
        return words.result(match) or _("This game is not installed just now, so the match waits.")
    if not match.has_begun:
        return lobby_screen(match, extras.stakes_line, extras.news).text
    if match.result:
        return words.result(match, extras.result_note)
    if match.status is Status.SETUP and seat in match.awaited:
        return _("Arrange your pieces, then press **Ready**.")
    if match.status is Status.SETUP:
        players = together(words.name(match.seats.players[each]) for each in match.awaited)
        return _("Waiting for {players} to get ready.", players=players)
    if seat in match.awaited:
        return _("Your turn")
    if _is_awaited(match, seat):
        return _("Vote for a move")
    if match.awaits_ai:
        return _("{player} is thinking…", player=words.name(match.mover))
    return _("{player} to move", player=words.name(match.mover))


def _sides(match: MatchView) -> list[Json]:
    places = match.result.places if match.result else ()
    active = [match.to_move] if match.status is Status.PLAYING else match.awaited
    return [
        mark
        | _clock(match, seat)
        | {
            "name": words.name(match.seats.players[seat]),
            "standing": standing_of(match, seat),
            "isActive": seat in active,
            "place": places[seat] if places else None,
        }
        for seat, mark in enumerate(side_marks(match.game, len(match.seats)))
    ]


def _clock(match: MatchView, seat: Seat) -> Json:
    """A running clock has a deadline in the server's time, and one that stands has seconds."""
    clock = match.clock
    if match.awaits_crowd and seat == match.to_move and not match.awaits_first_vote:
        return {"deadline": clock.deadline}
    if match.result or seat not in match.seats.people or not (clock.seconds or clock.banks):
        return {}
    if seat in match.awaited:
        return {"deadline": clock.deadline}
    return {"seconds": clock.time_for(seat, has_moved=True)}


def line_of(match: MatchView, user_id: int) -> Json:
    """A match in its player's list."""
    others = (who for who in match.seats.players if who.user_id != user_id and any(who))
    return {
        "id": match.id,
        "title": words.title_of(match.game),
        "against": together(dict.fromkeys(map(words.name, others))),
        "isAwaited": match.waits_for(user_id),
        "hasBegun": match.has_begun,
    }
