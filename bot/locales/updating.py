"""Starts a catalogue, or brings one in step with the source."""

from datetime import UTC, datetime
from pathlib import Path

from babel import Locale
from babel.messages import Catalog
from babel.messages.pofile import write_po

from bot.ui.catalogue import entries_in, is_translated

_HEADER = """\
# gamenight in {language}.
#
# These translations are model-made, and have not yet been checked by native speakers.
# To correct one, edit its msgstr here or in a gettext editor such as Poedit, run
# `python -m bot.locales --check {code}`, and send the change. docs/languages.md has more.
#
# - Keep each {{placeholder}} as it is, anywhere in the sentence. What fills it is not inflected.
# - Keep the Markdown. Commands, option names, moves and positions in `backticks` stay as they are.
# - A **bold** word that names a button, or a Discord permission, must match that one's label.
# - A text with no capital and no full stop is a clause that follows a colon or stands in brackets.
#"""


def update(path: Path, source: Catalog) -> str:
    entries = entries_in(path) if path.exists() else _started(path.stem)
    entries.update(source, no_fuzzy_matching=True, update_creation_date=False)
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        write_po(file, entries, width=100, ignore_obsolete=True, include_lineno=False)
    missing = sum(not is_translated(message) for message in entries if message.id)
    return f"{path.name}: {missing} of {len(entries)} strings to translate"


def _started(code: str) -> Catalog:
    locale = Locale.parse(code)
    return Catalog(
        locale,
        header_comment=_HEADER.format(language=locale.english_name, code=code),
        project="gamenight",
        version="1",
        msgid_bugs_address="the project's issue tracker",
        revision_date=datetime.now(UTC),
        last_translator="a language model",
        language_team=locale.english_name,
        fuzzy=False,
    )
