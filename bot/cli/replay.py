"""`gamenight replay`: how a saved game ended."""

from argparse import Namespace

from bot import pictures
from bot.cli.terminal import files
from bot.cli.terminal.console import Console, printable
from bot.cli.terminal.contestant import Contestant
from bot.cli.terminal.referee import Referee
from bot.cli.terminal.sitting import Sitting
from rules import GAMES


def main(arguments: Namespace) -> int:
    record = files.load(arguments.file)
    if arguments.gif:
        files.check_replaceable_by_gif(arguments.gif)
    unnamed = map(Contestant.unnamed, range(GAMES[record.game].seats(record.start)))
    sitting = Sitting.resuming([*map(Contestant, record.players)] or [*unnamed], record)
    referee = Referee(Console(), None, None)
    print(f"{sitting.game.title}, after move {len(record.moves)}")
    referee.show(sitting)
    # Only the header can tell of a resignation or a timeout.
    noted = None if sitting.is_over else record.header("Result")
    print(printable(noted) if noted else sitting.result())
    if arguments.review:
        print(sitting.review())
    if arguments.gif:
        files.write(arguments.gif, pictures.animate(record.start, record.moves))
        print(f"Wrote {arguments.gif}.")
    return 0
