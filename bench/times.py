"""Reads a table of typed start times with the bot's reader, beside dateparser.

Each runs in a fresh process, so that its time and memory include what it loads.
"""

import argparse
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from datetime import datetime, timedelta
from multiprocessing import get_context
from pathlib import Path
from zoneinfo import ZoneInfo

import psutil

from bot.features.tournaments.times.refusals import FURTHEST_DAYS
from bot.features.tournaments.when import read_start
from bot.ui.refusal import Refusal

ZONE = ZoneInfo("Europe/Berlin")
NOW = datetime(2026, 12, 30, 12, tzinfo=ZONE)
DATEPARSERS_CODES = {"en-GB": "en-GB", "zh-TW": "zh-Hant"}


def ours(typed, locale):
    try:
        moment = read_start(typed, NOW.timestamp(), ZONE.key, locale).moment
    except Refusal:
        return None
    return datetime.fromtimestamp(moment, ZONE)


def with_dateparser(typed, locale):
    """In the member's language, or else in English, and within the same 90 days."""
    import dateparser

    settings = {
        "RELATIVE_BASE": NOW.replace(tzinfo=None),
        "TIMEZONE": ZONE.key,
        "RETURN_AS_TIMEZONE_AWARE": True,
        "PREFER_DATES_FROM": "future",
    }
    for code in (DATEPARSERS_CODES.get(locale, locale.partition("-")[0]), "en"):
        if found := dateparser.parse(typed, locales=[code], settings=settings):
            return found if NOW < found <= NOW + timedelta(FURTHEST_DAYS) else None
    return None


def rows(table):
    for line in table.read_text("utf-8").splitlines():
        if line.startswith("["):
            locale = line.strip("[]")
        elif line and not line.startswith("#"):
            label, _, ways = line.partition(" = ")
            yield from ((way, locale, label) for way in ways.split(" | "))


def verdict(found, label):
    if not label[0].isdigit():
        return "unclear, guessed" if found else "unclear, refused"
    if not found:
        return "clear, refused"
    return "clear, right" if f"{found.astimezone(ZONE):%m-%d %H:%M}" == label else "clear, misread"


def trial(read, table):
    process, verdicts, costs = psutil.Process(), Counter(), []
    memory, began = process.memory_info().rss, time.process_time()
    for typed, locale, label in rows(table):
        verdicts[verdict(read(typed, locale), label)] += 1
        grown = (process.memory_info().rss - memory) / 1e6
        costs.append(f"{(time.process_time() - began) * 1000:.0f} ms and {grown:.0f} MB")
    return f"{dict(sorted(verdicts.items()))}\n  the first: {costs[0]}; all: {costs[-1]}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path, help="such as tests/features/tournaments/phrasings.txt")
    table = parser.parse_args().table
    for reader in (ours, with_dateparser):
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            print(f"{reader.__name__}: {fresh.submit(trial, reader, table).result()}")
