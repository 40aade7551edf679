"""The demo in other languages. The bot's words are expected from the shipped catalogues."""

from functools import cache

import pytest

from bot.demo.languages import offered_languages
from bot.ui.catalogues import Catalogues
from harness.demo.visitor import visit
from harness.limits import text_of
from harness.process import command
from harness.wire import ADA, BOB, EVE

ABOUT_PLAY = "Start here: pick a game and an opponent."
WHICH_TO_LEARN = "**Which game would you like to learn?** It takes two minutes."

catalogue = cache(Catalogues().read)


def words(code, english):
    text = catalogue(code).gettext(english)
    assert text != english, f"{code}.po does not translate {english!r}"
    return text


def shown(code, english):
    return words(code, english).replace("**", "")


def test_each_language_gets_the_usual_one_of_discords_locales_if_there_is_any(tmp_path):
    for code in ("de", "eo", "es", "pt_BR", "sv", "zh_CN", "zh_TW"):
        (tmp_path / f"{code}.po").touch()
    assert {offer.code: offer.locale for offer in offered_languages(Catalogues(tmp_path))} == {
        "en": "en-US",
        "de": "de",
        "es": "es-ES",
        "pt_BR": "pt-BR",
        "sv": "sv-SE",
        "zh_CN": "zh-CN",
        "zh_TW": "zh-TW",
    }


async def test_the_bot_answers_a_member_in_their_locale_and_a_server_in_its_own(wire):
    wire.discord.locales |= {ADA: "ja", EVE: "zh-TW"}
    await wire.discord.set_server_locale("de")
    assert words("ja", WHICH_TO_LEARN) in text_of(await wire.slash(ADA, "learn"))
    assert words("zh_TW", WHICH_TO_LEARN) in text_of(await wire.slash(EVE, "learn"))
    assert WHICH_TO_LEARN in text_of(await wire.slash(BOB, "learn"))
    challenge = await wire.slash(ADA, "mancala", opponent=BOB)
    await wire.press(BOB, challenge, words("de", "Accept"))


@pytest.mark.asyncio(loop_scope="session")
async def test_the_demo_starts_in_one_language_and_is_switched_to_another(demo, browser):
    async with (
        demo([*command(), "demo", "--no-browser", "--language", "JA"]) as (_, url, _),
        visit(browser, url) as visitor,
    ):
        page = visitor.page
        assert await page.locator("html").get_attribute("lang") == "ja"
        assert shown("ja", WHICH_TO_LEARN) in await (await visitor.send("/learn")).inner_text()

        await visitor.speak("de")
        offered = await page.locator("#sheet .choice").all_text_contents()
        assert offered == list(Catalogues().names().values())
        assert await page.locator("html").get_attribute("lang") == "de"
        assert await page.locator("#language").text_content() == "Language: Deutsch"
        await visitor.input.fill("/play")
        assert words("de", ABOUT_PLAY) in await page.locator("#helper").inner_text()
        await visitor.input.fill("/watch game:")
        assert words("de", "Morris") in await page.locator("#helper .choice").all_inner_texts()
        await visitor.input.clear()
        assert shown("de", WHICH_TO_LEARN) in await (await visitor.send("/learn")).inner_text()
        [join] = await visitor.controls(await visitor.send("/mancala opponent:Bob"), "join")
        assert join.label == words("de", "Accept")
