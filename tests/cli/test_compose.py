"""What Compose makes of compose.yaml. `config` needs no Docker engine."""

import json
import os
import re
import shutil
import subprocess

import pytest

from harness.process import ROOT

PASSWORD = "POSTGRES_PASSWORD=hunter2"
PROFILE = "COMPOSE_PROFILES=sharded"


@pytest.fixture(scope="module")
def compose():
    for command in (["docker-compose"], ["docker", "compose"]):
        if shutil.which(command[0]):
            asked = subprocess.run([*command, "version", "--short"], capture_output=True)
            if asked.returncode == 0 and not asked.stdout.startswith(b"1."):
                return command
    pytest.skip("Compose 2 or later is not installed")


@pytest.fixture
def config(compose, tmp_path):
    for file in ROOT.glob("compose*.yaml"):
        shutil.copy(file, tmp_path)

    def run(lines, flags):
        (tmp_path / ".env").write_text("\n".join(["DISCORD_TOKEN=a.b.c", *lines]))
        return subprocess.run(
            [*compose, *flags, "config", "--format", "json"],
            cwd=tmp_path,
            env={name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ},
            capture_output=True,
            text=True,
        )

    return run


def started(result):
    assert result.returncode == 0, result.stderr
    services = json.loads(result.stdout)["services"]
    return {name: s for name, s in services.items() if s.get("deploy", {}).get("replicas", 1)}


def test_a_token_alone_starts_the_sqlite_bot_with_no_profile_outside_the_spec(config):
    services = started(config([], []))
    assert list(services) == ["bot"]
    assert services["bot"]["environment"] == {"DISCORD_TOKEN": "a.b.c"}
    for profile in services["bot"].get("profiles", []):
        assert re.fullmatch(r"[a-zA-Z0-9][a-zA-Z0-9_.-]+", profile)


@pytest.mark.parametrize(
    ("lines", "flags"),
    [
        ([PASSWORD, PROFILE], []),
        ([PASSWORD], ["--profile", "sharded"]),
        ([PASSWORD], ["--profile", "*"]),
    ],
)
def test_the_shards_start_with_the_password_and_without_the_sqlite_bot(config, lines, flags):
    services = started(config(lines, flags))
    assert set(services) == {"postgres", "shard-0", "shard-1"}
    assert services.pop("postgres")["environment"]["POSTGRES_PASSWORD"] == "hunter2"
    assert {shard["environment"]["PGPASSWORD"] for shard in services.values()} == {"hunter2"}


@pytest.mark.parametrize(
    ("lines", "flags"),
    [([PROFILE], []), ([PROFILE, "POSTGRES_PASSWORD="], []), ([], ["--profile", "sharded"])],
)
def test_the_shards_are_refused_without_a_password(config, lines, flags):
    result = config(lines, flags)
    assert result.returncode != 0
    assert "put-POSTGRES_PASSWORD-in-.env" in result.stderr
