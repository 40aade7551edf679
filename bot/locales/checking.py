"""What is missing from a catalogue, or wrong in it."""

import re
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, Message

from bot.ui.catalogue import Unreadable, entries_in, faults_in, forms_of, is_translated

_LIMIT = re.compile(r"At most (\d+) characters")
_COMMAND = re.compile(r"(?<=`)/[a-z{][a-z{}-]*")


def complaints(path: Path, source: Catalog) -> list[str]:
    try:
        entries = entries_in(path)
    except Unreadable as error:
        return [f"{path.name}: {error}"]
    # Fresh notes, and no strings that the source has lost.
    entries.update(source, no_fuzzy_matching=True, keep_user_comments=False)
    faults = [*faults_in(entries)]
    for message in entries:
        if message.id and is_translated(message):
            faults += [(message, fault) for fault in dict.fromkeys(_slips_in(message))]
    return [f"{path.name}: {forms_of(message.id)[0]!r}: {fault}" for message, fault in faults]


def _slips_in(message: Message) -> Iterator[str]:
    english = forms_of(message.id)[-1]
    limits = [*map(int, _LIMIT.findall(" ".join(message.auto_comments)))]
    for form in forms_of(message.string):
        if limits and len(form) > min(limits):
            yield f"it has {len(form)} characters, and {min(limits)} fit"
        for command in sorted(set(_COMMAND.findall(english))):
            if f"`{command}" not in form:
                yield f"it lacks the command {command}"
        if any(form.count(sign) % 2 for sign in ("**", "`") if sign in english):
            yield "a ** or a ` is not closed"
