"""Units of time, in seconds."""

from rules.phrases import counted

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def span(seconds: int) -> str:
    if seconds % DAY == 0:
        return counted("{count} day", "{count} days", seconds // DAY)
    if seconds % HOUR == 0:
        return counted("{count} hour", "{count} hours", seconds // HOUR)
    if seconds % MINUTE == 0:
        return counted("{count} minute", "{count} minutes", seconds // MINUTE)
    return counted("{count} second", "{count} seconds", seconds)
