"""Whether what was said in a pseudo-language would fit in a real one, without playing it again."""

import re
from functools import cache
from itertools import combinations, product
from unicodedata import east_asian_width

from bot.locales.template import OUR_PACKAGES
from bot.ui.catalogue import entries_in, forms_of
from harness.limits import PHONE_COLUMNS
from tests.support.languages import in_english, strings_in

SHIPPED = sorted((OUR_PACKAGES[0] / "locales").glob("*.po"))
_entries = cache(entries_in)


def _columns(text):
    return sum(1 + (east_asian_width(letter) in "WF") for letter in text)


def too_long(said, catalogues=SHIPPED):
    """Each string counts with its longest plural form."""
    texts = {(text, limit, len) for text, limit, *_ in said}
    blocks = {block for text, *_ in said for block in re.findall(r"(?s)```\n(.*?)\n```", text)}
    texts |= {(line, PHONE_COLUMNS, _columns) for block in blocks for line in block.splitlines()}
    faults = set()
    for text, limit, measure in texts:
        strings = strings_in(text)
        for path in catalogues if strings else ():
            growth = sorted((_growth(_entries(path), s, measure), str(s.id)) for s in strings)
            excess = measure(in_english(text)) + sum(more for more, _ in growth) - limit
            if excess > 0:
                faults.add(
                    f"{path.name}: {excess} over a limit of {limit}; shorten {growth[-1][1]!r}"
                )
    return sorted(faults)


def alike(screens, catalogues=SHIPPED):
    """Buttons of one screen that differ in English and would read the same."""
    faults = set()
    for labels in screens:
        strings = [each for label in labels for each in strings_in(label)]
        plain = [each for each in strings if each.id in map(in_english, labels)]
        for path, (one, other) in product(catalogues, combinations(plain, 2)):
            ours, theirs = (_entries(path).get(each.id, each.context) for each in (one, other))
            if one.id != other.id and ours and theirs and ours.string == theirs.string != "":
                faults.add(f"{path.name}: {sorted([one.id, other.id])} are both {ours.string!r}")
    return sorted(faults)


def _growth(entries, string, measure):
    entry = entries.get(string.id, string.context)
    translated = max(map(measure, forms_of(entry and entry.string)))
    return translated - min(map(measure, forms_of(string.id))) if translated else 0
