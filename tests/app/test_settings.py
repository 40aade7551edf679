import logging
import os

import pytest

from bot.cli.logs import Redacting
from bot.settings import Settings, SetupError

DOTENV = "DISCORD_TOKEN=a.b.c\nGAMENIGHT_DATABASE=x.db\n"


@pytest.fixture(autouse=True)
def clean_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith(("DISCORD_", "GAMENIGHT_"))]:
        monkeypatch.delenv(name)


@pytest.mark.parametrize(
    "data",
    [
        DOTENV.encode(),
        DOTENV.encode("utf-8-sig"),
        DOTENV.encode("utf-16"),
        DOTENV.lower().encode(),
        DOTENV.replace("\n", "\r\n\r\n").encode(),
        DOTENV.replace("=", " = ").encode(),
        DOTENV.replace("a.b.c", '"Bot a.b.c"').encode(),
    ],
)
def test_a_dotenv_file_reads_the_same_however_it_was_saved(tmp_path, data):
    (tmp_path / ".env").write_bytes(data)
    assert Settings.load() == Settings(token="a.b.c", database="x.db")


def test_the_environment_wins_over_the_file(tmp_path, monkeypatch):
    (tmp_path / ".env").write_text(DOTENV)
    monkeypatch.setenv("DISCORD_TOKEN", "d.e.f")
    assert Settings.load().token == "d.e.f"


def test_the_token_can_come_from_a_file(tmp_path):
    (tmp_path / "token").write_bytes("a.b.c\r\n".encode("utf-8-sig"))
    assert Settings.read({"DISCORD_TOKEN_FILE": "token"}).token == "a.b.c"


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("DISCORD_TOKEN_FILE", "missing", "No such file"),
        ("DISCORD_TOKEN", "two words", "one word"),
        ("GAMENIGHT_DATABSE", "x.db", "write GAMENIGHT_DATABASE"),
        ("GAMENIGHT_API_URL", "http://127.0.0.1:1", "/api/v10"),
        ("GAMENIGHT_GATEWAY_URL", "http://127.0.0.1:1", "ws://"),
        ("GAMENIGHT_GATEWAY_URL", "ws://127.0.0.1:port", "ws://"),
        ("GAMENIGHT_GATEWAY_URL", "ws://", "ws://"),
        ("GAMENIGHT_SHARD_COUNT", "0", "from 1"),
        ("GAMENIGHT_SHARD_COUNT", "two", "from 1"),
        ("GAMENIGHT_SHARDS", "0", "needs GAMENIGHT_SHARD_COUNT"),
        ("GAMENIGHT_HTTP", "8080", "host:port"),
        ("GAMENIGHT_HTTP", "localhost:99999", "host:port"),
    ],
)
def test_a_bad_setting_names_its_cause(name, value, cause):
    with pytest.raises(SetupError, match=cause):
        Settings.read({name: value})


def test_a_mangled_token_is_refused_without_being_quoted():
    with pytest.raises(SetupError, match="one word") as refusal:
        Settings.read({"DISCORD_TOKEN": "hunter2 and more"})
    assert "hunter2" not in str(refusal.value)


def test_proxies_may_be_secure_and_end_in_a_slash():
    settings = Settings.read(
        {"GAMENIGHT_API_URL": "https://proxy/api/v10/", "GAMENIGHT_GATEWAY_URL": "wss://proxy:81/"}
    )
    assert (settings.api_url, settings.gateway_url) == ("https://proxy/api/v10", "wss://proxy:81")


def test_no_token_reaches_a_log():
    record = logging.makeLogRecord({"msg": "a.b.c failed at /webhooks/12/aW50-ZXJh/messages"})
    assert Redacting(["a.b.c"]).format(record).endswith("*** failed at /webhooks/12/***/messages")
    assert "a.b.c" not in repr(Settings(token="a.b.c"))


@pytest.mark.parametrize(
    ("count", "listed", "shards"),
    [("", "", (0,)), ("3", "", (0, 1, 2)), ("4", "1, 0", (0, 1)), ("8", "7,2-4,3", (2, 3, 4, 7))],
)
def test_a_process_takes_the_listed_shards_or_else_all(count, listed, shards):
    settings = Settings.read({"GAMENIGHT_SHARD_COUNT": count, "GAMENIGHT_SHARDS": listed})
    assert (settings.shard_count, settings.shards) == (int(count or 1), shards)


@pytest.mark.parametrize("listed", ["4", "2-1", "0-4", "-1", "one", "0,,1", "0;1"])
def test_shards_that_do_not_exist_are_refused(listed):
    with pytest.raises(SetupError, match="from 0 to 3"):
        Settings.read({"GAMENIGHT_SHARD_COUNT": "4", "GAMENIGHT_SHARDS": listed})


def test_the_http_address_may_be_ipv6():
    assert Settings.read({"GAMENIGHT_HTTP": "[::1]:80"}).http == ("::1", 80)


@pytest.mark.parametrize(
    "location",
    [
        "mysql://ada:hunter2@db/games",
        "postgresql://ada:hunter2/x@db/games",
        "postgresql://ada:12/hunter2@db/games",
        "postgresql://ada:12#hunter2@db/games",
        "postgresql://ada:12?hunter2@db/games",
        "postgresql://ada:x@hunter2@db/games",
        "postgresql:/ada:hunter2@db/games",
        "postgresql://ada:hunter2@db:0/games",
        "host=db password=hunter2",
    ],
)
def test_a_mangled_database_url_is_refused_without_being_quoted(location):
    with pytest.raises(SetupError, match="GAMENIGHT_DATABASE must be") as refusal:
        Settings.read({"GAMENIGHT_DATABASE": location})
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    "url", ["postgresql://ada:hunter%402@db/games", "POSTGRES://db/games?password=hunter%402"]
)
def test_no_database_password_reaches_a_log(url):
    settings = Settings.read({"GAMENIGHT_DATABASE": url})
    record = logging.makeLogRecord({"msg": f"{url} refused hunter@2"})
    assert "hunter" not in Redacting(settings.secrets).format(record) + repr(settings)
