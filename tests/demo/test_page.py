"""Commands, people and channels, in front of the real bot."""

import re
from random import Random

import pytest
from playwright.async_api import expect

from bot.demo.welcome import EXAMPLES
from harness.demo.playing import MOVING, take_step
from harness.demo.visitor import OutOfReach, eventually

pytestmark = pytest.mark.asyncio(loop_scope="session")


def offered(visitor, words):
    return visitor.page.locator("#helper button").filter(has_text=re.compile(f"^{words}"))


async def tap_through(visitor, *entries):
    for words in entries:
        await visitor.touch(offered(visitor, words).first)


async def tap_send(visitor):
    await visitor.touch(visitor.page.locator("#send"))
    await expect(visitor.input).to_have_value("")


async def test_every_example_of_the_welcome_is_answered(visitor):
    for example in EXAMPLES:
        chip = visitor.page.get_by_role("button", name=example, exact=True)
        await visitor.scroll_to(chip)
        await visitor.touch(chip)
        answer = visitor.messages.filter(has_text=f"Ada used {example.split()[0]}").last
        await expect(answer).to_be_in_viewport()
        is_private = "Only you" in await answer.inner_text()
        assert is_private == (example in ("/play", "/learn", "/help"))
        assert await visitor.controls(answer)


async def test_enter_completes_a_name_and_then_sends(visitor):
    await visitor.go_to("lounge")
    await visitor.type("/manc")
    await visitor.page.keyboard.press("Enter")
    await visitor.page.keyboard.type("vs-ai:easy clock:5 minutes first:me\n")
    await visitor.sees(visitor.messages.last, r"Ada used /mancala.*Easy AI.*in \d minutes")


async def test_send_and_every_option_stay_in_reach_for_every_command(visitor):
    await visitor.touch(visitor.page.locator("#slash"))
    drafts = visitor.page.locator("#helper [data-draft]")
    commands = await drafts.evaluate_all("all => all.map(entry => entry.dataset.draft)")
    assert {"/martianchess ", "/stop ", "/move move:"} <= set(commands)
    for command in commands:
        await visitor.input.fill(command)
        assert await visitor.can_reach(visitor.page.locator("#send")), command
        if await (chips := visitor.page.locator("#helper .chip")).count():
            assert await visitor.can_reach(chips.last), command


async def test_users_choices_and_booleans_are_tapped_together(visitor):
    await visitor.go_to("lounge")
    await visitor.type("/man")
    await tap_through(visitor, "/mancala", "opponent", "Eve", "empty.capture", "False")
    await tap_through(visitor, "clock", "1 hour")
    assert re.fullmatch(
        "/mancala opponent:Eve empty.capture:False clock:1 hour ", await visitor.input.input_value()
    )
    await tap_send(visitor)
    await visitor.sees(visitor.messages.last, "Mancala.*@Eve")


async def test_a_mistake_is_named_and_the_draft_is_kept(visitor):
    before = await visitor.messages.count()
    for draft, complaint in (
        ("/mancala seeds:9", "at most 6"),
        ("/mancala seeds:x", "whole number"),
        ("/mancala vs-ai:clever", "one of: easy"),
        ("/load", "needs file"),
        ("/poker", "no command /poker"),
    ):
        await visitor.input.fill(draft)
        await visitor.input.press("Enter")
        await visitor.sees(visitor.page.locator("#problem"), complaint)
        assert (await visitor.input.input_value()).startswith(draft)
    assert await visitor.messages.count() == before


