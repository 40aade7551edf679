"""Settings, from the environment or a `.env` file."""

import io
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network
from pathlib import Path
from typing import Self
from urllib.parse import unquote, urlsplit

from dotenv import dotenv_values
from yarl import URL

from rules.decoding import decode

DEFAULT_DATABASE = "data/gamenight.db"
PORTAL = "https://discord.com/developers/applications"
HOW_TO_GET_A_TOKEN = f"get a token at {PORTAL} (Bot, Reset Token) and put DISCORD_TOKEN=... in .env"
_PREFIX = "GAMENIGHT_"
_NAMES = (
    "DATABASE",
    "API_URL",
    "GATEWAY_URL",
    "SHARD_COUNT",
    "SHARDS",
    "HTTP",
    "WEB",
    "WEB_URL",
    "WEB_PROXIES",
    "WEB_FRAMED_BY",
)
_MOST_SHARDS = 100_000
_DATABASE_FORMS = (
    "GAMENIGHT_DATABASE must be a file's path or postgresql://user:password@host:port/name,"
    " with any @ / ? # in the password written as %40 %2F %3F %23."
)


class SetupError(Exception):
    """Something that the operator must put right. The message is one line that says how."""


@dataclass(frozen=True)
class WebSettings:
    host: str
    port: int
    url: str
    """The address that members open, written as a browser writes an origin."""
    proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    """Those whose X-Forwarded-For is believed."""
    framed_by: str | None = None
    """The one origin that may show the page in a frame, as the demo does."""

    @property
    def is_secure(self) -> bool:
        return self.url.startswith("https:")


@dataclass(frozen=True)
class Settings:
    token: str | None = field(default=None, repr=False)
    database: str = field(default=DEFAULT_DATABASE, repr=False)
    api_url: str | None = None
    gateway_url: str | None = None
    shard_count: int = 1
    shards: tuple[int, ...] = (0,)
    http: tuple[str, int] | None = None
    """The host and port of /healthz and /metrics."""
    web: WebSettings | None = None
    """None while the page is off."""

    @classmethod
    def load(cls) -> Self:
        """The environment wins over `.env` in the current folder."""
        return cls.read(_dotenv(Path(".env")) | {k: v for k, v in os.environ.items() if v.strip()})

    @classmethod
    def read(cls, values: Mapping[str, str]) -> Self:
        values = {name: value.strip() for name, value in values.items() if value.strip()}
        _refuse_misspelt(values)
        shard_count = _shard_count(values)
        return cls(
            token=_token(values),
            database=_database(values.get("GAMENIGHT_DATABASE", DEFAULT_DATABASE)),
            api_url=_url(values, "GAMENIGHT_API_URL", "http", "/api/v10"),
            gateway_url=_url(values, "GAMENIGHT_GATEWAY_URL", "ws"),
            shard_count=shard_count,
            shards=_shards(values.get("GAMENIGHT_SHARDS"), shard_count),
            http=_address(values, "GAMENIGHT_HTTP"),
            web=_web(values),
        )

    @property
    def secrets(self) -> list[str]:
        """What no log may hold."""
        found = [self.token]
        if "://" in self.database:
            parts = urlsplit(self.database)
            written = [parts.password or "", *re.findall(r"password=([^&]*)", parts.query)]
            found += [*written, *map(unquote, written)]
        return [secret for secret in found if secret]

    def required_token(self) -> str:
        if self.token is None:
            raise SetupError(f"No Discord token is set: {HOW_TO_GET_A_TOKEN}")
        return self.token


def _refuse_misspelt(values: Mapping[str, str]) -> None:
    """Only near misses: Kubernetes, for one, sets names of its own with this prefix."""
    for name in values:
        rest = name.removeprefix(_PREFIX)
        if rest != name and rest not in _NAMES:
            for meant in get_close_matches(rest, _NAMES, n=1, cutoff=0.85):
                raise SetupError(f"There is no setting {name}: write {_PREFIX}{meant}.")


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


def _url(values: Mapping[str, str], name: str, scheme: str, ending: str = "") -> str | None:
    if name not in values:
        return None
    with suppress(ValueError):
        parts = urlsplit(url := values[name].rstrip("/"))
        has_address = parts.hostname and parts.port != 0
        if has_address and parts.scheme in (scheme, f"{scheme}s") and url.endswith(ending):
            return url
    raise SetupError(f"{name} must look like {scheme}://host:port{ending}")


