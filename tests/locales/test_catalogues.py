"""Catalogues as files: the shipped ones, faulty ones, and the command that keeps them."""

import logging
import re

import pytest

from bot.locales.__main__ import main
from bot.locales.checking import complaints
from bot.ui.catalogue import entries_in, forms_of, placeholders_in
from bot.ui.catalogues import Catalogues
from bot.ui.words import _, listed, ngettext, number, pgettext, say, speaking, together
from rules import InputError, new_game, read_record
from tests.locales.fitting import SHIPPED
from tests.rules.outside import EXAMPLE
from tests.support.languages import source, write_catalogue

GAMES = "{count} game", "{count} games"


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_shipped_catalogue_is_whole_and_says_how_it_was_made(path):
    assert complaints(path, source()) == []
    assert "model-made" in entries_in(path).header_comment


def test_the_examples_catalogue_is_whole(capsys):
    assert main(["--check", "--package", str(EXAMPLE / "gamenight_chomp")]) == 0
    assert capsys.readouterr().out == "de.po: all 12 strings are in order\n"


def test_each_placeholder_has_a_note():
    assert len(source()) > 1000
    assert [
        (name, message.id)
        for message in source()
        for name in placeholders_in(*forms_of(message.id))
        if not any(note.startswith(f"{{{name}}}: ") for note in message.auto_comments)
    ] == []


@pytest.mark.parametrize(
    ("locale", "code"),
    [("de", "de"), ("es-419", "es"), ("pt-BR", "pt_BR"), ("pt-PT", "pt_PT"), ("pt", "pt_BR")]
    + [(locale, "zh_CN") for locale in ("zh-CN", "zh", "zh-SG", "zh-Hans", "zh-Hans-HK")]
    + [(locale, "zh_TW") for locale in ("zh-TW", "zh-tw", "zh_TW.UTF-8", "zh_HK", "zh-MO")]
    + [(locale, "zh_TW") for locale in ("zh-Hant", "zh-Hant-CN")]
    + [(locale, "en") for locale in ("en-GB", "ko", "", "../de")],
)
def test_related_locales_share_a_catalogue_and_others_get_english(tmp_path, locale, code):
    for name in ("de", "es", "pt_BR", "pt_PT", "zh_CN", "zh_TW"):
        (tmp_path / f"{name}.po").touch()
    assert Catalogues(tmp_path).code_for(locale) == code


def test_the_two_chinese_catalogues_are_named_by_their_scripts():
    names = Catalogues().names()
    assert (names["zh_CN"], names["zh_TW"]) == ("简体中文", "繁體中文")


def test_traditional_chinese_has_no_simplified_characters_and_no_mainland_terms():
    entries = entries_in(Catalogues().files("zh_TW")[0])
    text = "".join(form for message in entries for form in forms_of(message.string))
    han = set(re.findall(r"[\u4e00-\u9fff]", text))
    assert len(han) > 500
    assert {letter for letter in han if not letter.encode("big5", "ignore")} == set()
    assert re.findall("服務器|子區|身份|消息|設置|鏈接|用戶|默認|許可權|屏蔽|[“”]", text) == []


def speaking_from(path):
    return speaking(Catalogues(path.parent).read(path.stem))


def test_plurals_lists_numbers_and_meanings_are_the_languages_own(tmp_path):
    words = {
        GAMES: ("{count} игра", "{count} игры", "{count} игр"),
        "clock\x04none": "нет",
        "there is no game {name}; the games are {games}": "{name}? {games}",
    }
    with speaking_from(write_catalogue(tmp_path / "ru.po", words)):
        counts = [ngettext(*GAMES, count) for count in (21, 3, 5000)]
        assert counts == ["21 игра", "3 игры", "5\xa0000 игр"]
        assert (listed("abc"), together("ab"), number(2.5)) == ("a, b и c", "a и b", "2,5")
        assert (pgettext("clock", "none"), pgettext("role", "none")) == ("нет", "none")
        with pytest.raises(InputError, match="morris, dots") as unknown:
            new_game("go")
        assert say(unknown.value.words).endswith("hunt и connectfour")
        with pytest.raises(InputError, match="up to 50,000 lines") as long:
            read_record("Game: mancala" + "\n#" * 50_000)
        assert "up to 50\xa0000 lines" in say(long.value.words)
    assert [together(names) for names in ("a", "ab", "abc")] == ["a", "a and b", "a, b and c"]


