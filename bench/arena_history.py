"""Times a bystander's taps beside a busy arena: a new one, and one with a long history.

The bot runs as a process. Each arena game is a few moves of Mancala and a resignation, and some
players then press My game and Standings. The new arena, measured in the same run, is the baseline.
"""

import asyncio
import statistics

from bench.stage import conclude, cpu_seconds, parser, percentile, stage
from harness import reading
from harness.audit import database_of
from harness.crowd import Crowd
from harness.databases import query
from harness.history import add_history

MOST = 1.5
BETWEEN_TAPS, BETWEEN_MOVES, WARM_UP = 0.1, 2, 5


async def give_up(crowd, board):
    user = reading.on_turn(board)
    question = await crowd.discord.click(user, board, "Resign")
    await question.answer()
    await crowd.press(user, question.original, "Yes, resign")
    return user


async def play_briefly(crowd, board, table, period):
    await crowd.play(board, period, taps=crowd.rng.randint(4, 7))
    if not reading.is_over(board):
        user = await give_up(crowd, board)
        if period and crowd.rng.random() < 0.25:
            await crowd.press(user, table, crowd.rng.choice(["My game", "Standings", "Pairings"]))


async def open_arena(bot, crowd, entrants, history):
    sample = await crowd.open()
    await play_briefly(crowd, sample, None, period=0)
    host, hall = next(crowd.users), bot.discord.add_channel(bot.discord.gateway.guilds[0])
    terms = {"game": "mancala", "format": "arena", "minutes": 360}
    table = await crowd.command(host, hall, "tournament create", **terms)
    # Its boards stay in the hall, where the players look for them.
    await query(
        database_of(bot),
        "INSERT INTO tournament_servers (id, guild_id, threads)"
        " SELECT guild_id, guild_id, 0 FROM tournaments WHERE true"
        " ON CONFLICT (id) DO UPDATE SET threads = 0",
    )
    for _ in range(entrants):
        await crowd.press(next(crowd.users), table, "Join")
    if history:
        await add_history(database_of(bot), history, entrants, reading.match_number(sample))
    return host, hall, table


async def bystander(crowd, seconds):
    """Gives the seconds that each tap took."""
    waits, clock = [], asyncio.get_running_loop().time
    until, board = clock() + seconds, await crowd.open()
    while clock() < until:
        if reading.is_over(board):
            board = await crowd.open()
        pit = crowd.rng.choice(reading.move_buttons(board))["custom_id"]
        waits.append((await crowd.tap(reading.on_turn(board), board, custom_id=pit)).took)
        await asyncio.sleep(crowd.rng.uniform(0, 2 * BETWEEN_TAPS))
    return [crowd.patience if wait is None else wait for wait in waits]


async def beside(history, arguments):
    async with stage(arguments.postgres) as bot, asyncio.TaskGroup() as group:
        await bot.start()
        crowd, games = Crowd(bot.discord), []
        host, hall, table = await open_arena(bot, crowd, arguments.entrants, history)

        def sit_down(message, _cause):
            if int(message["channel_id"]) == hall and reading.move_buttons(message):
                games.append(group.create_task(play_briefly(crowd, message, table, BETWEEN_MOVES)))

        async def finished():
            sql = "SELECT COUNT(*) FROM matches WHERE formal = 1 AND ended_at IS NOT NULL"
            return (await query(database_of(bot), sql))[0][0]

        bot.discord.on_create = sit_down
        await crowd.press(host, table, "Start")
        while not games:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        await asyncio.sleep(WARM_UP)
        before, cpu = await finished(), cpu_seconds(bot)
        waits = await bystander(crowd, arguments.seconds)
        played, cpu = await finished() - before, cpu_seconds(bot) - cpu
        bot.discord.on_create = None
        for game in games:
            game.cancel()
        errors = [line for line in bot.log.splitlines() if " ERROR " in line]
    median = statistics.median(waits)
    print(
        f"beside {history:,} earlier games: median {median * 1e3:.1f} ms,"
        f" p95 {percentile(waits, 95) * 1e3:.1f} ms, of {len(waits)} taps;"
        f" {played} arena games ended; {cpu:.1f} s of CPU"
    )
    return median, played, errors


async def main(arguments):
    new, new_games, faults = await beside(0, arguments)
    old, old_games, errors = await beside(arguments.games, arguments)
    print(f"ratio of the medians: {old / new:.2f}")
    faults += errors + [f"the ratio is over {MOST}"] * (old > MOST * new)
    if not old_games or old_games < 0.7 * new_games:
        faults.append("the old arena was less busy, so the comparison does not hold")
    return conclude(faults)


if __name__ == "__main__":
    options = parser(__doc__)
    options.add_argument("--games", type=int, default=30_000)
    options.add_argument("--entrants", type=int, default=256)
    options.add_argument("--seconds", type=float, default=60)
    raise SystemExit(asyncio.run(main(options.parse_args())))
