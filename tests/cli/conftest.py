import subprocess

import pytest

from harness.process import command, environment


@pytest.fixture
def gamenight(tmp_path):
    """Runs the command with piped input, and gives all that it printed."""

    def run(*arguments, typed="", status=0, **settings):
        done = subprocess.run(
            [*command(), *arguments],
            input=typed.encode() if isinstance(typed, str) else typed,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=tmp_path,
            env=environment(**settings),
        )
        printed = done.stdout.decode()
        assert "Traceback" not in printed
        assert done.returncode == status, printed
        return printed

    return run
