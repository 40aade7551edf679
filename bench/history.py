"""Pages of /history among a million finished matches, beside the same pages among a hundred.

Then one member exports their games while others play, beside the same play with no export.
All the matches are in one server, and a seventh of them in a private channel.
"""

import asyncio
import io
import statistics
import time
import zipfile
from collections import defaultdict
from itertools import count, product
from random import Random

from bench.scale import numbers
from bench.stage import conclude, parser, percentile, stage
from bot.core.events import Events
from bot.db import Store
from bot.db.location import is_postgres
from bot.db.schema import migrations
from bot.demo.loopback.payloads import GUILD
from bot.features.history.controls import page_id
from bot.features.history.model import Cursor, Filter, Way
from bot.match.model import Match
from bot.match.parts import Ending, Place, Player, Seats
from bot.match.storage.repository import MatchRepository
from bot.match.storage.transaction import MatchTransaction
from harness.audit import database_of
from harness.crowd import Crowd
from harness.databases import query
from harness.limits import text_of
from harness.process import until
from harness.wire import Wire
from rules import GAMES, Level, read_record

MEMBER, RIVAL, _FIRST_OTHER = (10**17 + number for number in range(3))
SMALL, TABLES, _ROUNDS_A_MINUTE = 100, 10, 3
GAME = "mancala"
_ENDINGS = Ending.RULES, Ending.RESIGNED, Ending.TIMEOUT, Ending.AGREED
_VIEW_CHANNEL = 1 << 10
FILTERS = {
    "the server": Filter(),
    "the server, one game": Filter(game=GAME),
    "a member": Filter(MEMBER),
    "a member, one game": Filter(MEMBER, game=GAME),
    "a record": Filter(MEMBER, RIVAL),
    "a record, one game": Filter(MEMBER, RIVAL, GAME),
}


async def play_models(store):
    """Each game, ended in each way: in full for the member's copies, and short for the rest."""
    models, rng = [], Random(1)
    for is_short, ending, game in product((False, True), _ENDINGS, GAMES.values()):
        start = game.new({})
        ais = [Player(level=Level.EASY)] * (game.seats(start) - 2)
        seats = Seats((Player(1), Player(2), *ais))
        match = Match.starting(start, seats, Place(GUILD, 1, reachable=False), 0)
        plies = 2 if is_short else 10_000 if ending is Ending.RULES else 40
        async with store.writing() as tx:
            change = MatchTransaction(tx, MatchRepository(tx), Events(), match, 0)
            change.begin_play()
            await change.add()
            while not match.result and match.progress.plies < plies:
                await change.play(rng.choice(match.state.legal_moves()))
            if not match.result:
                ending = Ending.RULED if ending is Ending.RULES else ending
                await change.finish(ending, None if ending is Ending.AGREED else rng.randrange(2))
            await change.matches.save(match)
        models.append(match)
    return models


async def fill(bot, matches, own):
    """Copies the models, and has the migration list them. Gives the models by their copies' ids."""
    database, discord = database_of(bot), bot.discord
    public, private = discord.add_channel(), discord.add_channel()
    closed = {"id": str(GUILD), "type": 0, "allow": "0", "deny": str(_VIEW_CHANNEL)}
    discord.channels[private]["permission_overwrites"] = [closed]
    store = await Store.open(database)
    models, every = await play_models(store), matches // own
    kinds, first_id = len(models) // 2, len(models) + 1
    is_own, nth = f"n % {every} = 0", f"n / {every}"
    other = f"{_FIRST_OTHER} + n % 4999"
    plan = f"""
        CREATE TABLE copies AS {numbers(0, matches - 1)} SELECT n + {first_id} AS copy,
            1 + CASE WHEN {is_own} THEN {nth} / 2 % {kinds} ELSE {kinds} + n % {kinds} END AS model,
            CASE WHEN {is_own} THEN {MEMBER} ELSE {other} END AS one,
            CASE WHEN {is_own} AND {nth} % 2 = 0 THEN {RIVAL} ELSE {other} + 1 + n % 3 END AS two,
            CASE WHEN n % 7 = 3 THEN {private} ELSE {public} END AS place,
            1700000000 + n AS at FROM numbers"""
    [upgrade] = (script for script in migrations() if "CREATE TABLE history " in script)
    async with store.writing() as tx:
        [model] = await tx.fetch("SELECT * FROM matches WHERE id = 1")
        columns = {column: column for column in model} | {
            "id": "copy",
            "players": "REPLACE(players, '[[1,null],[2,', '[[' || one || ',null],[' || two || ',')",
            "channel_id": "place",
            "ended_at": "at",
        }
        await tx.define(f"""{plan};
            INSERT INTO matches ({", ".join(columns)}) SELECT {", ".join(columns.values())}
            FROM copies CROSS JOIN matches WHERE id = model;
            INSERT INTO match_people SELECT copy, one, {GUILD}, at FROM copies;
            INSERT INTO match_people SELECT copy, two, {GUILD}, at FROM copies;
            INSERT INTO moves SELECT copy, ply, move FROM copies CROSS JOIN moves
            WHERE match_id = model;
            DELETE FROM matches WHERE id < {first_id};
            DROP TABLE history; DROP TABLE history_counts""")
        await tx.set_last_id("matches", first_id + matches)
        copies = await tx.fetch(f"SELECT copy, model FROM copies WHERE one = {MEMBER}")
        # As it stands once Discord has been asked about both channels.
        asked = f"CASE WHEN channel_id = {public} THEN 'public' ELSE 'private' END"
        began = time.perf_counter()
        await tx.define("DROP TABLE copies;" + upgrade.replace("THEN 'unasked'", f"THEN {asked}"))
        print(f"{matches:,} matches were listed in {time.perf_counter() - began:.1f} s")
    await store.close()
    if is_postgres(database):
        await query(database, "ANALYZE")
    return {row["copy"]: models[row["model"] - 1] for row in copies}