@pytest.mark.parametrize("text", ["", " ", "Zug", "{zug}", "{move", "{move.__class__}", "{move:d}"])
def test_a_missing_or_faulty_string_stays_english_and_the_rest_is_used(tmp_path, text):
    words = {"Try {move}.": text, "Join": "参加", GAMES: ("",)}
    with speaking_from(write_catalogue(tmp_path / "ja.po", words)):
        said = _("Try {move}.", move=3), _("Join"), _("Resign"), ngettext(*GAMES, 2)
    assert said == ("Try 3.", "参加", "Resign", "2 games")


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("utf-8", "CHARSET").encode(),
    ],
    ids=["bom", "crlf", "cr", "no charset"],
)
def test_a_catalogue_reads_the_same_however_an_editor_saves_it(tmp_path, saved):
    path = write_catalogue(tmp_path / "de.po", {"Morris": "Mühle"})
    path.write_bytes(saved(path.read_text("utf-8")))
    with speaking_from(path):
        assert _("Morris") == "Mühle"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ('msgid "Morris"\nmsgstr "Mühle"'.encode("cp1252"), "line 2 is not UTF-8"),
        ('msgid "Morris"\nmsgstr "Mühle"'.encode("utf-16"), "line 1 is not UTF-8"),
        ('msgid "Morris"\nMühle'.encode(), "line 2 is not gettext"),
        ('msgid "Morris"\nmsgstr “Mühle”'.encode(), "line 2 is not gettext"),
        ('msgid "Morris"\nmsgstr "Mühle'.encode(), "line 2 is not gettext"),
        (b'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=n !;\\n"', "plural"),
    ],
)
def test_a_file_that_cannot_be_read_is_left_out_with_its_cause(tmp_path, caplog, data, cause):
    (path := tmp_path / "de.po").write_bytes(data)
    with caplog.at_level(logging.WARNING), speaking_from(path):
        assert _("Morris") == "Morris"
    assert cause in caplog.text
    assert cause in complaints(path, source())[0]


def test_a_stray_copy_is_no_language(tmp_path):
    for name in ("de.po", "de (1).po", "._de.po"):
        (tmp_path / name).touch()
    assert Catalogues(tmp_path).names() == {"en": "English", "de": "Deutsch"}


def test_the_command_starts_checks_and_updates_a_catalogue(tmp_path, capsys):
    def run(*arguments):
        return main(["--package", str(tmp_path), *arguments]), capsys.readouterr().err.splitlines()

    (tmp_path / "game.py").write_text(
        '# Translators: a verb.\nbutton(_("Go"))\n_("Use `/play`, **{player}**.")\n'
        'counted("{count} pit", "{count} pits", 2)\n_("Late")\n_("{move}!")'
    )
    path = tmp_path / "locales" / "ru.po"
    assert run("ru") == (0, [])
    for part in ("model-made", "native speakers", "nplurals=3", "#. a verb.", "#. {player}: a"):
        assert part in path.read_text()
    words = {
        "Go": "я" * 81,
        "Use `/play`, **{player}**.": "`/играть`, **{player}.",
        ("{count} pit", "{count} pits"): ("лунка", "{count} лунки", "{count} лунок"),
        "{move}!": "{ход}!",
        "Gone": "Нет",
    }
    write_catalogue(path, words)
    assert run("--check") == (
        1,
        [
            "ru.po: '{count} pit': it lacks {count}",
            "ru.po: 'Late': it is not translated",
            "ru.po: '{move}!': it has {ход}, which the English has not",
            "ru.po: 'Go': it has 81 characters, and 80 fit",
            "ru.po: 'Use `/play`, **{player}**.': it lacks the command /play",
            "ru.po: 'Use `/play`, **{player}**.': a ** or a ` is not closed",
        ],
    )
    assert run() == (0, [])
    updated = entries_in(path)
    assert (updated["Go"].string, "Late" in updated, "Gone" in updated) == ("я" * 81, True, False)
