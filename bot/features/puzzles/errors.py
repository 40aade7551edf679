"""Why a member cannot do something with a puzzle. `screens.refusals` has the words."""

from bot.ui.refusal import Refusal


class PuzzleRefusal(Refusal): ...


class Closed(PuzzleRefusal):
    """Its time is up, or it has been erased, or it is someone else's."""


class AlreadyPlayed(PuzzleRefusal):
    """They had a go at it before they were forgotten."""


class AllSwitchedOff(PuzzleRefusal): ...


class AlreadyShared(PuzzleRefusal): ...
