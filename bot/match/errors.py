"""Why a member cannot do something with a match. `screens.refusals` has the words."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.jobs.tasks import Gone
from bot.match.parts import Player, Status
from bot.ui.refusal import Refusal
from rules.phrases import InputError


class MatchRefusal(Refusal): ...


class NoSuchMatch(MatchRefusal, Gone):
    match_id: int


class GameMissing(MatchRefusal):
    game: str


class Stale(MatchRefusal):
    """The tap was made on a board that no longer shows the match as it stands."""

    match_id: int


class MovedOn(Stale): ...


class OfferGone(Stale): ...


class NotNow(Stale):
    status: Status


class SeatGone(Stale):
    game: str
    was_taken: bool


class RematchStarted(Stale):
    next_id: int


class NotSeated(MatchRefusal):
    game: str


class HasLeft(MatchRefusal): ...


class AlreadySeated(MatchRefusal): ...


class NotYourTurn(MatchRefusal):
    mover: Player


class MayNotStop(MatchRefusal):
    has_players: bool


class AlreadyReady(MatchRefusal): ...


class LayoutChanged(MatchRefusal): ...


class OfferImpossible(MatchRefusal): ...


class OwnOffer(MatchRefusal): ...


class NothingToTakeBack(MatchRefusal): ...


class BadOpponent(MatchRefusal):
    is_self: bool


class HasBlocked(MatchRefusal):
    user_id: int


class SeatUnavailable(MatchRefusal): ...


class CannotPlayHere(MatchRefusal):
    user_id: int


class TwoOpponents(MatchRefusal): ...


class OwnLobby(MatchRefusal):
    tried_to_join: bool


class NotInvited(MatchRefusal):
    game: str
    invited_id: int | None


class NotTheHost(MatchRefusal):
    host_id: int | None
    tried_to_cancel: bool


class RematchAsked(MatchRefusal): ...


class NoRematch(MatchRefusal):
    game: str


class WhichMatch(MatchRefusal):
    games: dict[int, str]


class NoMatchHere(MatchRefusal):
    only_own: bool
    elsewhere: list[int]


class PlayedElsewhere(MatchRefusal):
    match_id: int
    channel_id: int


class BoardElsewhere(MatchRefusal):
    match_id: int
    link: str


class NoPictures(MatchRefusal): ...


class TooManyOpen(MatchRefusal):
    most: int


class TooManyWatched(MatchRefusal):
    most: int
    in_this_channel: bool


class BadMove(MatchRefusal):
    cause: str


class WastedMove(MatchRefusal):
    move: str
    remark: str


class TooManyOffers(MatchRefusal):
    most: int


class OfferPending(MatchRefusal): ...


class BadPlacement(MatchRefusal):
    cause: str


class BadStart(MatchRefusal):
    cause: str


class StartIsOver(MatchRefusal):
    reason: str


@contextmanager
def refusing(refusal: Callable[[str], Refusal]) -> Iterator[None]:
    """Pass on a complaint from the rules. Any other error is our own."""
    try:
        yield
    except InputError as error:
        raise refusal(error.words) from error
