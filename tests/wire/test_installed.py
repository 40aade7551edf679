import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.support import reading
from tests.support.process import ROOT
from tests.support.wire import Wire


@pytest.fixture
def unpacked_wheel(tmp_path):
    source = tmp_path / "source"
    unwanted = shutil.ignore_patterns(".*", "build", "dist", "data", "*.so", "*.egg-info")
    shutil.copytree(ROOT, source, ignore=unwanted)
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", str(source)]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(source.glob("dist/*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    return tmp_path / "site"


async def test_23_from_a_wheel_in_another_folder_it_finds_its_files(unpacked_wheel, discord, bot):
    bot.settings["PYTHONPATH"] = str(unpacked_wheel)
    await bot.start()
    wire = Wire(discord, bot)
    board = await wire.start("tictactoe", level="easy")
    await wire.play_out(board)
    assert reading.is_over(board)
