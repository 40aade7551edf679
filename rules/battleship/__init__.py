"""Battleship."""

from rules.battleship import ai, fleet
from rules.battleship.explanation import RULES
from rules.battleship.state import BattleshipState, FleetSetup
from rules.battleship.symmetry import canonical
from rules.battleship.view import REMARKS
from rules.definition import Game
from rules.options import Option
from rules.phrases import phrase

__all__ = ["GAME", "BattleshipState"]

GAME = Game(
    name="battleship",
    # Translators: the game's usual name, such as Schiffe versenken.
    title=phrase("Battleship"),
    aliases={"Battleships": {}, "Sea Battle": {}},
    summary=phrase("Hide your fleet, and sink theirs."),
    state_type=BattleshipState,
    sides=("▲", "■"),
    glyphs=("▲", "■"),
    rules=RULES,
    example=phrase("Rows are A to J and columns 1 to 10, so `B7` fires at row B, column 7."),
    position_format=phrase(
        "The fleets, the shots that each side has fired, and the seat to move: "
        "`B2C5,I8R2/H2C3,A1C2 A1,B7/J10 1`"
    ),
    options=(
        Option(
            "ships",
            fleet.STANDARD,
            fleet.read_lengths,
            fleet.write_lengths,
            about=phrase("The ships' lengths. 5,4,3,3,2 unless you say."),
            bounds=(1, 100),
        ),
        Option("fleets", None, fleet.read_fleets, fleet.write_fleets, secret=True),
    ),
    start=lambda options, rng: BattleshipState.start(options["ships"], options["fleets"], rng),
    read_position=lambda words, _options: BattleshipState.from_position(words),
    is_lottery=lambda options: sorted(options.get("ships", ())) != sorted(fleet.STANDARD),
    remarks=REMARKS,
    choose=ai.choose,
    judge=ai.judge,
    weigh=ai.weigh,
    can_stall=False,
    setup=FleetSetup(),
    canonical=canonical,
)
