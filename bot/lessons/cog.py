"""A few steps on a real board that teach each game."""

from bot.match.cog import Feature


class Lessons(Feature): ...
