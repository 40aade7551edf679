"""An arena keeps totals, so that what it costs does not grow with the games that it has had."""

from dataclasses import replace
from random import Random

from bot.core.timing import HOUR, MINUTE
from bot.features.tournaments.storage.repository import TournamentRepository
from harness.event import Event
from harness.history import add_history
from harness.room import open_room, private


async def arena_with(room, people, games):
    sample = await room.start("tictactoe")
    await sample.play_out()
    event = await Event.create(room, "tictactoe", people, host=room.mod, format="arena")
    await add_history(room.database, games, len(people), sample.number)
    await event.press(room.mod, "Start")
    await room.wait(10)
    await event.settle()
    return event


async def as_kept_and_afresh(room):
    """The arena by its totals, and by all of its games."""
    async with room.store.reading() as tx:
        tournaments = TournamentRepository(tx)
        arena = await tournaments.get(1)
        kept = arena.at(room.now)
        await tournaments.unshelve(arena, range(arena.game_count))
    return kept, replace(arena.at(room.now), totals=())


async def test_the_totals_agree_with_the_games_through_corrections_forfeits_and_leavers(room):
    people, rng = [room.add(f"player{number}") for number in range(6)], Random(3)
    event = await arena_with(room, people, 40)

    async def check():
        kept, afresh = await as_kept_and_afresh(room)
        assert len(kept.meetings) <= 2 * len(people) < len(afresh.meetings)
        assert kept.table() == [replace(row, buchholz=0) for row in afresh.table()]
        assert [replace(own, sonneborn_berger=0) for own in kept.records] == afresh.records

    # A forfeit, which is shelved long before its two players leave.
    forfeited = event.tables()[0]
    pair = [room.people[user] for user in (await forfeited.stored()).seats.people.values()]
    await forfeited.resign(pair[0])
    await event.press(room.onlooker, "Join")
    people.append(room.onlooker)
    await room.wait(MINUTE)
    for label in ("A wins", "Draw", "No result", "B wins"):
        await event.win(rng.sample(people, len(people)))
        await event.confirm(room.mod, "result", label, match=1_000_000 + rng.randrange(8))
        await check()
        await room.wait(MINUTE + 1)
        await event.press(pair[0], "Join")
        await event.settle()
    await event.win(people)
    assert await room.rows("SELECT 1 FROM tournament_games WHERE is_forfeit + is_shelved = 2")
    for leaver in pair:
        await event.confirm(leaver, "leave", "Yes, leave")
        await check()
    await room.wait(HOUR)
    await event.settle()
    await check()
    assert room.said("🥇")


async def test_a_result_shows_at_once_and_old_games_stay_in_the_pairings(room):
    event = await arena_with(room, [room.ada, room.bob], 40)
    before = event.points[room.ada.mention]
    await event.tables()[0].until_both_have_moved()
    await event.tables()[0].resign(room.bob)
    standings = private(await event.press(room.ada, "Standings"))
    assert f"{room.ada.mention} · **{before + 3}**" in standings
    page = (await event.press(room.ada, "Pairings")).response
    for _ in range(2):
        page = (await room.ada.click(page, label="Next")).response
    assert page.content.endswith("match 1000000")


async def work_for_some_games(file, pool, games):
    """The hundreds of steps that SQLite takes, which grow with every row that is read."""
    async with open_room(str(file), pool=pool) as room:
        people, steps = [room.ada, room.bob, room.eve, room.onlooker], []
        event, database = await arena_with(room, people, games), room.store._database
        await database._reader.set_progress_handler(lambda: steps.append(1), 100)
        database._writer._connection.set_progress_handler(lambda: steps.append(1), 100)
        await event.win(people)
        for label in ("My game", "Standings", "Pairings", "Pause"):
            await event.press(room.ada, label)
        await event.confirm(room.mod, "result", "Draw", match=1_000_000)
        await event.confirm(room.bob, "leave", "Yes, leave")
        await room.wait(HOUR)
        await event.settle()
        assert room.said("🥇")
        return len(steps)


async def test_an_arena_with_fifty_times_the_games_costs_the_database_no_more(tmp_path, pool):
    short = await work_for_some_games(tmp_path / "short.db", pool, 60)
    long = await work_for_some_games(tmp_path / "long.db", pool, 3000)
    assert 0 < long < 1.2 * short
