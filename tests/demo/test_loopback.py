"""The rules that the loopback Discord holds a bot to."""

import pytest

from harness.limits import buttons_of, check_message, text_of
from harness.loopback import Loopback
from harness.payloads import COMPONENTS_V2, LOADING
from harness.reading import unknown_users
from tests.demo.scripted import (
    Refusal,
    button,
    gallery,
    option,
    png,
    row,
    scripted_bot,
    slash,
    text,
    v2,
)

ADA = 101
CLASSIC = {"content": "old", "components": [row(button("a"))]}


@pytest.fixture
async def bot():
    async with (
        Loopback(takes_emojis=True) as discord,
        scripted_bot(discord, discord.add_channel()) as bot,
    ):
        yield bot


def select(count):
    options = [{"label": f"n{n}", "value": str(n)} for n in range(count)]
    return {"type": 3, "custom_id": "s", "options": options}


async def test_a_message_converts_to_v2_only_by_clearing_content_and_embeds_and_never_back(bot):
    message = await bot.post(CLASSIC)
    for too_little in ({}, {"content": None}, {"embeds": []}):
        with pytest.raises(Refusal, match="converting"):
            await bot.edit(message, v2(text("new")) | too_little)
    assert (message["content"], message["flags"]) == ("old", 0)
    await bot.edit(message, v2(text("new")) | {"content": None, "embeds": []})
    assert (message["content"], text_of(message), message["flags"]) == ("", "new", COMPONENTS_V2)
    for way_back in (CLASSIC, {"components": CLASSIC["components"]}):
        with pytest.raises(Refusal, match="V2"):
            await bot.edit(message, way_back)
    assert len(bot.discord.violations) == 5


async def test_a_deferral_cannot_carry_the_flag_but_its_edit_can_and_it_can_be_deleted(bot):
    tap = await bot.discord.click(ADA, await bot.post(CLASSIC), "a")
    with pytest.raises(Refusal, match="deferral"):
        await bot.answer(tap, 5, {"flags": COMPONENTS_V2})
    await bot.answer(tap, 5)
    assert tap.original["flags"] == LOADING
    await bot.on_response("PATCH", tap, v2(text("done")))
    assert tap.original["flags"] == COMPONENTS_V2
    await bot.on_response("DELETE", tap)
    assert tap.original not in bot.discord.public()
    with pytest.raises(Refusal, match="10008"):
        await bot.on_response("PATCH", tap, v2(text("again")))


async def test_a_v2_message_has_only_the_files_that_it_names(bot):
    body = v2(gallery("attachment://a.png"))
    message = await bot.post(body, {"a.png": png(), "b.png": png()})
    [file] = bot.discord.files_of(message)
    await bot.edit(message, body | {"attachments": [{"id": file["id"]}]})
    assert (file["filename"], message["attachments"]) == ("a.png", [])
    assert message["components"][0]["items"][0]["media"]["attachment_id"] == file["id"]
    with pytest.raises(Refusal, match="no such attachment"):
        await bot.edit(message, body | {"attachments": []})


async def test_a_message_mentions_only_those_whom_its_last_text_allowed_and_no_edit_pings(bot):
    def naming(*users):
        return {"content": "<@1> <@2>", "allowed_mentions": {"parse": [], "users": users}}

    message = await bot.post(naming(1, 3))
    assert unknown_users(message) == {2}
    await bot.edit(message, naming(2))
    assert unknown_users(message) == {1}
    assert bot.discord.notified == {int(message["id"]): [1]}
    with pytest.raises(Refusal, match="over 100"):
        await bot.edit(message, naming(*range(101)))


async def test_a_channel_takes_only_three_quick_edits_of_old_messages(bot):
    old, new = await bot.post(CLASSIC), await bot.post(CLASSIC)
    bot.discord.posted_at[int(old["id"])] -= 3601
    for message in (old, new) * 3 + (new,):
        await bot.edit(message, CLASSIC)
    with pytest.raises(Refusal, match="30046"):
        await bot.edit(old, CLASSIC)


async def test_a_command_cannot_claim_an_install_that_the_app_does_not_allow(bot):
    bot.discord.application["integration_types_config"] = {"0": {}}
    await bot.sync(slash(integration_types=[0]))
    with pytest.raises(Refusal, match="claims an install"):
        await bot.sync(slash(integration_types=[0, 1]))


async def test_a_custom_emoji_works_on_a_button_until_it_is_deleted(bot):
    emoji = await bot.add_emoji("stone")
    with pytest.raises(Refusal, match="already"):
        await bot.add_emoji("stone")
    listed = await bot.request("GET", "/applications/900/emojis")
    assert [item["name"] for item in listed["items"]] == ["stone"]
    body = v2(row(button("a", emoji=emoji)))
    await bot.post(body)
    await bot.request("DELETE", f"/applications/900/emojis/{emoji['id']}")
    with pytest.raises(Refusal, match="50035 Invalid emoji"):
        await bot.post(body)
    assert not bot.discord.violations


