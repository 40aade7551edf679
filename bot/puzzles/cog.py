"""The daily puzzles, and more at a member's own level."""

from bot.match.cog import Feature


class Puzzles(Feature): ...
