"""Typed times and zones, through the commands that take them."""

from datetime import UTC, datetime

from bot.core.timing import DAY, HOUR
from harness.event import Event
from harness.room import private


async def test_an_offset_is_ahead_of_utc_as_typed_and_is_shown_so(room):
    answer = await room.mod.slash(room.channel, "settings", timezone="GMT+2")
    assert "UTC+2" in private(answer)
    day = datetime.fromtimestamp(room.now + 3 * DAY, UTC).date()
    event = await Event.create(room, "mancala", [room.ada], starts=f"{day} 20:00")
    assert f"<t:{int(room.now // DAY + 3) * DAY + 18 * HOUR}:F>" in event.text


async def test_a_start_in_doubt_is_asked_about_and_creates_nothing(room):
    typed = {"game": "mancala", "starts": "friday at 8 Berlin"}
    answer = await room.ada.slash(room.channel, "tournament create", **typed)
    assert "`8:00am` or `8:00pm`" in private(answer)
    assert await room.rows("SELECT id FROM tournaments") == []


async def test_the_puzzles_zone_is_read_as_meant_or_asked_about(room):
    answer = await room.post_daily(9, timezone="GMT+2")
    assert "UTC+2" in answer.response.content
    answer = await room.mod.slash(room.channel, "settings", timezone="IST")
    assert "`Asia/Kolkata`" in private(answer) and "`Europe/Dublin`" in private(answer)
    await room.wait(0)
    [(due_at,)] = await room.rows("SELECT due_at FROM puzzle_posts")
    assert due_at % DAY == 7 * HOUR
