"""Why a start time is not taken, and the words for it."""

from bot.ui.refusal import Refusal, wording
from bot.ui.words import _, ngettext, plain
from bot.ui.zones import zone_label

FURTHEST_DAYS = 90


class TimeRefusal(Refusal): ...


class UnreadableTime(TimeRefusal): ...


class TimeOutOfRange(TimeRefusal): ...


class TimeHasPassed(TimeRefusal):
    zone: str


class NoSuchDate(TimeRefusal): ...


class WrongWeekday(TimeRefusal):
    date: str


class ClocksChange(TimeRefusal):
    zone: str


class WhichZone(TimeRefusal): ...


class WhichDay(TimeRefusal):
    first: str
    second: str


class WhichHalfOfTheDay(TimeRefusal):
    time: str


class WhichNight(TimeRefusal): ...


class TimeOrDelay(TimeRefusal): ...


@wording.register
def _refused(refusal: TimeRefusal) -> str:
    match refusal:
        case UnreadableTime():
            # Translators: use examples in your language from tests' phrasings.txt, which are read.
            return _(
                "I can't read that as one day and time. Try `friday 20:00`, `tomorrow 8pm`, "
                "`31 dec 18:30` or `in 30m`."
            )
        case TimeOutOfRange():
            return ngettext(
                "Choose a time within the next {count} day.",
                "Choose a time within the next {count} days.",
                FURTHEST_DAYS,
            )
        case TimeHasPassed(zone):
            return _("That time has passed in {zone}.", zone=plain(zone_label(zone)))
        case NoSuchDate():
            return _("The calendar has no such date. Check the day and the month.")
        case WrongWeekday(date):
            return _("`{date}` is another day of the week. Give just one of the two.", date=date)
        case ClocksChange(zone):
            return _(
                "The clocks change then in {zone}, so that time comes twice or not at all. "
                "Choose another, or give it in UTC.",
                zone=plain(zone_label(zone)),
            )
        case WhichZone():
            return _(
                "In which time zone? Add it to the time, as in `20:00 Berlin` or `8pm ET`, "
                "or ask a manager to set this server's with `/settings timezone:`."
            )
        case WhichDay(first, second):
            # Translators: both are dates to type, such as 2030-12-31.
            return _(
                "Which day do you mean? Write `{first}` or `{second}`, and then the time.",
                first=first,
                second=second,
            )
        case WhichHalfOfTheDay(time):
            # Translators: both are times to type, such as 8:00am.
            return _(
                "Before or after noon? Write `{first}` or `{second}`.",
                first=f"{time}am",
                second=f"{time}pm",
            )
        case WhichNight():
            return _(
                "Is that the night before that day, or the night after it? "
                "Give the date that it will be by then, with a time such as `00:00` or `01:30`."
            )
        case TimeOrDelay():
            return _("Is that a time of day or a delay? Write it like `14:00`, or like `in 2h`.")
    raise NotImplementedError(f"{refusal!r} has no wording")
