"""Climbing the AI's eight rungs."""

from bot.match.cog import Feature


class Ladder(Feature): ...
