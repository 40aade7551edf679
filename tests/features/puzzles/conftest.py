import pytest

from harness.solving import at


@pytest.fixture
async def room(room):
    """At noon on a Monday, when the puzzles are shortest."""
    room.now = at("2027-01-18T12:00Z")
    return room
