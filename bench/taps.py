"""Interactions for each move, when the medium AI's moves are played through the real controls.

Both sides are people, who take the shortest way to each move. Picking from a menu is one
interaction, as it is for Discord. `--beside` runs the same games on another checkout.
"""

import argparse
import asyncio
import tempfile
from collections import deque
from pathlib import Path
from random import Random

from harness import reading
from harness.databases import query
from harness.limits import buttons_of, selects_of
from harness.loopback import Loopback
from harness.process import BotProcess
from harness.wire import Wire
from rules import GAMES, choose_move, new_game
from rules.dots.runs import leaving_two, taking_all


def controls(board):
    """The id of each usable control, with that of its select if it is an option."""
    found = {b["custom_id"]: None for b in buttons_of(board) if not b.get("disabled")}
    for select in selects_of(board):
        if not select.get("disabled"):
            found = {option["value"]: select["custom_id"] for option in select["options"]} | found
    return found


def meaning(control):
    _format, action, _match, _revision, detail = control.split(":", 4)
    return action, detail


async def use(wire, board, control, select):
    user = reading.on_turn(board)
    if select:
        await (await wire.discord.select(user, board, select, control)).answer()
    else:
        await wire.press(user, board, custom_id=control)


async def play(wire, board, wanted):
    """Try the steps breadth first. Gives the length of the shortest way, and how it ended."""
    seen, waiting = set(), deque([(controls(board), 1)])
    while waiting:
        offered, taps = waiting.popleft()
        for control, select in sorted(offered.items(), key=lambda each: each[1] is not None):
            action, detail = meaning(control)
            if (action, detail.partition(" ")[0]) == wanted:
                await use(wire, board, control, select)
                return taps, select is not None
        for control, select in offered.items():
            if meaning(control)[0] == "pick" and control not in seen:
                seen.add(control)
                await use(wire, board, control, select)
                waiting.append((controls(board), taps + 1))
    raise AssertionError(f"no control reaches {wanted}")


def next_moves(state, rng, board):
    """The AI's next move; or in Dots a whole run, if that is where its turn leads anyway."""
    turn, after = [], state
    while not after.outcome and after.to_move == state.to_move:
        turn.append(choose_move(after, "medium", rng))
        after = after.play(turn[-1])
    for kind, run in (("leave", leaving_two), ("all", taking_all)):
        if ("run", kind) in map(meaning, controls(board)):
            moves = run(state)[0]
            if set(moves) == set(turn[: len(moves)]):
                return ("run", kind), moves
    return ("move", turn[0]), turn[:1]


async def measure(game, games, **settings):
    moves = taps = choices = from_menus = 0
    options = {} if GAMES[game].seats(new_game(game)) == 2 else GAMES[game].for_two
    with tempfile.TemporaryDirectory() as folder:
        async with Loopback() as discord:
            bot = BotProcess(discord, folder, database := f"{folder}/games.db", **settings)
            await bot.start()
            wire, rng = Wire(discord, bot), Random(1)
            try:
                for number in range(games):
                    people = 1000 + number, 2000 + number
                    board = await wire.start(game, people=people, **options)
                    [(start,)] = await query(
                        database, f"SELECT start FROM matches WHERE id = {number + 1}"
                    )
                    state = new_game(game, position=start)
                    while not state.outcome:
                        wanted, played = next_moves(state, rng, board)
                        way, by_menu = await play(wire, board, wanted)
                        for move in played:
                            state = state.play(move)
                        moves, taps = moves + len(played), taps + way
                        choices, from_menus = choices + 1, from_menus + by_menu
                    assert reading.is_over(board)
            finally:
                await bot.kill()
    return taps / moves, taps / choices, from_menus / choices, moves


async def main(games, beside):
    for game in GAMES:
        each, a_choice, menus, moves = await measure(game, games)
        line = f"{game:13} {each:.2f} a move, {a_choice:.2f} a choice, {menus:.0%} by menu"
        line += f", over {moves} moves"
        if beside and (beside / "rules" / game).exists():
            line += f"; the other {(await measure(game, games, PYTHONPATH=str(beside)))[0]:.2f}"
        print(line, flush=True)


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--games", type=int, default=10)
    options.add_argument("--beside", type=lambda name: Path(name).resolve(), metavar="FOLDER")
    asyncio.run(main(**vars(options.parse_args())))
