"""Guess: a plug-in with secrets and no set-up. Guessing 1, 2, 3… ends it within six moves."""

from dataclasses import dataclass, replace
from enum import Enum

from rules import Game, IllegalMove, Outcome, State, Step, number_option
from rules.game import View

CARDS = "123456"


class Ending(Enum):
    FOUND = "the hidden card is found"


@dataclass(frozen=True)
class Hand(View):
    own: str
    """Empty for a spectator."""
    guessed: str
    to_move: int
    is_over: bool

    def legal_moves(self):
        return [] if self.is_over else [card for card in CARDS if card not in self.guessed]


@dataclass(frozen=True)
class Guess(State):
    hidden: str
    hands: str
    """One card for each seat."""
    guessed: str = ""

    @property
    def to_move(self):
        return len(self.guessed) % len(self.hands)

    @property
    def options(self):
        return {"players": len(self.hands)}

    @property
    def outcome(self):
        if self.hidden not in self.guessed:
            return None
        finder = (self.to_move - 1) % len(self.hands)
        places = [1 if seat == finder else 2 for seat in range(len(self.hands))]
        return Outcome.by_places(places, Ending.FOUND)

    def view(self, seat):
        own = "" if seat is None else self.hands[seat]
        return Hand(own, self.guessed, self.to_move, self.hidden in self.guessed)

    def legal_moves(self):
        return self.view(None).legal_moves()

    def _step(self, move):
        if move not in self.legal_moves():
            raise IllegalMove("guess a card from 1 to 6 that nobody has guessed")
        return Step(move, replace(self, guessed=self.guessed + move))

    def position(self):
        return f"{self.hidden} {self.hands} {self.guessed or '-'}"

    def text(self, viewer=None):
        own = "" if viewer is None else f"\nYour card: {self.hands[viewer]}"
        return f"Guessed: {' '.join(self.guessed) or 'nothing'}{own}"


def guess(state_type=Guess, **changes):
    def start(options, rng):
        hidden, *hands = rng.sample(CARDS, 1 + options["players"])
        return state_type(hidden, "".join(hands))

    def read_position(words, _options):
        hidden, hands, guessed = words
        if len(hidden) != 1 or not set(hidden + hands + guessed.strip("-")) <= set(CARDS):
            raise ValueError("a position is the hidden card, the hands and the guesses: 6 12 -")
        return state_type(hidden, hands, guessed.strip("-"))

    fields = {
        "name": "guess",
        "title": "Guess",
        "rules": "Each holds one of six cards, and one is hidden. Whoever names it wins.",
        "options": (number_option("players", 2, 2, 4),),
        "secrets": True,
        "state_type": state_type,
        "start": start,
        "read_position": read_position,
    }
    return Game(**fields | changes)


GAME = guess()
