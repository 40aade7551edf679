"""Why a start time is not taken, and the words for it."""

from bot.ui.refusal import Refusal, wording
from bot.ui.words import _, ngettext, plain

FURTHEST_DAYS = 90


class TimeRefusal(Refusal): ...


class UnreadableTime(TimeRefusal): ...


class TimeOutOfRange(TimeRefusal):
    zone: str


class WhichZone(TimeRefusal): ...


@wording.register
def _refused(refusal: TimeRefusal) -> str:
    match refusal:
        case UnreadableTime():
            # Translators: only English times are read, so keep the examples.
            return _(
                "I can't read that time. Try `friday 20:00`, `tomorrow 8pm`, `31 dec 18:30` "
                "or `in 30m`."
            )
        case TimeOutOfRange(zone):
            return ngettext(
                "Choose a time within the next {count} day. This server's time zone is {zone}.",
                "Choose a time within the next {count} days. This server's time zone is {zone}.",
                FURTHEST_DAYS,
                zone=plain(zone),
            )
        case WhichZone():
            return _(
                "In which time zone? Add it to the time, as in `20:00 Berlin` or `8pm ET`, "
                "or ask a manager to set this server's `timezone`."
            )
    raise NotImplementedError(f"{refusal!r} has no wording")
