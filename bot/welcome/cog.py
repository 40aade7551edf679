"""The ways in for a newcomer."""

from bot.match.cog import Feature


class Welcome(Feature): ...
