"""How a member's Discord locale writes dates and times, which settles some doubts."""

from bot.features.tournaments.times.grammar import Figures
from bot.features.tournaments.times.vocabulary import languages


class Habits:
    def __init__(self, locale: str) -> None:
        from babel import Locale, UnknownLocaleError  # Only a host who types a start needs it.

        try:
            known = Locale.parse(locale, sep="-")
        except (ValueError, UnknownLocaleError):
            known = Locale("en", "US")
        pattern = known.date_formats["short"].pattern
        self.language = known.language if known.language in languages() else "en"
        self.first_weekday = known.first_week_day
        self.year_comes_first = pattern.startswith("y")
        self._month_comes_first = pattern.index("M") < pattern.index("d")
        self.writes_h: bool = languages()[self.language].get("writes_h", False)
        """Whether 20h is the usual way to write a time of day."""
        self.latest_hour: int = languages()[self.language].get("latest_hour", 24)
        """In Japan, 25 o'clock is one in the next morning."""
        # Britain and China print 21:00, but say nine.
        self.counts_to_twelve = bool(locale) and (
            "h" in known.time_formats["short"].pattern or known.language in ("en", "zh")
        )

    def month_first(self, figures: Figures, zone: str) -> set[bool]:
        """Both answers, where it is in doubt.

        People everywhere leave Discord in American English, so that alone proves nothing.
        """
        from babel.core import get_global

        if self.year_comes_first:
            return {True, False} if figures.year else {True}
        in_the_us = get_global("zone_territories").get(zone) == "US"
        return {in_the_us, self._month_comes_first and figures.separator != "."}
