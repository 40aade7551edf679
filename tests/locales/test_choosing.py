"""Which language is spoken where, and when its catalogue is read."""

from bot.core.timing import HOUR
from bot.games.registry import board_of
from bot.ui.catalogue import own_name
from bot.ui.words import speaking
from harness.room import open_room, private
from rules import GAMES
from tests.locales.fitting import too_long
from tests.rules.outside import example
from tests.support.languages import (
    MEMBERS,
    SERVERS,
    in_english,
    locales_in,
    unmarked,
    write_catalogue,
)


def spoken(interpreter, is_private=False):
    """Since the last look."""
    said, interpreter.said = interpreter.said, []
    return locales_in("".join(each.text for each in said if each.is_private == is_private))


async def test_a_managers_choice_outlasts_a_restart_and_goes_before_discords(room, interpreter):
    await room.start("mancala", clock="1 hour")
    assert spoken(interpreter) == {SERVERS}
    await room.configure("🌐 Language", own_name("zh_CN"))
    await room.restart()
    await room.wait(2 * HOUR)
    assert room.said("Aborted") and spoken(interpreter) == {MEMBERS}
    await room.configure("🌐 Language · zh-CN", "English")
    await room.start("mancala")
    assert spoken(interpreter) == set()
    await room.configure("🌐 Language · en", "As set in Discord")
    await room.start("mancala")
    assert spoken(interpreter) == {SERVERS}


async def test_a_server_that_changes_its_locale_is_followed(room, interpreter):
    table = await room.start("mancala")
    spoken(interpreter)
    interpreter.server_locale = "zh-TW"
    await table.tap_moves()
    assert spoken(interpreter) == {MEMBERS}
    interpreter.server_locale = "xx-unheard-of"
    await table.tap_moves()
    assert spoken(interpreter) == set()


async def test_a_match_in_a_private_chat_keeps_the_language_that_it_began_in(room, interpreter):
    chat = room.ada.user.dm_channel
    await room.ada.user.slash("mancala", **{"vs-ai": "easy", "first": "me", "clock": "1 hour"})
    assert spoken(interpreter) == {MEMBERS}
    await room.restart()
    await room.wait(2 * HOUR)
    assert "Aborted" in chat.history()[0].content and spoken(interpreter) == {MEMBERS}


async def test_a_move_is_typed_by_its_name_in_either_language_or_english(room):
    table = await room.start("morris", position="bb./..b/.../....../www/.../... b")
    names = []
    for locale, move in (SERVERS, "a7-a4"), (MEMBERS, "c3-a1"), ("en-US", "a4-b4"):
        with speaking(await room.bot.services.languages.catalogues.language(locale)):
            names.append(board_of("morris").name(move))
        await table.mover.slash(room.channel, "move", move=names[-1])
    assert len(set(map(frozenset, map(locales_in, names)))) == 3
    assert await table.moves() == ["a7-a4", "c3-a1", "a4-b4"]


async def test_a_hint_names_what_to_tap_as_the_board_has_it(room, interpreter):
    table = await room.start("morris", level="easy", position="bb./..b/.../....../www/.../... b")
    await table.press(room.ada, "Hint")
    [hint] = (said for said in interpreter.said if said.is_private)
    advice, _tap, taps = hint.text.split("\n")[0].partition(". ")
    assert (locales_in(advice), locales_in(taps.split("**")[1])) == ({MEMBERS}, {SERVERS})


def descriptions_and_choices(part):
    if "description" in part:
        yield part["description"], part.get("description_localizations", {})
        assert not part.get("name_localizations")
    else:
        yield part["name"], part.get("name_localizations", {})
    for each in (*part.get("options", ()), *part.get("choices", ())):
        yield from descriptions_and_choices(each)


async def test_commands_keep_their_names_and_all_else_is_translated(room, interpreter):
    [commands] = interpreter.syncs
    texts = [text for command in commands for text in descriptions_and_choices(command)]
    kept = {english for english, translations in texts if not translations}
    assert kept == {"uu", "nine", "2+2", "3+2", "5+3", "5+5", "10+5", "15+10"}
    for english, translations in texts:
        assert set(translations) in (set(), {SERVERS, MEMBERS, "zh-TW"})
        assert {in_english(text) for text in translations.values()} <= {english}
    said = [(translations[SERVERS], 100) for _english, translations in texts if translations]
    assert [text for text, _limit in said if unmarked(text)] == []
    assert too_long(said) == []


async def test_only_a_changed_translation_syncs_again_and_a_catalogue_waits_for_its_first_use(
    database, tmp_path, interpreter, caplog
):
    english, logged_when_read = "Watch two AIs play.", {"Done.": "{"}
    for code in ("de", "fr"):
        write_catalogue(tmp_path / f"{code}.po", {english: "Alt."} | logged_when_read)
    interpreter.server_locale = interpreter.member_locale = "en-GB"
    async with open_room(database, catalogues=tmp_path) as room:
        caplog.clear()
        await room.restart()
        await room.ada.slash(room.channel, "games")
        assert len(interpreter.syncs) == 1 and ".po" not in caplog.text
        interpreter.member_locale = "de"
        for _ in range(2):
            await room.ada.slash(room.channel, "games")
        assert caplog.text.count(".po:") == caplog.text.count("de.po:") == 1
        write_catalogue(tmp_path / "de.po", {english: "Neu."})
        write_catalogue(tmp_path / "fr.po", {english: "x" * 101})
        await room.restart()
    watch = [c for commands in interpreter.syncs for c in commands if c["name"] == "watch"]
    assert [command["description_localizations"] for command in watch] == [
        {"de": "Alt.", "fr": "Alt."},
        {"de": "Neu."},
    ]


async def test_a_plug_in_brings_its_own_catalogue(database, tmp_path, interpreter, monkeypatch):
    monkeypatch.setitem(GAMES, "chomp", example().GAME)
    write_catalogue(tmp_path / "de.po", {"That move can't be played: {cause}.": "Nein: {cause}."})
    interpreter.server_locale = interpreter.member_locale = "de"
    async with open_room(database, catalogues=tmp_path) as room:
        table = await room.start("chomp")
        assert table.text.startswith("**Schokolade** · match 1")
        refusal = await room.ada.slash(room.channel, "move", move="8")
        assert private(refusal) == "Nein: nenne ein übriges Stück außer a1."


async def test_a_move_may_be_typed_at_full_width(room):
    table = await room.start("tictactoe")
    await room.ada.slash(room.channel, "move", move="\N{FULLWIDTH DIGIT THREE}")
    assert await table.moves() == ["3"]


async def test_a_new_locale_is_stored_before_anyone_taps(room):
    room.env.backend.edit_guild(room.guild.id, {"preferred_locale": "de"})
    await room.env.settle()
    assert await room.rows("SELECT locale FROM servers") == [("de",)]
