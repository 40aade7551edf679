"""How the page draws and scrolls whatever a bot may send."""

import asyncio
import time

import pytest
import pytest_asyncio
from playwright.async_api import expect

from bot.demo.scene import Scene
from bot.demo.website import serving
from harness.demo.visitor import visit
from harness.loopback import Loopback
from harness.process import until
from tests.demo.scripted import button, gallery, option, png, row, scripted_bot, slash, text, v2

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest_asyncio.fixture(loop_scope="session")
async def bot():
    async with Loopback(takes_emojis=True) as discord:
        scene = Scene(discord)
        async with scripted_bot(discord, next(iter(discord.channels))) as bot:
            bot.scene = scene
            yield bot
    assert not discord.violations


@pytest_asyncio.fixture(loop_scope="session")
async def url(bot):
    async with serving(bot.scene) as url:
        yield url


async def shown(visitor, message):
    await (found := visitor.message(message["id"])).wait_for()
    return found


async def size(target):
    box = await target.bounding_box()
    return round(box["width"]), round(box["height"])


def board(lines):
    return v2(text("\n".join(["line"] * lines)), row(button("go")))


async def answer_next(bot, kind, body=None):
    [interaction] = await until(
        lambda: [each for each in bot.discord.interactions.values() if each.kind is None]
    )
    await bot.answer(interaction, kind, body)
    return interaction


async def test_markdown_is_drawn_as_discord_draws_it_and_html_stays_text(bot, visitor):
    content = (
        "## Title\n**bold *both*** __under__ `a*b*` \\*plain\\* snake_case_name\n- one\n- two\n"
        f"-# small\n[site](https://example.invalid/) <@102> <#{bot.channel}>\n"
        f"[bad](javascript:alert(1)) <img src=x> <t:{int(time.time()) + 50}:R>"
    )
    body = {"content": content, "allowed_mentions": {"parse": [], "users": [102]}}
    drawn = (await shown(visitor, await bot.post(body))).locator(".text")
    for selector, words in {
        "h2": ["Title"],
        "strong": ["bold both"],
        "em": ["both"],
        "u": ["under"],
        "code": ["a*b*"],
        "li": ["one", "two"],
        "small": ["small"],
        "a": ["site", "#games"],
        ".mention": ["@Bob", "#games"],
        "img": [],
    }.items():
        assert await drawn.locator(selector).all_text_contents() == words
    await visitor.sees(drawn, r"\*plain\* snake_case_name.*<img src=x> in \d+ seconds")
    await expect(drawn.locator("time")).not_to_have_text(await drawn.locator("time").inner_text())
    said = await visitor.send("<b>hi</b>")
    assert await said.locator(".text").inner_text() == "<b>hi</b>"


async def test_text_emoji_and_buttons_have_the_sizes_of_a_phone(bot, visitor):
    stone = await bot.add_emoji("stone")
    drawn = await shown(
        visitor,
        await bot.post(
            v2(
                text(f"a <:stone:{stone['id']}> 🟦"),
                text("🟦" * 30),
                text("🟦" * 31),
                row(*(button(f"e{n}", emoji=stone) for n in range(5))),
                row(*(button(f"A wide one {n}") for n in range(4))),
            )
        ),
    )
    texts, rows = drawn.locator(".text"), drawn.locator(".row")
    assert await size(texts.first) == (310, 22)
    assert [await size(texts.nth(n).locator(".emoji").first) for n in range(3)] == [
        (22, 22),
        (48, 48),
        (22, 22),
    ]
    assert await size(rows.first.locator("button").first) == (52, 32)
    assert (await size(rows.first))[1] == 32
    assert (await size(rows.last))[1] > 64
    assert (await visitor.controls(drawn))[0][:2] == (":stone:", "e0")
    fits, wraps = [await visitor.send(f"```{'x' * count}```") for count in (30, 31)]
    assert (await size(wraps.locator("pre")))[1] > (await size(fits.locator("pre")))[1] < 36


