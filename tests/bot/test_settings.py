import logging

import pytest

from bot.cli.logs import Redacting
from bot.settings import Settings, SetupError

DOTENV = "DISCORD_TOKEN=a.b.c\nGAMENIGHT_DATABASE=x.db\n"


@pytest.fixture(autouse=True)
def clean_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "DISCORD_TOKEN_FILE", "GAMENIGHT_DATABASE"):
        monkeypatch.delenv(name, raising=False)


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
        ("GAMENIGHT_API_URL", "http://127.0.0.1:1", "/api/v10"),
        ("GAMENIGHT_GATEWAY_URL", "http://127.0.0.1:1", "ws://"),
    ],
)
def test_a_bad_setting_names_its_cause(name, value, cause):
    with pytest.raises(SetupError, match=cause):
        Settings.read({name: value})


def test_no_token_reaches_a_log():
    record = logging.makeLogRecord({"msg": "a.b.c failed at /webhooks/12/aW50-ZXJh/messages"})
    assert Redacting(["a.b.c"]).format(record).endswith("*** failed at /webhooks/12/***/messages")
    assert "a.b.c" not in repr(Settings(token="a.b.c"))
