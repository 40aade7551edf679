"""Photographs the real bot in the demo, at a phone's width: `python -m docs.screenshots`."""

import asyncio
import io
from argparse import ArgumentParser
from pathlib import Path
from random import Random

from PIL import Image

from bot.demo.server import open_demo
from rules import GAMES, choose_move
from tests.demo.visitor import PHONE, find_chromium, visit
from tests.support import reading

IMAGES = Path(__file__).with_name("images")
LEVEL = "medium"
STYLES = ("Text", "Picture")
README = (("mancala", 0.3), ("morris", 0.3), ("martianchess", 0.3))
"""The games shown, and how far into each."""
SHEETS = (
    *((game, {}) for game in GAMES),
    ("morris", {"variant": "nine"}),
    *(("dots", {"width": w, "height": h}) for w, h in ((2, 2), (10, 2), (10, 10))),
)
_GAP = 12
_SCROLL_MS = 150


class Studio:
    def __init__(self, preview, visitor):
        self.channel, self.people, self.visitor = preview.channel, preview.viewers, visitor
        self.club = preview.env.bot.club
        self.number = self.message_id = None

    @property
    def message(self):
        history = self.channel.history(viewer=self.people[0])
        return next(message for message in history if message.id == self.message_id)

    async def start(self, game, options, against_ai=False):
        """Open a match, and give the moves that it will have, each with its seat."""
        host, guest = self.people
        self.club.desk.rng.seed(1)
        name, who = reading.start_command(game, guest, LEVEL if against_ai else None)
        challenge = (await host.slash(self.channel, name, first="me", **who, **options)).response
        self.number = reading.match_number({"content": challenge.content})
        self.message_id = challenge.id
        if not against_ai:
            await guest.click(challenge, label="Accept")
        if "not ready" in self.message.content:
            for person in self.people:
                fleet = (await person.click(self.message, label="My fleet")).response
                await person.click(fleet, label="Ready")
        state, rng, moves = (await self.club.desk.get(self.number)).state, Random(2), []
        while not state.outcome:
            move = choose_move(state, LEVEL, rng)
            moves.append((state.to_move, move))
            state = state.play(move)
        return moves

    async def play(self, moves):
        async with self.club.desk.changing(self.number) as change:
            for _, move in moves:
                await change.play(move)
        await self.club.delivery.publish(change.match)

    async def photograph(self, style):
        labels = [button.label for row in self.message.components for button in row.children]
        if style in labels:
            await self.people[0].click(self.message, label=style)
        await self.visitor.refresh()
        numbered = self.visitor.page.locator(f'[data-message-id="{self.message_id}"]')
        board = self.visitor.messages.and_(numbered)
        await board.scroll_into_view_if_needed()
        await self.visitor.page.wait_for_timeout(_SCROLL_MS)
        shot = await board.screenshot()
        return Image.open(io.BytesIO(shot)).convert("RGB")


async def readme(studio):
    IMAGES.mkdir(exist_ok=True)
    shots = {}
    for game, share in README:
        moves = await studio.start(game, {}, against_ai=True)
        own_turns = (n for n, (seat, _) in enumerate(moves) if seat == 0)
        await studio.play(moves[: min(own_turns, key=lambda n: abs(n - share * len(moves)))])
        shots[game] = await studio.photograph("Picture")
    height = max(shot.height for shot in shots.values()) + 2 * _GAP
    for game, shot in shots.items():
        card = Image.new("RGB", (shot.width, height), shot.getpixel((shot.width - 1, 0)))
        card.paste(shot, (0, _GAP))
        save(card, IMAGES / f"{game}.png")


async def sheets(studio, folder):
    """A sheet for each board: start, middle and end across, and the two styles down."""
    folder.mkdir(parents=True, exist_ok=True)
    for game, options in SHEETS:
        moves = await studio.start(game, options)
        rows = {style: [] for style in STYLES}
        for stretch in ([], moves[: len(moves) // 2], moves[len(moves) // 2 :]):
            await studio.play(stretch)
            for style, row in rows.items():
                row.append(await studio.photograph(style))
        name = "-".join(map(str, (game, *options.values())))
        save(tiled(list(rows.values())), folder / f"{name}.png")


def tiled(rows):
    pitch = PHONE["width"] + _GAP
    heights = [max(shot.height for shot in row) + _GAP for row in rows]
    sheet = Image.new("RGB", (pitch * len(rows[0]) - _GAP, sum(heights) - _GAP))
    for down, row in enumerate(rows):
        for across, shot in enumerate(row):
            sheet.paste(shot, (across * pitch, sum(heights[:down])))
    return sheet


def save(image, path):
    image.save(path, optimize=True)
    print(path, flush=True)


async def photograph_all(folder):
    tall = PHONE | {"height": 1400}
    async with open_demo() as preview, visit(preview.url, tall, 1 if folder else 2) as visitor:
        studio = Studio(preview, visitor)
        await (sheets(studio, folder) if folder else readme(studio))


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument(
        "--sheets", type=Path, metavar="FOLDER", help="instead, write every game's boards here"
    )
    folder = parser.parse_args().sheets
    if not find_chromium():
        raise SystemExit("The screenshots need chromium on PATH.")
    asyncio.run(photograph_all(folder))


if __name__ == "__main__":
    main()
