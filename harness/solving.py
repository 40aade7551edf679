"""A member at a private puzzle, who taps only what is on screen."""

from datetime import date, datetime

from bot.features.puzzles.screens.actions import BOARD
from bot.games import Scene
from bot.games.registry import board_of
from bot.ui.screen import controls_in
from bot.ui.tap import Tap
from harness import reading
from harness.limits import buttons_of, selects_of, text_of
from rules.battleship.grid import NAMES, read_ship
from rules.puzzles import number_for_day, puzzle, respond, solution

MONDAY = date(2027, 1, 18).toordinal()


def at(moment):
    return datetime.fromisoformat(moment).timestamp()


def puzzle_of(game, day=MONDAY):
    return puzzle(game, number_for_day(game, day))


def wrong_moves(asked):
    return [move for move in asked.state.legal_moves() if move != asked.answer]


def controls_of(message):
    """The id of each live control, with that of its menu if it is in one."""
    found = {b["custom_id"]: None for b in buttons_of(message) if not b.get("disabled")}
    for select in selects_of(message):
        if not select.get("disabled"):
            found = {o["value"]: select["custom_id"] for o in select["options"]} | found
    return found


def _plays(custom_id, move):
    tap = Tap.read(custom_id)
    return tap.action == "puzzle-move" and tap.detail.split()[0] == move


def _distance(game, state, custom_id, move, most=4):
    """How many more taps it takes to play the move, after this one."""
    ids = {custom_id}
    for taps in range(most):
        if any(_plays(each, move) for each in ids):
            return taps
        paths = {tap.detail for tap in map(Tap.read, ids) if tap.action == "puzzle-pick"}
        seat, ids = state.to_move, set()
        for path in paths:
            asked = board_of(game).choices(BOARD.pad(0, 0), state.view(seat), Scene(seat, path))
            ids |= {control.custom_id for control in controls_in(asked.rows)}
    return most


class Sheet:
    def __init__(self, room, user, result):
        assert result.response.ephemeral
        self.room, self.user, self.message = room, user, result.response
        self.history = [self.seen]

    @classmethod
    async def open(cls, room, user, game=None, channel=None):
        options = {"game": game} if game else {}
        return cls(room, user, await user.slash(channel or room.channel, "puzzle", **options))

    @property
    def seen(self):
        message = self.message.message
        return {"content": message.content, "components": [c.to_dict() for c in message.components]}

    @property
    def text(self):
        return text_of(self.seen)

    @property
    def labels(self):
        return reading.labels(self.seen)

    async def _after(self, tapping):
        result = await tapping
        self.history.append(self.seen)
        self.room.now += 1
        return result

    async def press(self, label):
        return await self._after(self.user.click(self.message, label=label))

    async def tap(self, custom_id):
        if menu := controls_of(self.seen)[custom_id]:
            return await self._after(self.user.select(self.message, [custom_id], custom_id=menu))
        return await self._after(self.user.click(self.message, custom_id=custom_id))

    async def play(self, game, state, move):
        for _ in range(5):
            ids = list(controls_of(self.seen))
            best = next((each for each in ids if _plays(each, move)), None)
            best = best or min(ids, key=lambda each: _distance(game, state, each, move))
            result = await self.tap(best)
            if _plays(best, move):
                return result
        raise AssertionError(f"no way to {move}")

    async def solve(self, asked, played=0):
        state = asked.state
        for ply, move in enumerate(solution(asked)):
            if ply >= played and state.to_move == asked.state.to_move:
                await self.play(asked.game, state, move)
            state = state.play(move)

    async def err(self, asked, times=1):
        for move in wrong_moves(asked)[:times]:
            if "Try again" in self.labels:
                await self.press("Try again")
            await self.play(asked.game, asked.state, move)

    async def fire(self, *squares):
        """The menu leads to any quarter."""
        for square in squares:
            while not (ids := [i for i in controls_of(self.seen) if _plays(i, square)]):
                await self.press("↻")
            result = await self.tap(ids[0])
        return result


def plies_in_first_exchange(asked):
    return 1 + len(respond(asked, [asked.answer]).reply)


async def fleet_of(room, guild_id):
    """Its squares, as only the database knows them."""
    sql = f"SELECT ships FROM puzzle_fleets WHERE guild_id = {guild_id} ORDER BY day DESC"
    ships = (await room.rows(sql))[0][0].split()
    squares = (square for ship in ships for square in read_ship(ship).squares)
    return [NAMES[n] for n in sorted(squares, key=lambda n: (n // 50, n % 10 // 5))]


async def solve_daily(room, user, day, game="mancala", channel=None):
    sheet = await Sheet.open(room, user, game, channel)
    await sheet.solve(puzzle_of(game, day))
    return sheet
