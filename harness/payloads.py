"""The loopback Discord's JSON objects and constants."""

from bot.demo.loopback.payloads import *  # noqa: F403