async def test_an_archived_thread_takes_no_edit_until_a_post_wakes_it(bot):
    thread = await bot.start_thread("match")
    message = await bot.post(CLASSIC, channel=thread)
    await bot.request("PATCH", f"/channels/{thread}", {"archived": True})
    with pytest.raises(Refusal, match="50083"):
        await bot.edit(message, {"content": "new"})
    await bot.post(CLASSIC, channel=thread)
    await bot.edit(message, {"content": "new"})
    assert message["content"] == "new"
    bot.discord.archive(int(thread), locked=True)
    with pytest.raises(Refusal, match="160005"):
        await bot.post(CLASSIC, channel=thread)


def test_buttons_and_text_are_found_at_any_depth():
    section = {"type": 9, "components": [text("two")], "accessory": button("a")}
    message = v2(text("one"), {"type": 17, "components": [section, row(button("b"))]})
    assert [found["label"] for found in buttons_of(message)] == ["a", "b"]
    assert text_of(message) == "one\ntwo"


@pytest.mark.parametrize(
    ("fits", "too_much"),
    [
        (v2(*[text("a")] * 40), v2({"type": 17, "components": [text("a")] * 40})),
        (v2(text("a" * 2000), text("a" * 2000)), v2(text("a" * 2000), text("a" * 2001))),
        (v2(text("a")), v2(text("a")) | {"content": "a"}),
        (CLASSIC, {"content": "a", "components": [text("a")]}),
        (v2(row(select(25))), v2(row(select(26)))),
        (v2(row(select(1)), row(button("a"))), v2(row(select(1), button("a")))),
        (v2(row(button("a"), button("b"))), v2(row(button("a")), row(button("a")))),
        (v2(row(button("a", emoji={"name": "1️⃣"}))), v2(row(button("a", emoji={"name": "△"})))),
        (v2(row(button("a", emoji={"name": "🇦"}))), v2(row(button("a", disabled=True)))),
    ],
)
def test_a_message_may_reach_a_limit_but_not_pass_it(fits, too_much):
    quiet = {"allowed_mentions": {"parse": []}}
    check_message(fits | quiet)
    with pytest.raises(AssertionError):
        check_message(too_much | quiet)


async def test_an_interaction_has_its_members_locale_and_in_a_server_the_servers(bot):
    discord = bot.discord
    await bot.sync(slash())
    discord.locales[ADA] = "ja"
    await discord.set_server_locale("de")
    group = discord.add_channel(0)
    asked = ((ADA, bot.channel), (ADA + 1, bot.channel), (ADA, group))
    sent = [(await discord.slash(*where, "go")).payload for where in asked]
    locales = [(each["locale"], each.get("guild_locale")) for each in sent]
    assert locales == [("ja", "de"), ("en-US", "de"), ("ja", None)]


def described(**translations):
    return slash(description_localizations=translations)


def with_choice(translation):
    choice = {"name": "a", "value": "a", "name_localizations": {"ja": translation}}
    return slash(options=[option("o", choices=[choice])])


def of_size(size):
    """Without its last option's description, this command has 7,907 characters."""
    names = {"de": "x" * 98, "fr": "x" * 50}
    choices = [{"name": "a", "value": f"{n:02}", "name_localizations": names} for n in range(25)]
    options = [option(name, choices=choices) for name in "abc"]
    rest = {"ru": "я" * 61}
    options.append(option("d", choices=choices[:3], description_localizations=rest))
    options.append(option("e", description_localizations={"pl": "x" * (size - 7907)}))
    return slash(options=options)


@pytest.mark.parametrize(
    ("fits", "refused", "why"),
    [
        (described(**{"es-ES": "Vamos"}), described(es="Vamos"), "'es' is not a locale"),
        (described(de="ü" * 100), described(de="ü" * 101), "in de is not 1 to 100"),
        (slash(description_localizations=None), described(de=""), "in de is not 1 to 100"),
        (with_choice("駒" * 100), with_choice("駒" * 101), "in ja is not 1 to 100"),
        (of_size(8000), of_size(8001), "8001 characters"),
    ],
)
async def test_translated_commands_may_reach_a_limit_but_not_pass_it(bot, fits, refused, why):
    await bot.sync(fits)
    with pytest.raises(Refusal, match=f"50035 .*{why}"):
        await bot.sync(refused)
    assert bot.discord.commands == [fits]