async def test_v2_layouts_are_drawn_and_a_foreign_picture_is_not_fetched(bot, visitor):
    link = {"type": 2, "style": 5, "label": "Rules", "url": "https://example.invalid/"}
    parts = [
        {"type": 9, "components": [text("beside")], "accessory": button("side")},
        {"type": 14},
        gallery("attachment://a.png"),
        gallery("https://example.invalid/b.png"),
        {"type": 13, "file": {"url": "attachment://game.txt"}},
        row(button("off", label="Off", disabled=True), link),
    ]
    files = {"a.png": png(600, 200), "unnamed.png": png(), "game.txt": b"1 2"}
    body = v2({"type": 17, "accent_color": 0xFF8800, "components": parts})
    drawn = await shown(visitor, await bot.post(body, files))
    assert await drawn.locator(".picture").count() == 1
    for part in (".section button", ".picture", ".file", "a.button"):
        assert await visitor.can_reach(drawn.locator(".container").locator(part)), part
    assert [control.label for control in await visitor.controls(drawn)] == ["side"]


async def test_a_select_opens_a_sheet_and_a_slow_answer_shows_thinking(bot, visitor):
    options = [
        {"label": f"Move {n}", "value": f"v{n}", "description": "takes", "emoji": {"name": "🎯"}}
        for n in range(25)
    ]
    select = {"type": 3, "custom_id": "moves", "placeholder": "Your move", "options": options}
    drawn = await shown(visitor, await bot.post(v2(row(select))))
    _, interaction = await asyncio.gather(
        visitor.pick(drawn, "Your move", "Move 24"), answer_next(bot, 5, {"flags": 64})
    )
    assert interaction.payload["data"]["values"] == ["v24"]
    await visitor.sees(visitor.private, "gamenight is thinking")
    await bot.on_response("DELETE", interaction)
    await expect(visitor.private).to_have_count(0)


async def test_a_tap_that_gets_no_answer_says_that_it_failed(bot, visitor):
    drawn = await shown(visitor, await bot.post(board(1)))
    await visitor.tap(drawn, "go")
    await visitor.sees(drawn, "This interaction failed")


async def test_an_edit_keeps_the_scroll_and_the_elements_and_a_growing_board_stays_in_view(
    bot, visitor
):
    above, message, below = [await bot.post(board(lines)) for lines in (40, 5, 40)]
    await shown(visitor, below)
    drawn = visitor.message(message["id"])
    await visitor.scroll_to(visitor.message(above["id"]).locator(".byline"))
    await visitor.scroll_to(drawn)
    go = await drawn.locator("button").element_handle()
    place = await go.bounding_box()

    await asyncio.gather(visitor.tap(drawn, "go"), answer_next(bot, 7, board(5)))
    await bot.edit(above, board(45))
    await expect(visitor.message(above["id"])).to_have_attribute("data-version", "2")
    await shown(visitor, await bot.post(board(1)))
    assert await go.bounding_box() == place

    await bot.edit(message, board(15))
    await expect(drawn).to_have_attribute("data-version", "3")
    await expect(drawn).to_be_in_viewport(ratio=0.99)
    assert await visitor.can_reach(go)


async def test_a_ping_in_a_thread_shows_until_its_person_has_read_it(bot, visitor):
    thread = await bot.start_thread("Morris 1")
    ping = {"content": "<@102> <@103>", "allowed_mentions": {"parse": [], "users": [102]}}
    await bot.post(ping, channel=thread)
    await visitor.sees(visitor.person("Bob").locator(".badge"), "1")
    assert await visitor.page.locator(".badge").count() == 1
    await visitor.become("Bob")
    await visitor.sees(visitor.page.locator('#channels [data-name="Morris 1"] .badge'), "1")
    await visitor.go_to("Morris 1")
    await visitor.sees(visitor.messages, "@Bob @unknown-user")
    await visitor.touch(visitor.page.locator("#back"))
    await visitor.sees(visitor.page.locator("#place"), "games")
    assert not await visitor.page.locator(".badge").count()


async def test_a_link_button_opens_its_address_and_tells_the_bot_nothing(bot, visitor, url):
    address = url.replace("#", "icon.svg#")
    link = {"type": 2, "style": 5, "label": "Open", "url": address}
    drawn = await shown(visitor, await bot.post(v2(text("Here"), row(button("go"), link))))
    async with visitor.page.context.expect_page() as opening:
        await visitor.touch(drawn.get_by_role("link", name="Open"))
    async with await opening.value as opened:
        await expect(opened).to_have_url(address)
    assert not bot.discord.interactions


