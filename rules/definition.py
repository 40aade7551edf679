"""What a game hands to the registry."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import KW_ONLY, dataclass, field
from random import Random
from typing import Any, Protocol

from rules.ai import stalling
from rules.ai.general import GeneralPlayer, is_general
from rules.ai.judgement import Candidate, Judgement, Prospect
from rules.ai.levels import Level, knows_rungs, level_for, strength_at
from rules.game import MOST_SEATS, Fact, Remarks, Seat, State, View, quoted
from rules.options import Option, split_options
from rules.phrases import InputError, Phrase, Several, counted, phrase
from rules.position import LONGEST_POSITION
from rules.symmetry import without_options

PLAYERS = "players"
"""The option that gives the number of seats."""

_GENERAL = GeneralPlayer()
_SIDES = ("X", "O", "▲", "■", "◆", "★", "Y", "Z")
_DEALS_COMPARED = 16


class Setup(Protocol):
    """A game whose players arrange their pieces in secret before the first move."""

    by_hand: str
    """How to type the placements."""

    def shuffle(self, state: Any, seat: Seat, rng: Random) -> State: ...

    def place(self, state: Any, seat: Seat, index: int, placement: str, rng: Random) -> State: ...


@contextmanager
def _blaming_the_input() -> Iterator[None]:
    """A game may refuse what it is given with a plain ValueError."""
    try:
        yield
    except InputError:
        raise
    except ValueError as error:
        words = error.args[0] if error.args and isinstance(error.args[0], Phrase) else str(error)
        raise InputError(words or phrase("that is no way to set up this game")) from error


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    _: KW_ONLY
    rules: str
    start: Callable[[Mapping[str, Any], Random], State]
    read_position: Callable[[list[str], Mapping[str, Any]], State]
    sides: tuple[str, ...] = _SIDES[:2]
    """What the seats are called on the text board. `side` has a mark for any that are left out."""
    glyphs: tuple[str, ...] = ()
    """The characters of the text board that belong to each seat."""
    example: str = ""
    position_format: str = ""
    options: tuple[Option, ...] = ()
    """One named `players` gives the number of seats."""
    choose: Callable[[Any, Level, Random, float | None], str] = _GENERAL.choose
    """Picks a move from the mover's view, within the seconds if they are given."""
    judge: Callable[[Any, str, int], Judgement | None] = _GENERAL.judge
    """Finds fault with a written move from the mover's view, within about so many nodes."""
    setup: Setup | None = None
    secrets: bool = False
    """Whether a seat's view hides something. A game with a `setup` need not say so."""
    is_lottery: Callable[[Mapping[str, Any]], bool] = lambda _options: False
    """Whether options make the game so short or cramped that a result says little about skill."""
    is_easily_drawn: bool = False
    """Whether anyone who takes care can hold perfect play to a draw."""
    shorthand: Callable[[str], str] = str
    """A written move as people would type it."""
    aliases: Mapping[str, Mapping[str, object]] = field(default_factory=dict, hash=False)
    """Other names that it goes by, each with the options that the name implies."""
    state_type: type[State] | None = None
    """The class of its states. Unless it is given, the registry takes that of the start."""
    summary: str = ""
    """Its command's description."""
    evaluate: Callable[[Any], float] | None = None
    """How good an unfinished state is for the side to move, for the general search."""
    standings: Callable[[Any], Sequence[float]] | None = None
    """The same for more than two: how well each seat stands in any state. Partners stand alike."""
    remarks: Remarks = field(default_factory=Remarks, compare=False)
    weigh: Callable[[Any, int], Prospect | None] = _GENERAL.weigh
    """How an unfinished game stands for the mover, from their view, within about so many nodes."""
    weigh_seats: Callable[[Any, int], Sequence[Prospect] | None] = _GENERAL.weigh_seats
    """The same for more than two: how it stands for each seat."""
    rank: Callable[[Any, int, float], Sequence[Candidate]] | None = None
    """For two seats: so many of the best moves, the best first, within the seconds."""
    can_stall: bool = True
    """Whether a game can drag on, so that it makes sense to offer the AI a draw."""
    is_stalled: Callable[[Sequence[Any]], bool] = stalling.is_stalled
    """Whether a game that has been through these states, from its start, is going nowhere."""
    canonical: Callable[[Any], Hashable | None] = without_options
    """From a view, a value that it shares with its mirror images, whatever their counters and
    options. None if it cannot be compared."""
    partners: Callable[[Any, Seat], tuple[Seat, ...]] = lambda _view, _seat: ()
    """From a state or a view, the other seats that win or lose with this one."""
    suggest: Callable[[Mapping[str, Any]], Mapping[str, object]] = lambda _given: {}
    """From the options that a command was given, others that suit them, such as a larger board."""

    def __post_init__(self) -> None:
        if not self.summary:
            object.__setattr__(self, "summary", phrase("Play {game}.", game=self.title))
        general = GeneralPlayer(self.evaluate, self.standings, self.seats)
        for name in ("choose", "judge", "weigh", "weigh_seats"):
            if is_general(getattr(self, name)):
                object.__setattr__(self, name, getattr(general, name))

    def choose_at(self, view: View, rung: int, rng: Random, seconds: float | None) -> str:
        """A move by any rung, whether or not the game's own `choose` has heard of rungs."""
        level: Any = strength_at(rung) if knows_rungs(self.choose) else level_for(rung, rng)
        return self.choose(view, level, rng, seconds)

    def read_remark(self, kind: str, facts: Sequence[Fact]) -> str:
        """The remark that had this kind and these facts; empty if the game has no such remark."""
        return self.remarks.read(kind, facts)

    @property
    def has_secrets(self) -> bool:
        return self.secrets or self.setup is not None

    @property
    def players_option(self) -> Option | None:
        return next((option for option in self.options if option.name == PLAYERS), None)

    @property
    def seat_counts(self) -> tuple[int, ...]:
        """The numbers of players that it allows."""
        if (option := self.players_option) is None:
            return (2,)
        low, high = option.bounds if option.bounds and option.kind is int else (2, MOST_SEATS)
        counts = []
        for count in range(max(low, 2), min(high, MOST_SEATS) + 1):
            with suppress(ValueError):
                option.read(str(count))
                counts.append(count)
        return tuple(counts)

    @property
    def for_two(self) -> dict[str, object]:
        """The options that seat two, as a tournament does."""
        return {PLAYERS: 2} if self.players_option and 2 in self.seat_counts else {}

    def seats(self, state: State) -> int:
        option = self.players_option
        return int(str(state.options.get(PLAYERS, option.default))) if option else 2

    def side(self, seat: Seat) -> str:
        """A seat's name or mark, which can be told from the others without colour."""
        return (*self.sides, *(mark for mark in _SIDES if mark not in self.sides))[seat]

    def suited(self, options: Mapping[str, object]) -> dict[str, object]:
        """The options for a command's fresh start: those that it was given, and those that suit."""
        given = self.check_options(options)
        return {**self.suggest(given), **given}

    def is_secret(self, option_name: str) -> bool:
        return any(option.secret for option in self.options if option.name == option_name)

    def open_options(self, state: State) -> dict[str, object]:
        """The options of a game that anyone may know."""
        return {name: value for name, value in state.options.items() if not self.is_secret(name)}

    def is_dealt(self, options: Mapping[str, object]) -> bool:
        """Whether these options leave the start to chance."""
        starts = (self.new(options, rng=Random(seed)).position() for seed in range(_DEALS_COMPARED))
        first = next(starts)
        return any(start != first for start in starts)

    def is_start(self, state: State) -> bool:
        """Whether every game with this state's options begins like this."""
        options = state.options
        return state.position() == self.new(options).position() and not self.is_dealt(options)

    def next_round(self, start: State, rng: Random) -> tuple[State, int]:
        """The start of a rematch, and by how many seats the players rotate so that the next opens.

        With `n`, they sit as `players[n:] + players[:n]`.
        """
        if not self.has_secrets and not self.is_start(start):
            return start, 1
        options = self.open_options(start)
        if "first" in options:
            following = (start.to_move + 1) % self.seats(start)
            return self.new(options | {"first": following}, rng=rng), 0
        return self.new(options, rng=rng), 1

    def new(
        self, options: Mapping[str, object], position: str | None = None, rng: Random | None = None
    ) -> State:
        given = self.check_options(options)
        with _blaming_the_input():
            if position is None:
                return self.start(self._with_defaults(given), rng or Random())
            return self._from_position(position, given)

    def check_options(self, options: Mapping[str, object]) -> dict[str, object]:
        known = {option.name: option for option in self.options}
        if options and not known:
            raise InputError(phrase("{game} has no options", game=self.name))
        for name in options:
            if name not in known:
                raise InputError(
                    phrase(
                        "{game} has no option {name}; its options are {options}",
                        game=self.name,
                        name=quoted(name),
                        options=Several(known),
                    )
                )
        with _blaming_the_input():
            return {
                name: known[name].read(value)
                for name, value in options.items()
                if value is not None
            }

    def _with_defaults(self, given: Mapping[str, object]) -> dict[str, object]:
        return {option.name: given.get(option.name, option.default) for option in self.options}

    def _from_position(self, position: str, given: dict[str, object]) -> State:
        if not isinstance(position, str) or len(position) > LONGEST_POSITION:
            raise InputError(
                counted(
                    "a position is text of at most {count} character",
                    "a position is text of at most {count} characters",
                    LONGEST_POSITION,
                )
            )
        words, written = split_options(position.strip("\ufeff`\"' \r\n"))
        own = self.check_options(written)
        state = self.read_position(words, self._with_defaults(given | own))
        for name, value in (*given.items(), *own.items()):
            if state.options.get(name) != value:
                raise InputError(
                    phrase("the option {name} does not agree with the position", name=name)
                )
        return state
