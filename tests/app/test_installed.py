import json
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.support import reading
from tests.support.process import ROOT, environment
from tests.support.repertoire import repertoire
from tests.support.wire import Wire


@pytest.fixture
def source(tmp_path):
    unwanted = shutil.ignore_patterns(".*", "build", "dist", "data", "*.so", "*.egg-info")
    return shutil.copytree(ROOT, tmp_path / "source", ignore=unwanted)


def python(folder, *arguments, **settings):
    done = subprocess.run(
        [sys.executable, *arguments], cwd=folder, env=environment(**settings), capture_output=True
    )
    assert done.returncode == 0, (done.stdout + done.stderr).decode()
    return done.stdout.decode()


def unpacked_wheel(source, **settings):
    python(source, "-m", "build", "--wheel", "--no-isolation", **settings)
    with zipfile.ZipFile(next(source.glob("dist/*.whl"))) as wheel:
        wheel.extractall(source.parent / "site")
    return source.parent / "site"


@pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")
async def test_a_wheel_is_compiled_plays_the_same_moves_and_finds_its_files(source, discord, bot):
    """One test, because compiling is slow."""
    site = unpacked_wheel(source)
    printed = python(site, "-m", "tests.support.repertoire")
    assert json.loads(printed) == {"compiled": True, "answers": repertoire()}

    bot.settings["PYTHONPATH"] = str(site)
    await bot.start()
    wire = Wire(discord, bot)
    board = await wire.start("tictactoe", level="easy")
    await wire.play_out(board)
    assert reading.is_over(board)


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


def test_an_editable_install_leaves_no_compiled_file_to_hide_an_edit(source):
    python(source, "-c", "from setuptools import build_meta; build_meta.build_editable('dist')")
    assert list(source.glob("dist/*.whl"))
    assert not list(source.rglob("*.so"))
