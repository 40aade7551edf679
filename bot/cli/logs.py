"""Logging, with the secrets taken out."""

import logging
import re

import discord

from bot.settings import Settings

# The path of an interaction route holds a token that can post as the bot for 15 minutes.
_ROUTE_TOKEN = re.compile(r"(/(?:webhooks|interactions)/[0-9]+/)[\w.-]+")


def without_secrets(text: str, secrets: list[str]) -> str:
    for secret in secrets:
        text = text.replace(secret, "***")
    return _ROUTE_TOKEN.sub(r"\1***", text)


def _cause_only(record: logging.LogRecord) -> bool:
    """A gateway that cannot be reached is weather, and needs no traceback."""
    if record.exc_info:
        record.msg, record.args = f"{record.getMessage()} ({record.exc_info[1]!r})", None
        record.exc_info = None
    return True


class Redacting(logging.Formatter):
    """Works on the finished line, so that it also covers libraries and tracebacks."""

    def __init__(self, secrets: list[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        return without_secrets(super().format(record), self._secrets)


def start_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(settings.secrets))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    logging.getLogger("discord.client").setLevel(logging.WARNING)
    logging.getLogger("discord.shard").addFilter(_cause_only)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
