"""A match, and the view of it that screens are given."""

from dataclasses import dataclass
from typing import Self
from zlib import crc32

from bot.match.errors import GameMissing
from bot.match.parts import (
    Clock,
    Display,
    Offer,
    OfferKind,
    Place,
    Player,
    Position,
    Progress,
    Result,
    Seats,
    Series,
    Status,
    Terms,
)
from rules import GAMES, Game, Outcome, State
from rules.game import Seat, View
from rules.options import write_options
from rules.registry import game_of


@dataclass(slots=True)
class MatchFacts:
    """All of a match that anyone may know."""

    id: int
    game: str
    status: Status
    created_at: float
    seats: Seats
    terms: Terms
    progress: Progress
    clock: Clock
    offer: Offer | None
    result: Result | None
    series: Series
    place: Place
    display: Display

    @property
    def to_move(self) -> Seat:
        raise NotImplementedError

    @property
    def is_playable(self) -> bool:
        """False while its game is not installed."""
        return self.game in GAMES

    @property
    def rules(self) -> Game:
        try:
            return GAMES[self.game]
        except KeyError:
            raise GameMissing(self.game) from None

    @property
    def mover(self) -> Player:
        return self.seats.playing_for(self.to_move)

    @property
    def has_begun(self) -> bool:
        never = self.result is not None and self.result.ending.never_began
        return self.status is not Status.LOBBY and not never

    @property
    def ended_at(self) -> float | None:
        return self.result.at if self.result else None

    @property
    def outlasts_a_guest(self) -> bool:
        """Whether it stays open if someone gets up before it begins, as a challenge does not."""
        return self.seats.is_table or self.terms.open_to_all

    @property
    def awaits_ai(self) -> bool:
        if self.status is not Status.PLAYING or not (self.seats.ais or self.seats.is_table):
            return False
        return self.is_playable and self.mover.level is not None

    @property
    def awaits_crowd(self) -> bool:
        is_on = self.status is Status.PLAYING and bool(self.seats.crowds) and self.is_playable
        return is_on and self.mover.crowd is not None

    @property
    def awaits_first_vote(self) -> bool:
        """Whether a crowd's time has passed with no vote, so that the next one starts it anew."""
        return self.awaits_crowd and self.seats.missed[self.to_move] > 0

    @property
    def waits_on_the_clock(self) -> bool:
        """Whether a person can now lose on time."""
        is_on = self.status in (Status.SETUP, Status.PLAYING)
        return is_on and self.is_playable and not self.awaits_ai

    @property
    def is_watched(self) -> bool:
        return self.clock.pace is not None

    @property
    def awaits_thread(self) -> bool:
        return self.place.wants_thread and self.status in (Status.SETUP, Status.PLAYING)

    @property
    def plays_on(self) -> bool:
        """Whether others at a table would still have a game if one more person left it."""
        return self.seats.is_table and self.has_begun and len(self.seats.remaining) > 1

    @property
    def is_lost_by_leaving(self) -> bool:
        return self.terms.formal or (
            (self.seats.all_have_moved or self.plays_on) and self.is_playable
        )

    @property
    def allows_rematch(self) -> bool:
        return not self.seats.empty and bool(self.seats.people) and not self.terms.formal

    @property
    def possible_offers(self) -> list[OfferKind]:
        """A move that has revealed a secret cannot be taken back."""
        draw = (
            [OfferKind.DRAW]
            if not self.seats.ais or (self.rules.can_stall and not self.seats.is_table)
            else []
        )
        final = self.terms.formal or self.rules.has_secrets or not self.seats.people
        return draw if final else [*draw, OfferKind.TAKEBACK]

    @property
    def awaits_host(self) -> bool:
        """Whether everyone else has sat down, and the host has yet to say that they are there."""
        seats = self.seats
        return self.status is Status.LOBBY and len(seats.agreed) == len(seats) - 1

    @property
    def awaited(self) -> list[Seat]:
        """The people who are to move, or to get ready."""
        return [seat for seat, user_id in self.seats.people.items() if self.waits_for(user_id)]

    @property
    def is_seen_on_the_page(self) -> bool:
        """Whether all whose time is running have had this turn there, so need no chat board."""
        return bool(self.clock.on_page) and self.clock.on_page.issuperset(self.awaited)

    def waits_for(self, user_id: int) -> bool:
        seat = self.seats.of(user_id)
        if (
            seat is None
            or seat in self.seats.leavers | self.seats.covered
            or self.result
            or not self.is_playable
        ):
            return False
        if self.status is Status.LOBBY:
            return (
                self.awaits_host if user_id == self.seats.host_id else seat not in self.seats.agreed
            )
        return (
            seat not in self.seats.agreed if self.status is Status.SETUP else seat == self.to_move
        )


@dataclass(slots=True)
class MatchView(MatchFacts):
    """A match as one viewer may see it. No secret of another's can be reached from here."""

    seen: View | None
    """None while the game is not installed."""
    outcome: Outcome | None
    options: dict[str, object]
    text: str = ""
    """The game's own drawing for this viewer, if it has secrets that a view leaves out."""

    @property
    def board(self) -> View:
        if self.seen is None:
            raise GameMissing(self.game)
        return self.seen

    @property
    def to_move(self) -> Seat:
        return self.board.to_move

    def team_of(self, seat: Seat) -> tuple[Seat, ...]:
        """That seat and its partners, in order."""
        partners = () if self.seen is None else self.rules.partners(self.seen, seat)
        return tuple(sorted((seat, *partners)))


@dataclass(slots=True)
class Match(MatchFacts):
    position: Position

    @classmethod
    def starting(cls, start: State, seats: Seats, place: Place, now: float) -> Self:
        game, line = game_of(start), start.position()
        options = write_options(game.options, game.open_options(start))
        terms = Terms(options, custom=not (game.has_secrets or game.is_start(start)))
        known = 0, game.name, Status.LOBBY, now, seats, terms, Progress(), Clock(), None, None
        return cls(*known, Series((0,) * len(seats)), place, Display(), Position(line, line, start))

    @property
    def first_state(self) -> State:
        return self.rules.new({}, self.position.start)

    @property
    def state(self) -> State:
        position = self.position
        if position.read is None:
            position.read = self.rules.new({}, position.line)
        return position.read

    @state.setter
    def state(self, state: State) -> None:
        self.position.line, self.position.read = state.position(), state

    @property
    def to_move(self) -> Seat:
        return self.state.to_move

    def take_terms_of(self, earlier: MatchFacts) -> None:
        """The same people play again."""
        self.clock, self.place.pictured = (
            earlier.clock.afresh(len(self.seats)),
            earlier.place.pictured,
        )
        self.terms.casual = earlier.terms.casual

    def layout_of(self, seat: Seat) -> int:
        """Tells one arrangement of this seat's pieces from another. It fits a button's revision."""
        return crc32(self.state.text(seat).encode()) % 10**9

    def view(self, viewer: Seat | None = None) -> MatchView:
        """For that seat, or for a spectator."""
        seen, outcome, options, text = None, None, {}, ""
        if self.is_playable:
            state = self.state
            seen, options = state.view(viewer), self.rules.open_options(state)
            text = state.text(viewer) if self.rules.has_secrets else ""
            if self.result and self.has_begun:
                seen, outcome = state.revealed() if viewer is None else seen, state.outcome
        head = self.id, self.game, self.status, self.created_at, self.seats, self.terms
        parts = self.progress, self.clock, self.offer, self.result, self.series, self.place
        return MatchView(*head, *parts, self.display, seen, outcome, options, text)
