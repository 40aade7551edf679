"""Why a game cannot be saved or loaded."""

from bot.ui.refusal import Refusal


class FileRefusal(Refusal): ...


class NothingPlayed(FileRefusal): ...


class StillSecret(FileRefusal): ...


class TooLarge(FileRefusal): ...


class NotFetched(FileRefusal): ...


class BadFile(FileRefusal):
    cause: str
