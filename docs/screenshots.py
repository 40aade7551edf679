"""Photographs the real bot and its page, at a phone's width: `python -m docs.screenshots`."""

import asyncio
import io
import itertools
from argparse import ArgumentParser
from functools import reduce
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

from harness.demo.launch import running_demo
from harness.demo.playing import AFTERWARDS, MOVING, play_out
from harness.demo.visitor import eventually, find_chromium, open_browser, visit
from harness.page import link_for, on_a_phone, open_page_room
from rules import GAMES, Record, State, choose_move, new_game

IMAGES = Path(__file__).with_name("images")
LEVEL = "medium"
README = ("mancala", "morris", "martianchess")
README_SHARE = 0.3
"""How far into each of those games."""
SHEETS = (
    *((game, {}) for game in GAMES),
    ("morris", {"variant": "nine"}),
    ("dots", {"width": 10, "height": 10}),
)
PHONES = (("morris", "light", 14), ("martianchess", "dark", 10), ("mancala", "light", 7))
"""The page's games, each with its colour scheme and the least number of moves made."""
_GAP = 12
_BEZEL, _CORNER, _SMOOTHING = 12, 44, 4
_CLEAR = 255


def whole_game(game, options):
    rng = Random(2)
    start = state = new_game(game, rng=rng, **options)
    moves = []
    while not state.outcome:
        moves.append(choose_move(state, LEVEL, rng))
        state = state.play(moves[-1])
    return Record(start, moves, state)


async def load(visitor, record, share):
    """Open a match against the AI, that far into a game but before its last move."""
    moves = record.moves[: min(round(share * len(record.moves)), len(record.moves) - 1)]
    saved = Record(record.start, moves, reduce(State.play, moves, record.start)).dumps()
    await visitor.type("/load file:")
    async with visitor.page.expect_file_chooser() as chooser:
        await visitor.touch(visitor.page.locator("[data-upload]"))
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": saved.encode()}
    await (await chooser.value).set_files(file)
    await visitor.sees(visitor.page.locator("#helper"), "Go on from")
    board = visitor.public.nth(await visitor.public.count())
    await visitor.send(f"vs-ai:{LEVEL} first:me")
    await eventually(lambda: visitor.controls(board, *MOVING, *AFTERWARDS))
    return board


async def restyle(visitor, board, as_picture):
    """A board that offers no switch stays as it is."""
    picture = board.locator(".picture")
    if bool(await picture.count()) != as_picture and await visitor.controls(board, "style"):
        await visitor.scroll_to(board)
        await visitor.tap(board, "style")
        await picture.wait_for(state="attached" if as_picture else "detached")


async def readme(visitor):
    shots = {}
    for game in README:
        board = await load(visitor, whole_game(game, {}), README_SHARE)
        await restyle(visitor, board, as_picture=True)
        shots[game] = await visitor.photograph(board.locator(".body"))
    width, height = (max(shot.size[side] for shot in shots.values()) for side in (0, 1))
    margin = 2 * _GAP
    for game, shot in shots.items():
        size, background = (width + 2 * margin, height + 2 * margin), shot.getpixel((width - 1, 0))
        card = Image.new("RGB", size, background)
        card.paste(shot, (margin, margin))
        save(card, IMAGES / f"{game}.png")


async def photograph_phone(browser, room, game, scheme, least_moves):
    table = await room.start(game, clock="5+3")
    for count, move in enumerate(whole_game(game, {}).moves):
        if count >= least_moves and table.mover is room.ada:
            break
        await room.wait(7 + count * 5 % 9)
        await table.type_moves(move)
    link = await link_for(table, room.ada)
    async with on_a_phone(browser, link, color_scheme=scheme, device_scale_factor=1.5) as phone:
        await phone.says("Your turn")
        shot = Image.open(io.BytesIO(await phone.page.screenshot()))
    await table.resign(room.bob)
    return shot


def rounded(size, radius):
    """A mask."""
    mask = Image.new("L", (size[0] * _SMOOTHING, size[1] * _SMOOTHING))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), radius * _SMOOTHING, fill=255)
    return mask.reduce(_SMOOTHING)


def in_a_case(shot):
    screen = Image.new("RGB", (shot.width, shot.height + 2 * _BEZEL), shot.getpixel((0, 0)))
    screen.paste(shot, (0, _BEZEL))
    case = Image.new("RGB", (screen.width + 2 * _BEZEL, screen.height + 2 * _BEZEL), "#3a3e48")
    case.paste(screen, (_BEZEL, _BEZEL), rounded(screen.size, _CORNER - _BEZEL))
    case.putalpha(rounded(case.size, _CORNER))
    return case


async def phones(browser, scratch):
    async with open_page_room(str(Path(scratch, "page.db"))) as room:
        cases = [in_a_case(await photograph_phone(browser, room, *each)) for each in PHONES]
    pitch = cases[0].width + 3 * _GAP
    picture = Image.new("RGBA", (pitch * len(cases) - 3 * _GAP, cases[0].height))
    for across, case in enumerate(cases):
        picture.paste(case, (across * pitch, 0))
    save(with_a_palette(picture), IMAGES / "page.png")


def with_a_palette(picture):
    """Far smaller. Pillow's way for a picture with transparency loses the soft shades."""
    reduced = picture.convert("RGB").quantize(_CLEAR, Image.Quantize.MAXCOVERAGE, kmeans=1)
    reduced.putpalette(bytes(reduced.getpalette()).ljust(3 * (_CLEAR + 1)))
    reduced.paste(_CLEAR, mask=picture.getchannel("A").point(lambda alpha: 255 * (alpha < 128)))
    reduced.info["transparency"] = _CLEAR
    return reduced


async def sheets(visitor, folder):
    """Start, middle and end across, in light and then in dark; text above and picture below."""
    # The bot limits how many files one person may load in a minute.
    people = itertools.cycle(("Ada", "Bob", "Eve", "Kim"))
    for game, options in SHEETS:
        await visitor.become(next(people))
        record, shots = whole_game(game, options), {}
        for share in (0, 0.5, 1):
            board = await load(visitor, record, share)
            if share == 1:
                await play_out(visitor, board, Random(2))
            for as_picture in (False, True):
                await restyle(visitor, board, as_picture)
                for scheme in ("light", "dark"):
                    await visitor.page.emulate_media(color_scheme=scheme)
                    shots.setdefault((as_picture, scheme), []).append(
                        await visitor.photograph(board)
                    )
        rows = [shots[style, "light"] + shots[style, "dark"] for style in (False, True)]
        name = "-".join(map(str, (game, *options.values())))
        save(tiled(rows), folder / f"{name}.png")


def tiled(rows):
    pitch = rows[0][0].width + _GAP
    heights = [max(shot.height for shot in row) + _GAP for row in rows]
    sheet = Image.new("RGB", (pitch * len(rows[0]) - _GAP, sum(heights) - _GAP), "grey")
    for down, row in enumerate(rows):
        for across, shot in enumerate(row):
            sheet.paste(shot, (across * pitch, sum(heights[:down])))
    return sheet


def save(image, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, optimize=True)
    print(path, flush=True)


async def photograph_all(folder):
    with TemporaryDirectory() as scratch:
        async with (
            running_demo(scratch) as (_, url, _),
            open_browser() as browser,
            visit(browser, url, scale=1 if folder else 2) as visitor,
        ):
            await (sheets(visitor, folder) if folder else readme(visitor))
            if not folder:
                await phones(browser, scratch)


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