async def test_an_option_of_each_type_is_sent_with_what_it_names(bot, visitor):
    kinds = {"flag": 5, "who": 6, "where": 7, "rank": 8, "either": 9, "other": 9, "share": 10}
    await bot.sync(slash(options=[option(name, type=kind) for name, kind in kinds.items()]))
    await shown(visitor, await bot.post(board(1)))
    await visitor.type(
        "/go flag:true who:Bob where:#lounge rank:@Champion either:Managers other:Eve share:0.5"
    )
    await visitor.page.keyboard.press("Enter")
    data = (await answer_next(bot, 4, {"content": "ok"})).payload["data"]
    names = {
        key: thing.get("name") or thing["username"]
        for things in data["resolved"].values()
        for key, thing in things.items()
    }
    given = [names.get(each["value"], each["value"]) for each in data["options"]]
    assert given == [True, "Bob", "lounge", "Champion", "Managers", "Eve", 0.5]


async def test_commands_that_are_synced_late_reach_an_open_page(bot, visitor):
    command = {"type": 1, "name": "late", "description": "Came last."}
    await bot.request("PUT", "/applications/900/commands", [command])
    await shown(visitor, await bot.post(board(1)))
    await visitor.type("/la")
    await visitor.sees(visitor.page.locator("#helper"), "Came last")


async def test_the_theme_follows_the_system_until_it_is_switched(visitor):
    async def is_light():
        return (await visitor.photograph(visitor.messages.first)).getpixel((1, 1))[0] > 128

    assert not await is_light()
    await visitor.page.emulate_media(color_scheme="light")
    assert await is_light()
    await visitor.touch(visitor.page.locator("#menu"))
    await visitor.touch(visitor.page.locator("#theme"))
    await visitor.reload()
    assert not await is_light()


async def test_a_desktop_shows_the_channels_beside_the_messages(browser, url):
    async with visit(browser, url, {"width": 1280, "height": 800}) as visitor:
        assert await visitor.can_reach(visitor.page.locator('[data-name="lounge"]'))
        assert await visitor.can_reach(visitor.messages.first)


async def test_without_the_password_the_page_shows_no_message_and_no_file(bot, browser, url):
    [file] = (await bot.post({"content": "secret"}, {"a.png": png()}))["attachments"]
    site, password = url.split("#")
    async with await browser.new_page() as page:
        await page.goto(f"{site}#wrong")
        await expect(page.locator("#offline")).to_contain_text("password")
        assert not await page.locator(".message").count()
        for given, status in (("wrong", 404), (password, 200)):
            assert (await page.request.get(f"{site}files/{given}/{file['id']}")).status == status


async def test_a_switch_of_language_rewords_timestamps_descriptions_and_choices(bot, visitor):
    choices = [
        {"name": "Nine men", "value": "9", "name_localizations": {"de": "Neun Steine"}},
        {"name": "Lasker", "value": "10"},
    ]
    kind = option("kind", choices=choices, description_localizations={"de": "Die Art"})
    await bot.sync(slash(options=[kind], description_localizations={"de": "Los"}))
    soon = int(time.time()) + 3 * 86400
    message = await shown(visitor, await bot.post({"content": f"<t:1710504000:D> <t:{soon}:R>"}))
    helper = visitor.page.locator("#helper")
    await visitor.sees(message, "March 1., 2024 in 3 days")
    await visitor.type("/g")
    await visitor.speak("de")
    await visitor.sees(message, r"1.\. März 2024 in 3 Tagen")
    await visitor.sees(helper, "/goLos")
    await visitor.type("o kind:")
    await visitor.sees(helper, "kindDie ArtNeun SteineLasker")
    for count, typed in enumerate(("Neun Steine", "nine men"), 1):
        await visitor.input.fill(f"/go kind:{typed}")
        await visitor.input.press("Enter")
        await until(lambda count=count: len(bot.discord.interactions) == count)
    sent = [each.payload for each in bot.discord.interactions.values()]
    assert [each["data"]["options"][0]["value"] for each in sent] == ["9", "9"]
    assert {(each["locale"], each["guild_locale"]) for each in sent} == {("de", "de")}
