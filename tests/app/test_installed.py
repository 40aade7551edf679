import json
import shutil
import subprocess
import sys
import zipfile

import pytest

from harness import reading
from harness.limits import text_of
from harness.process import ROOT, environment, until
from harness.wire import ADA, Wire
from tests.support.languages import write_catalogue


@pytest.fixture
def source(tmp_path):
    unwanted = shutil.ignore_patterns(".*", "build", "dist", "*.db*", "*.so", "*.egg-info")
    return shutil.copytree(ROOT, tmp_path / "source", ignore=unwanted)


def python(folder, *arguments, **settings):
    done = subprocess.run(
        [sys.executable, *arguments], cwd=folder, env=environment(**settings), capture_output=True
    )
    assert done.returncode == 0, (done.stdout + done.stderr).decode()
    return done.stdout.decode()


def unpacked_wheel(source, into=None, **settings):
    site = into or source.parent / "site"
    python(source, "-m", "build", "--wheel", "--no-isolation", **settings)
    with zipfile.ZipFile(next(source.glob("dist/*.whl"))) as wheel:
        wheel.extractall(site)
    return site


@pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")
async def test_a_wheel_is_compiled_plays_the_same_moves_and_finds_its_files(source, discord, bot):
    """One test, because compiling is slow."""
    # Optimising is most of the compiler's time.
    site = unpacked_wheel(source, CC="""sh -c 'cc "$@" -O0' cc""")
    compiled, plain = (
        json.loads(python(folder, "-m", "tests.support.repertoire")) for folder in (site, ROOT)
    )
    assert (compiled["compiled"], plain["compiled"]) == (True, False)
    assert compiled["answers"] == plain["answers"]

    bot.settings["PYTHONPATH"] = str(site)
    await bot.start()
    wire = Wire(discord, bot)
    board = await wire.start("tictactoe", level="easy")
    await wire.play_out(board)
    assert reading.is_over(board)
    assert reading.labels(await wire.slash(ADA, "puzzle", game="mancala"))


def test_without_a_compiler_the_wheel_is_plain_python_and_plays(source):
    site = unpacked_wheel(source, CC=str(source / "no-such-compiler"))
    script = (
        "import rules, rules.ai; print(rules.__file__, rules.ai.is_compiled(), "
        "rules.choose_move(rules.new_game('morris'), 'hard'))"
    )
    origin, compiled, _move = python(site, "-c", script).rsplit(maxsplit=2)
    assert origin.startswith(str(site))
    assert compiled == "False"
    assert not list(site.rglob("*.so"))

    [installed] = site.glob("gamenight-*.dist-info")
    release = installed.stem.removeprefix("gamenight-")
    assert python(site, "-m", "bot", "--version") == f"gamenight {release}\n"
    assert f"\n## {release}\n" in (ROOT / "CHANGELOG.md").read_text()


async def test_a_game_from_another_package_is_rated_translated_and_has_events(source, discord, bot):
    write_catalogue(source / "bot" / "locales" / "de.po", {"Watch two AIs play.": "Zuschauen."})
    site = unpacked_wheel(source, CC=str(source / "no-such-compiler"))
    unpacked_wheel(source / "examples" / "chomp", into=site)
    assert not [path for path in site.glob("[br]*/**/*.py") if "chomp" in path.read_text()]
    bot.settings["PYTHONPATH"] = str(site)
    await bot.start()
    german = {c["name"]: c.get("description_localizations", {}).get("de") for c in discord.commands}
    assert (german["watch"], german["chomp"][:11]) == ("Zuschauen.", "Iss die Sch")
    wire = Wire(discord, bot)
    lesson = await wire.slash(ADA, "learn", game="chomp")
    await wire.press(ADA, lesson, "b1")
    assert "Whoever is left the bad square loses." in text_of(lesson)
    board = await wire.start("chomp")
    await wire.press(ADA, board, "Picture")
    await until(lambda: discord.files_of(board))
    await wire.play_out(board)
    assert "Rating" in text_of(board)
    assert "Chomp" in text_of(await wire.slash(ADA, "leaderboard"))

    table = await wire.slash(ADA, "tournament create", game="chomp")
    await wire.press(ADA, table, "Join")
    picker = (await wire.press(ADA, table, "Add AI")).original
    for label in ("Easy AI", "Medium AI"):
        await wire.press(ADA, picker, label)
    await wire.press(ADA, table, "Start")
    for _ in range(2):
        await wire.play_out((await until(lambda: [*filter(reading.on_turn, discord.public())]))[0])
    await until(lambda: "🏆" in text_of(table))


def test_an_editable_install_leaves_no_compiled_file_to_hide_an_edit(source):
    python(source, "-c", "from setuptools import build_meta; build_meta.build_editable('dist')")
    assert list(source.glob("dist/*.whl"))
    assert not list(source.rglob("*.so"))