async def test_a_suggested_move_is_saved_to_a_file_that_loads_again(visitor, tmp_path):
    await visitor.become("Kim")
    await visitor.go_to("lounge")
    await visitor.send("/tictactoe vs-ai first:me")
    await visitor.type("/move move:5")
    await visitor.settle()
    await visitor.touch(visitor.page.locator("#helper .choice").first)
    await tap_send(visitor)

    async def is_answered():
        """A typed move brings the board down as a new message."""
        return len(await visitor.controls(visitor.public.last, *MOVING)) == 7

    await eventually(is_answered)

    saved = await visitor.send("/save")
    async with visitor.page.expect_download() as download:
        await visitor.touch(saved.locator(".file"))
    await (await download.value).save_as(file := tmp_path / "saved game.txt")
    assert re.search(r"\n5 \d\n", file.read_text())

    await visitor.type("/lo")
    await tap_through(visitor, "/load")
    async with visitor.page.expect_file_chooser() as chooser:
        await tap_through(visitor, "Choose a file")
    await (await chooser.value).set_files(file)
    await expect(visitor.input).to_have_value("/load file:saved game.txt ")
    await tap_through(visitor, "vs-ai", "easy")
    await tap_send(visitor)
    await visitor.sees(visitor.messages.last, "Kim used /load.*Tic-tac-toe")
    assert len(await visitor.controls(visitor.messages.last, *MOVING)) == 7


async def test_a_private_message_is_marked_hidden_from_others_and_dismissed_for_good(visitor):
    await visitor.become("Eve")
    answer = await visitor.send("/games")
    await visitor.sees(answer, "Only you can see this")
    await visitor.become("Bob")
    assert not await answer.count()
    await visitor.become("Eve")
    await visitor.touch(answer.locator(".dismiss"))
    assert not await answer.count()
    await visitor.reload()
    assert not await answer.count()


async def test_only_the_manager_gets_the_settings(visitor):
    assert await visitor.controls(await visitor.send("/settings"))
    await visitor.become("Bob")
    await visitor.type("/s")
    offered = visitor.page.locator("#helper [role=option]")
    await visitor.sees(offered.filter(has_text="/stop"), "^/stop")
    assert not await offered.filter(has_text="/settings").count()


async def test_a_link_to_a_board_jumps_to_it_inside_the_page(visitor):
    await visitor.become("Bob")
    board = await visitor.send("/dots vs-ai:easy width:2 height:2 first:me")
    link = f'a[data-message="{await board.get_attribute("data-id")}"]'
    await visitor.send("Enough words to push it off the screen. " * 40)
    await visitor.go_to("lounge")
    await visitor.touch((await visitor.send("/games")).locator(link))
    await expect(board).to_be_in_viewport(ratio=0.99)
    assert len(visitor.page.context.pages) == 1


async def test_nothing_is_dropped_while_two_ais_play(visitor):
    await visitor.become("Eve")
    await visitor.go_to("lounge")
    watched = await visitor.send("/watch game:Mancala x:easy o:easy delay:2")
    await visitor.type("/tictactoe vs-ai")
    shown = await watched.inner_text()
    await expect(watched).not_to_have_text(shown, use_inner_text=True, timeout=30_000)
    board = await visitor.send(" first:me")
    await visitor.sees(board, "Eve used /tictactoe vs-ai")
    assert await take_step(visitor, board, Random(1))


async def test_a_picture_is_uncovered_and_above_its_buttons(visitor):
    await visitor.become("Kim")
    board = await visitor.send("/mancala vs-ai:easy first:me")
    await visitor.tap(board, "style")
    assert await visitor.can_reach(board.locator(".picture"))
    picture = await board.locator(".picture").bounding_box()
    button = await (await visitor.locate(board, "move")).bounding_box()
    assert picture["y"] + picture["height"] <= button["y"]


async def test_a_reload_keeps_who_and_where_and_shows_the_newest_message(visitor):
    await visitor.become("Bob")
    await visitor.go_to("Friends")
    oldest = await visitor.send("/help")
    await visitor.send("/help")
    newest = await visitor.send("/help")
    await visitor.scroll_to(oldest)
    await visitor.reload()
    await expect(visitor.person("Bob")).to_have_attribute("aria-pressed", "true")
    await visitor.sees(visitor.page.locator("#place"), "Friends")
    assert await visitor.can_reach(newest.locator(".dismiss"))
    with pytest.raises(OutOfReach):
        await visitor.touch(oldest.locator(".dismiss"))


async def test_a_manager_names_the_champions_role(visitor):
    answer = await visitor.send("/settings")
    await visitor.tap(answer, "Tournaments")
    await visitor.pick(answer, "Pick the champion's role…", "Champion")
    await visitor.sees(answer, "@Champion")
