"""Four people on phones play three games in a row in the demo, and one walks away in the second.

It begins with one /play and goes on by Next game, all by touch in chromium. It fails unless the
places follow from the scores on each board, and the evening's score from those places. The clock
is real, so the two missed turns take two minutes.
"""

import argparse
import asyncio
import re
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random

from harness.demo.launch import running_demo
from harness.demo.playing import take_step
from harness.demo.visitor import eventually, open_browser, visit

PEOPLE, LEAVER = ("Ada", "Bob", "Eve", "Kim"), "Kim"
GAMES = ("Martian Chess in teams", "Dots and Boxes", "The Hunt")
LEAVES_AFTER_TAPS = 30
"""In the second game, which takes about twice as many."""
PHONE = {"width": 360, "height": 640}
MEDALS = {"🥇": 1, "🥈": 2, "🥉": 3, "4.": 4}


def ranking(text):
    """Each person's place and the last number on their line, which is their team's if any."""
    lines = re.findall(r"(?m)^(🥇|🥈|🥉|4\.) .*?@(\w+) · (.*)$", text)
    return {name: (MEDALS[place], int(re.findall(r"\d+", rest)[-1])) for place, name, rest in lines}


async def tap(phone, message, control):
    await phone.scroll_to(await phone.locate(message, control))
    await phone.tap(message, control)


def board_on(phone, number):
    """A ping names the match too, but has neither of these buttons."""
    buttons = (f'[data-custom-id^="g1:{action}:{number}:"]' for action in ("resign", "review"))
    return phone.public.filter(has=phone.page.locator(", ".join(buttons))).last


async def play(phones, number, rng, leaver=None):
    """Whoever sees that it is their turn taps. Gives the finished board's text."""
    taps = 0
    while "Next game" not in (text := await board_on(phones["Ada"], number).inner_text()):
        if leaver in phones and taps >= LEAVES_AFTER_TAPS:
            await phones.pop(leaver).page.close()
        mover = re.search(r"@(\w+) to move", text)
        if not mover or mover[1] not in phones:
            await asyncio.sleep(0.2)
            continue
        board = board_on(phones[mover[1]], number)
        await board.evaluate("board => board.scrollIntoView({ block: 'end' })")  # Above any pings.
        if mover[0] in await board.inner_text():
            taps += await take_step(phones[mover[1]], board, rng)
    return text


def check_places(text, leaver):
    found = ranking(text)
    merits = {name: (name != leaver, points) for name, (_place, points) in found.items()}
    for name, (place, _points) in found.items():
        best = 1 + sum(other > merits[name] for other in merits.values())
        is_tie_broken = "a tie at" in text and place > best
        assert place == best or is_tie_broken, text
    return {name: place for name, (place, _points) in found.items()}


async def open_table(phones):
    host = phones["Ada"]
    choices = await host.send("/play")
    [how_many] = await host.controls(choices, "play-count")
    await host.scroll_to(await host.locate(choices, how_many))
    await host.pick(choices, how_many, "4 of us")
    await tap(host, choices, GAMES[0])
    for name in PEOPLE[1:]:
        await tap(phones[name], await phones[name].board(1), "Join")


async def gather(phone, number):
    await tap(phone, board_on(phone, number), "Next game")
    found = phone.public.filter(has_text=f"The score after {number} game")
    await eventually(found.count)
    return phone.message(await found.get_attribute("data-id"))


async def evening(phones, rng, pictures):
    expected, host = Counter(), phones["Ada"]
    await open_table(phones)
    for number, game in enumerate(GAMES, 1):
        began, leaver = time.perf_counter(), LEAVER if number == 2 else None
        text = await play(phones, number, rng, leaver)
        places = check_places(text, leaver)
        assert game.startswith(re.search(r"(.*) · match", text)[1]), text
        assert {*places} == {*PEOPLE} - ({LEAVER} if number > 2 else set()), text
        for name, place in places.items():
            expected[name] += sum(other > place for other in places.values())
        print(f"{game}: places {places}, in {time.perf_counter() - began:.0f} s", flush=True)
        if pictures:
            (await host.photograph(board_on(host, number))).save(pictures / f"{number}.png")
        gathering = await gather(host, number)
        shown = ranking(await gathering.inner_text())
        assert {name: points for name, (_place, points) in shown.items()} == dict(expected), shown
        await tap(host, gathering, (*GAMES, "End the evening")[number])
    await host.sees(gathering, "the evening!")
    crown = re.search(r"👑.*", await gathering.inner_text())[0]
    winners = {name for name, points in expected.items() if points == max(expected.values())}
    assert {*re.findall(r"@(\w+)", crown)} == winners, crown
    print(f"{crown} The score is right: {dict(expected.most_common())}")


async def main(seed, pictures):
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        _process, url, _said = await stack.enter_async_context(running_demo(folder))
        browser, phones = await stack.enter_async_context(open_browser()), {}
        for name in PEOPLE:
            phones[name] = await stack.enter_async_context(visit(browser, url, PHONE))
            await phones[name].become(name)
        try:
            await evening(phones, Random(seed), pictures)
        finally:
            for name, phone in phones.items() if pictures else ():
                await phone.page.screenshot(path=pictures / f"{name}.png")


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--seed", type=int, default=1)
    options.add_argument("--pictures", type=Path, metavar="FOLDER", help="keep screenshots there")
    asyncio.run(main(**vars(options.parse_args())))
