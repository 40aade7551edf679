"""`python -m rules.puzzles`: prove, measure or remake the stock."""

from argparse import ArgumentParser
from statistics import mean

from rules.puzzles.difficulty import traits_of
from rules.puzzles.games import GENRES
from rules.puzzles.generator import generate
from rules.puzzles.model import GRADES, Puzzle
from rules.puzzles.proof import fault_in
from rules.puzzles.solving import Analysis
from rules.puzzles.stock import DAILY, PUZZLE_GAMES, count, file_of, line_for, puzzle

_PRACTICE_WEEKS = 20
_SEED = 1


def _stock(game: str) -> list[Puzzle]:
    return [puzzle(game, number) for number in range(1, count(game) + 1)]


def _prove(game: str) -> bool:
    stock = _stock(game)
    faults = {found.number: fault for found in stock if (fault := fault_in(found))}
    for number, fault in faults.items():
        print(f"{game} {number}: {fault}")
    print(f"{game}: {len(stock) - len(faults)} of {len(stock)} proved", flush=True)
    return not faults


def _measure(game: str) -> None:
    print(f"{game}\ngrade  plies  moves  decisions  bits  takes most  greedy finds it")
    stock = _stock(game)
    traits = [traits_of(each, Analysis(each, GENRES[game].oracle(each.state))) for each in stock]
    parts = {str(grade): slice(grade - 1, None, len(GRADES)) for grade in GRADES}
    for label, part in (parts | {"all": slice(None)}).items():
        some = traits[part]
        print(
            f"{label:>5} {mean(each.depth for each in stock[part]):6.1f}"
            f" {mean(each.moves for each in some):6.1f}"
            f" {mean(each.decisions for each in some):10.1f}"
            f" {mean(each.bits for each in some):5.1f}"
            f" {mean(each.takes_most for each in some):11.1%}"
            f" {mean(each.greedy_chance for each in some):16.1%}"
        )


def _remake(game: str) -> None:
    made = generate(game, DAILY // len(GRADES) + _PRACTICE_WEEKS, _SEED)
    file_of(game).write_text("".join(f"{line_for(found)}\n" for found in made), "utf-8")
    print(f"Wrote {len(made)} puzzles to {file_of(game)}.", flush=True)


def main() -> int:
    parser = ArgumentParser(prog="python -m rules.puzzles", description="Keep the puzzles.")
    parser.add_argument("command", choices=("prove", "figures", "generate"))
    parser.add_argument("game", nargs="?", choices=PUZZLE_GAMES, help="(default: all of them)")
    arguments = parser.parse_args()
    games = [arguments.game] if arguments.game else PUZZLE_GAMES
    if arguments.command == "prove":
        return sum(not _prove(game) for game in games)
    for game in games:
        (_measure if arguments.command == "figures" else _remake)(game)
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
