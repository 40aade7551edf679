"""Settings, from the environment or a `.env` file."""

import io
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from dotenv import dotenv_values

from rules.decoding import decode

DEFAULT_DATABASE = "data/gamenight.db"
PORTAL = "https://discord.com/developers/applications"
HOW_TO_GET_A_TOKEN = f"get one at {PORTAL} (Bot, Reset Token) and put DISCORD_TOKEN=... in .env"


class SetupError(Exception):
    """Something that the operator must put right. The message is one line that says how."""


@dataclass(frozen=True)
class Settings:
    token: str | None = field(default=None, repr=False)
    database: str = field(default=DEFAULT_DATABASE, repr=False)
    api_url: str | None = None
    gateway_url: str | None = None

    @classmethod
    def load(cls) -> Self:
        """The environment wins over `.env` in the current folder."""
        return cls.read(_dotenv(Path(".env")) | {k: v for k, v in os.environ.items() if v.strip()})

    @classmethod
    def read(cls, values: Mapping[str, str]) -> Self:
        values = {name: value.strip() for name, value in values.items() if value.strip()}
        return cls(
            token=_token(values),
            database=os.path.expanduser(values.get("GAMENIGHT_DATABASE", DEFAULT_DATABASE)),
            api_url=_url(values, "GAMENIGHT_API_URL", ("http", "https"), "/api/v10"),
            gateway_url=_url(values, "GAMENIGHT_GATEWAY_URL", ("ws", "wss")),
        )

    def required_token(self) -> str:
        if self.token is None:
            raise SetupError(f"No Discord token is set: {HOW_TO_GET_A_TOKEN}")
        return self.token


def _text_of(path: Path, what: str) -> str:
    try:
        return decode(path.read_bytes())
    except OSError as error:
        raise SetupError(
            f"Cannot read {what} ({error.strerror}): check its path and owner."
        ) from None


def _dotenv(path: Path) -> dict[str, str]:
    if not path.is_file():
        return {}
    values = dotenv_values(stream=io.StringIO(_text_of(path, ".env")), interpolate=False)
    return {name.upper(): value for name, value in values.items() if value}


def _token(values: Mapping[str, str]) -> str | None:
    token = values.get("DISCORD_TOKEN")
    if token is None and "DISCORD_TOKEN_FILE" in values:
        token = _text_of(Path(values["DISCORD_TOKEN_FILE"]), "the file in DISCORD_TOKEN_FILE")
    if token is None:
        return None
    token = token.strip().strip("\"'").removeprefix("Bot ")
    if not re.fullmatch(r"[!-~]+", token):
        raise SetupError(f"The Discord token must be one word of plain text: {HOW_TO_GET_A_TOKEN}")
    return token


def _url(
    values: Mapping[str, str], name: str, schemes: tuple[str, str], ending: str = ""
) -> str | None:
    if name not in values:
        return None
    url = values[name].rstrip("/")
    try:
        parts = urlsplit(url)
        sound = parts.scheme in schemes and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound or not url.endswith(ending):
        raise SetupError(f"{name} must look like {schemes[0]}://host:port{ending}")
    return url
