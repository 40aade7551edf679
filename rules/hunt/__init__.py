"""The hunt: Battleship for a table, at one hidden fleet."""

from rules.ai.tables import for_the_mover
from rules.battleship.fleet import write_fleet
from rules.battleship.symmetry import pattern_of
from rules.battleship.view import REMARKS
from rules.definition import PLAYERS, Game
from rules.game import MOST_SEATS
from rules.hunt import ai
from rules.hunt.explanation import RULES
from rules.hunt.state import SIDES, HuntState, read_standard_fleet
from rules.options import Option, number_option
from rules.phrases import phrase

__all__ = ["GAME", "HuntState"]

GAME = Game(
    name="hunt",
    # Translators: a game's name. Several players fire at one hidden fleet.
    title=phrase("The Hunt"),
    summary=phrase("Take turns to fire at one hidden fleet, with up to eight players."),
    state_type=HuntState,
    sides=SIDES,
    rules=RULES,
    example=phrase("Rows are A to J and columns 1 to 10, so `B7` fires at row B, column 7."),
    position_format=phrase(
        "The fleet, then all the shots in order: `B2C5,I7R4,A5R3,E8C3,J1R2 A1,B2,C3 players=3`"
    ),
    options=(
        number_option(
            PLAYERS, 4, 2, MOST_SEATS, about=phrase("How many play, from 2 to 8. 4 unless you say.")
        ),
        Option("fleet", None, read_standard_fleet, write_fleet, secret=True),
    ),
    start=lambda options, rng: HuntState.start(options[PLAYERS], options["fleet"], rng),
    read_position=lambda words, options: HuntState.from_position(words, options[PLAYERS]),
    secrets=True,
    remarks=REMARKS,
    choose=ai.choose,
    judge=ai.judge,
    weigh=for_the_mover(ai.weigh_seats),
    weigh_seats=ai.weigh_seats,
    can_stall=False,
    canonical=lambda view: pattern_of(view.waters),
)
