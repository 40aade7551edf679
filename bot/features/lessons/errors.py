"""Why a tap on a lesson is refused."""

from bot.ui.refusal import Refusal


class LessonChanged(Refusal):
    """The button is from a version of the lesson that had other steps."""
