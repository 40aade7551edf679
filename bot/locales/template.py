"""Every string that is marked in the source, with notes for translators."""

import tomllib
from importlib.resources import files
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file

import bot
from bot.ui.catalogue import forms_of, placeholders_in

_KEYWORDS = {**DEFAULT_KEYWORDS, "phrase": None, "counted": (1, 2)}
_TAG = "Translators:"
_ROOT = Path(bot.__file__).parent.parent


def meanings() -> dict[str, str]:
    return tomllib.loads((files(__package__) / "placeholders.toml").read_text(encoding="utf-8"))


def template() -> Catalog:
    found = Catalog(project="gamenight")
    for path in sorted(path for part in ("bot", "rules") for path in (_ROOT / part).rglob("*.py")):
        marked = extract_from_file("python", path, _KEYWORDS, [_TAG], strip_comment_tags=True)
        for _line, text, comments, _context in marked:
            place = path.relative_to(_ROOT).as_posix(), None
            found.add(text, locations=[place], auto_comments=comments)  # type: ignore[list-item]
    meaning = meanings()
    for message in found:
        names = {field[0] for form in forms_of(message.id) for field in placeholders_in(form)}
        message.auto_comments += [f"{{{name}}}: {meaning[name]}" for name in sorted(names)]
        message.flags.discard("python-format")  # A percent sign is only that.
    return found
