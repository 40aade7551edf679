"""Giving up a seat, by choice or by staying away, and taking it back."""

from bot.core.timing import MINUTE
from bot.match.clock.timing import SHORTEST_BANK
from bot.match.parts import Ending, Player, Status, with_at
from bot.match.play.places import ranked
from bot.match.storage.transaction import MatchTransaction
from rules.game import Seat


async def walk_out(change: MatchTransaction, seat: Seat | None) -> None:
    """A player who stops a game that is under way resigns it, so no loss can be dodged."""
    match = change.match
    if match.status is Status.LOBBY:
        is_guest = seat != match.seats.of(match.seats.host_id)
        if seat is not None and is_guest and match.outlasts_a_guest:
            unseat(change, seat)
        else:
            await change.finish(Ending.CANCELLED)
    elif seat is not None and match.is_lost_by_leaving:
        await lose(change, seat, Ending.RESIGNED)
    else:
        await change.finish(Ending.STOPPED)


def unseat(change: MatchTransaction, seat: Seat) -> None:
    """From a match that has not begun."""
    match, was_full = change.match, change.match.awaits_host
    match.seats.seat(seat, Player())
    match.seats.agreed -= {seat}
    change.redraw()
    if was_full:
        match.display.notice = None
        match.clock.deadline = max(match.created_at + match.clock.lobby_life, change.now + MINUTE)


def hand_over(change: MatchTransaction) -> None:
    """The host of a full table has not come. Their seat is freed, and a guest becomes the host."""
    seats = change.match.seats
    heir = min(seats.agreed)
    [gone] = seats.people.keys() - seats.agreed
    unseat(change, gone)
    seats.host_id, seats.agreed = seats.people[heir], seats.agreed - {heir}


async def lose(change: MatchTransaction, seat: Seat, ending: Ending) -> None:
    """They place last. A table plays on while a person at it has someone to play against."""
    match, seats = change.match, change.match.seats
    if not seats.is_table:
        await change.finish(ending, seats.after(seat))
        return
    was_awaited, seats.leavers = seat in match.awaited, seats.leavers | {seat}
    if not seats.present or len(seats.leavers) == len(seats) - 1:
        await _end_early(change, ending)
    elif match.status is Status.SETUP:
        change.get_ready(seat)
    else:
        match.offer, seats.agreed = None, frozenset()
        change.redraw()
        if was_awaited:
            change.next_turn()


async def miss_turn(change: MatchTransaction) -> None:
    """At a table, running out of time only hands the turn to an AI."""
    match, seat = change.match, change.match.to_move
    match.seats.note_miss(seat)
    if match.clock.banks:
        match.clock.banks = with_at(match.clock.banks, seat, SHORTEST_BANK)
    if match.seats.present:
        change.next_turn()
        change.hurry()
    else:
        await _end_early(change, Ending.TIMEOUT)


def come_back(change: MatchTransaction, user_id: int) -> bool:
    """Whether an AI was playing for this member, who now has their seat again."""
    match, seat = change.match, change.match.seats.of(user_id)
    if seat is None or seat not in match.seats.covered - match.seats.leavers or match.result:
        return False
    match.seats.note_return(seat)
    change.redraw()
    if seat == match.to_move:
        change.next_turn()
    return True


async def _end_early(change: MatchTransaction, ending: Ending) -> None:
    """Nobody at a table has a person left to play against. The score settles the rest."""
    match, seats = change.match, change.match.seats
    seats.leavers |= seats.absent
    nobody_came = ending is Ending.TIMEOUT and seats.moved.isdisjoint(seats.people)
    if nobody_came or len(seats.leavers) == len(seats):
        await change.finish(Ending.STOPPED)
        return
    scores = match.state.scores if match.is_playable else None
    await change.end(ending, ranked(seats, [-score for score in scores or [0] * len(seats)]))