def _database(location: str) -> str:
    scheme, is_url, rest = location.partition("://")
    if not is_url and not re.match(r"postgres(ql)?:|.*\bpassword=", location, re.IGNORECASE):
        return os.path.expanduser(location)
    with suppress(ValueError):
        parts = urlsplit(url := f"{scheme.lower()}://{rest}")
        # An @ after the host means that a / ? or # in the password has cut the URL short.
        is_cut = parts.fragment or "@" in parts.path + parts.query.partition("=")[0]
        has_address = parts.port != 0 and parts.netloc.count("@") <= 1
        if has_address and not is_cut and scheme.lower() in ("postgresql", "postgres"):
            return url
    raise SetupError(_DATABASE_FORMS)


def _shard_count(values: Mapping[str, str]) -> int:
    if "GAMENIGHT_SHARDS" in values and "GAMENIGHT_SHARD_COUNT" not in values:
        raise SetupError("GAMENIGHT_SHARDS needs GAMENIGHT_SHARD_COUNT, the number of all shards.")
    count = values.get("GAMENIGHT_SHARD_COUNT", "1")
    if not re.fullmatch(r"[0-9]{1,6}", count) or not 1 <= int(count) <= _MOST_SHARDS:
        raise SetupError(f"GAMENIGHT_SHARD_COUNT must be a number from 1 to {_MOST_SHARDS}.")
    return int(count)


def _shards(text: str | None, count: int) -> tuple[int, ...]:
    if text is None:
        return tuple(range(count))
    shards: set[int] = set()
    for part in text.split(","):
        found = re.fullmatch(r"([0-9]{1,6})(?:-([0-9]{1,6}))?", part.strip())
        span = range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)
        if not span or span[-1] >= count:
            raise SetupError(
                f"GAMENIGHT_SHARDS must list shards from 0 to {count - 1}, as in 0,1 or 0-3."
            )
        shards.update(span)
    return tuple(sorted(shards))


def _address(values: Mapping[str, str], name: str) -> tuple[str, int] | None:
    if (text := values.get(name)) is None:
        return None
    found = re.fullmatch(
        r"(?:\[([0-9a-fA-F:]+)\]|([\w-]{1,63}(?:\.[\w-]{1,63})*)):([0-9]{1,5})", text
    )
    if not found or not 0 < int(found[3]) < 1 << 16:
        raise SetupError(f"{name} must be host:port, as in 127.0.0.1:8080.")
    return found[1] or found[2], int(found[3])


def _web(values: Mapping[str, str]) -> WebSettings | None:
    if values.get("GAMENIGHT_WEB", "").lower() == "off":
        return None
    if (address := _address(values, "GAMENIGHT_WEB")) is None:
        if "GAMENIGHT_WEB_URL" in values:
            raise SetupError("GAMENIGHT_WEB_URL needs GAMENIGHT_WEB, the host:port to listen on.")
        return None
    if address == _address(values, "GAMENIGHT_HTTP"):
        raise SetupError("GAMENIGHT_WEB and GAMENIGHT_HTTP need a port each.")
    if "GAMENIGHT_WEB_URL" not in values and not is_loopback(address[0]):
        raise SetupError(
            "Set GAMENIGHT_WEB_URL to the address that members open, as in https://play.example.org."
        )
    url = values.get("GAMENIGHT_WEB_URL") or f"http://{values['GAMENIGHT_WEB']}"
    framer = values.get("GAMENIGHT_WEB_FRAMED_BY")
    return WebSettings(
        *address,
        _origin(url, "GAMENIGHT_WEB_URL"),
        _proxies(values.get("GAMENIGHT_WEB_PROXIES", "")),
        framer and _origin(framer, "GAMENIGHT_WEB_FRAMED_BY"),
    )


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host.lower() == "localhost"


def _origin(text: str, name: str) -> str:
    with suppress(ValueError):
        url = URL(text)
        is_bare = url.path_qs == "/" and not (url.fragment or url.user or url.password)
        is_named = re.fullmatch(r"[\w.:-]+", url.raw_host or "")
        if url.scheme in ("http", "https") and is_named and url.port and is_bare:
            return str(url.origin())
    raise SetupError(f"{name} must look like https://play.example.org, with no path.")


def _proxies(text: str) -> tuple[IPv4Network | IPv6Network, ...]:
    try:
        return tuple(ip_network(part, strict=False) for part in text.replace(",", " ").split())
    except ValueError:
        raise SetupError(
            "GAMENIGHT_WEB_PROXIES must list addresses or networks, as in 127.0.0.1,172.16.0.0/12."
        ) from None