async def pages_of(wire):
    """The button of the first, a middle and the last page of each list."""
    pages = {}
    for name, wanted in FILTERS.items():
        people = "".join(f" {user}" for user in sorted(wanted.people)) + " " * bool(wanted.people)
        listed = f"FROM history WHERE people = '{people}' AND audience = 'public'"
        listed += f" AND game = '{wanted.game}'" * bool(wanted.game)
        [(middle,)] = await query(
            database_of(wire.bot),
            f"SELECT match_id {listed} ORDER BY 1 LIMIT 1 OFFSET (SELECT COUNT(*) / 2 {listed})",
        )
        cursors = Cursor(), Cursor(Way.OLDER, middle, 2), Cursor(Way.OLDEST)
        for place, cursor in zip(("first", "middle", "last"), cursors, strict=True):
            pages[name, place] = page_id(wanted, cursor)
    return pages


async def time_pages(wires, rounds):
    """The two bots take turns, so that whatever else the machine does slows both alike."""
    pages, times, faults = [await pages_of(wire) for wire in wires], defaultdict(list), []
    onlookers = count(500)
    for number in range(rounds):
        if number and number % _ROUNDS_A_MINUTE == 0:
            await asyncio.sleep(60)  # A member may turn only so many pages a minute.
        for who, viewer in (("a player", MEMBER), ("another", next(onlookers))):
            lists = [await wire.slash(viewer, "history") for wire in wires]
            for key in pages[0]:
                for size, wire in enumerate(wires):
                    tap = await wire.press(viewer, lists[size], custom_id=pages[size][key])
                    times[who, *key, size].append(tap.took * 1e3)
                    if "· match " not in text_of(lists[size]) or tap.kind != 7:
                        faults.append(f"{key} showed {who} no game")
    print(f"{'median ms':<48}{'small':>8}{'large':>8}{'ratio':>8}")
    for key in dict.fromkeys(key[:-1] for key in times):
        small, large = (statistics.median(times[*key, size]) for size in (0, 1))
        name = "{1}, {2}, seen by {0}".format(*key)
        print(f"{name:<48}{small:>8.1f}{large:>8.1f}{large / small:>8.2f}")
        faults += [f"{name} takes over twice as long"] * (large > 2 * small)
    return faults


async def export(wire):
    tap = await wire.press(MEMBER, await wire.slash(MEMBER, "history"), "Export")
    await until(lambda: tap.messages and "That is all" in text_of(tap.messages[-1]), 900)
    return [wire.discord.files[file["id"]] for part in tap.messages for file in part["attachments"]]


async def time_taps(wire, quiet_seconds):
    crowd, waits = Crowd(wire.discord), {}
    async with crowd.playing(TABLES, period=0.5):
        await asyncio.sleep(3)
        crowd.move_waits.clear()
        await asyncio.sleep(quiet_seconds)
        waits["quiet"], crowd.move_waits, began = crowd.move_waits, [], time.perf_counter()
        zips = await export(wire)
        waits["during the export"], took = crowd.move_waits, time.perf_counter() - began
    print(f"The export took {took:.1f} s, for {sum(map(len, zips)):,} bytes in {len(zips)} files")
    print(f"{'moves of others, ms':<20}{'count':>8}{'median':>8}{'p99':>8}{'slowest':>8}")
    for name, seconds in waits.items():
        figures = statistics.median(seconds), percentile(seconds, 99), max(seconds)
        print(f"{name:<20}{len(seconds):>8}" + "".join(f"{s * 1e3:>8.1f}" for s in figures))
    quiet, busy = map(statistics.median, waits.values())
    faults = ["the export doubles the time of others' moves"] * (busy > 2 * quiet)
    return zips, faults + ["a tap went unanswered"] * crowd.unanswered


def check_saves(zips, models):
    """Each must replay to its model's last position, and name its winner or tell of a draw."""
    loaded, faults = [], []
    for archive in (zipfile.ZipFile(io.BytesIO(data)) for data in zips):
        for name in archive.namelist():
            loaded.append(number := int(name.removesuffix(".txt").rpartition("-")[2]))
            record, result = read_record(archive.read(name)), models[number].result
            told = "Draw" if result.is_draw else record.players[result.first[0]]
            if record.state != models[number].state or told not in record.header("Result"):
                faults.append(f"{name} loads to another result")
    print(f"{len(loaded) - len(faults):,} of {len(models):,} games load to their result")
    return faults + ["a game is missing or doubled"] * (sorted(loaded) != sorted(models))


async def main(given):
    async with stage(given.postgres, [GUILD]) as small, stage(given.postgres, [GUILD]) as large:
        await fill(small, SMALL, SMALL)
        models = await fill(large, given.matches, given.own)
        for bot in (small, large):
            await bot.start()
        wires = [Wire(bot.discord, bot) for bot in (small, large)]
        faults = await time_pages(wires, given.rounds)
        await small.stop()
        zips, slow = await time_taps(wires[1], given.quiet)
        faults += slow + large.discord.violations
        faults += [line for line in large.log.splitlines() if " ERROR " in line]
    return conclude(faults + check_saves(zips, models))


if __name__ == "__main__":
    options = parser(__doc__)
    options.add_argument("--matches", type=int, default=1_000_000, help="finished ones")
    options.add_argument("--own", type=int, default=10_000, help="of them, one member's")
    options.add_argument("--rounds", type=int, default=9, help="times that each page is turned to")
    options.add_argument("--quiet", type=float, default=30, help="seconds of play with no export")
    raise SystemExit(asyncio.run(main(options.parse_args())))
