"""No screen or picture can reach what its viewer may not know."""

import gc
from types import FunctionType, ModuleType

from bot.match.model import Match
from rules.battleship.grid import Ship
from rules.game import State
from tests.support.watching import on_calls

DRAWING = ("bot/games/", "bot/pictures/", "/screens")


def reachable_from(roots):
    found, waiting = {}, list(roots)
    while waiting:
        thing = waiting.pop()
        if id(thing) not in found and not isinstance(thing, type | ModuleType | FunctionType):
            found[id(thing)] = thing
            waiting += gc.get_referents(thing)
    return list(found.values())


def secrets_in(things, ships):
    names = [str(ship) for ship in ships]
    return [
        thing
        for thing in things
        if isinstance(thing, Match | State)
        or (isinstance(thing, Ship) and thing in ships)
        or (isinstance(thing, str) and any(name in thing for name in names))
    ]


async def test_nothing_that_a_screen_or_a_picture_is_given_leads_to_the_other_fleet(room):
    given = []

    def note(frame):
        if any(part in frame.f_code.co_filename for part in DRAWING):
            given.extend(frame.f_locals.values())

    with on_calls(note):
        table = await room.start("battleship", level="easy", position="C3C5,J7R2/F6R5,A9C2")
        await table.tap_moves()
        for label in ("My fleet", "Hint", "Resign", "Picture", "My fleet"):
            await table.press(room.ada, label)
        await room.ada.slash(room.channel, "games")
    match = await table.stored()
    own, hidden = match.state.fleets
    things = reachable_from(given)
    assert secrets_in(things, hidden) == []
    assert secrets_in(things, own), "the search finds what a player may see"
    assert not secrets_in([repr(match), *reachable_from([match.view()])], own + hidden)
