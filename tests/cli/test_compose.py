"""What Compose makes of compose.yaml. `config` needs no Docker engine."""

import json
import os
import re
import shutil
import subprocess
from ipaddress import ip_address

import pytest

from bot.settings import Settings, SetupError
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
    assert Settings.read(services["bot"]["environment"]) == Settings(token="a.b.c")
    assert not services["bot"].get("ports")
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


@pytest.mark.parametrize(
    ("lines", "bots"), [([], {"bot"}), ([PASSWORD, PROFILE], {"shard-0", "shard-1"})]
)
def test_one_line_puts_caddy_in_front_of_every_process(config, lines, bots):
    services = started(config([*lines, "WEB_DOMAIN=play.example.org"], []))
    assert services.keys() - {"postgres"} == {"caddy", *bots}
    assert [name for name, service in services.items() if service.get("ports")] == ["caddy"]
    caddy = services["caddy"]["environment"]
    for bot in map(services.get, bots):
        web = Settings.read(bot["environment"]).web
        [alias] = bot["networks"]["default"]["aliases"]
        assert caddy == {"WEB_DOMAIN": "play.example.org", "WEB_UPSTREAM": f"{alias}:{web.port}"}
        assert web.url == "https://play.example.org"
        assert any(ip_address("172.18.0.2") in network for network in web.proxies)


@pytest.mark.parametrize("domain", ["https://play.example.org", "play.example.org/", "a.org:8443"])
def test_a_domain_that_is_more_than_a_name_is_refused(config, domain):
    services = started(config([f"WEB_DOMAIN={domain}"], []))
    with pytest.raises(SetupError, match=r"must look like https://play\.example\.org"):
        Settings.read(services["bot"]["environment"])
