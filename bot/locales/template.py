"""Every string that is marked in the source, with notes for translators."""

import ast
import tomllib
from collections.abc import Iterator, Sequence
from itertools import takewhile
from pathlib import Path

from babel.messages import Catalog

from bot.ui.catalogue import placeholders_in

_HERE = Path(__file__).parent
OUR_PACKAGES = _HERE.parent, _HERE.parent.parent / "rules"
_NOT_ON_DISCORD = ("rules/ai/", "rules/puzzles/", "rules/review.py")
_ONE, _TWO, _IN_CONTEXT = ("_", "phrase"), ("ngettext", "counted"), ("pgettext", "phrase_in")
_TAG = "# Translators:"

_BUTTON = "A button. A phone cuts it off unless it is about as short. At most 80 characters."
_MENU = "What a menu says until something is picked. At most 100 characters."
_COMMAND = "Describes a command or an option, without Markdown. At most 100 characters."
_BY_CALL = {
    "button": _BUTTON,
    "menu": _MENU,
    "moves": _MENU,
    "PeopleMenu": _MENU,
    "RoleMenu": _MENU,
}


def template(packages: Sequence[Path] = OUR_PACKAGES) -> Catalog:
    found = Catalog(project="gamenight")
    meanings = tomllib.loads((_HERE / "placeholders.toml").read_text("utf-8"))
    for package in packages:
        for path in sorted(package.rglob("*.py")):
            place = path.relative_to(package.parent).as_posix()
            if not place.startswith(_NOT_ON_DISCORD):
                _add(found, path.read_text("utf-8"), place, _meanings_in(place, meanings))
    return found


def _meanings_in(place: str, meanings: dict[str, dict[str, str]]) -> dict[str, str]:
    folders = sorted(folder for folder in meanings if place.startswith(folder))
    return {name: meaning for folder in folders for name, meaning in meanings[folder].items()}


def _add(found: Catalog, source: str, place: str, meanings: dict[str, str]) -> None:
    lines = source.splitlines()
    for call, use in _markers(ast.parse(source)):
        marker = _name_of(call)
        forms = [ast.literal_eval(arg) for arg in call.args[: 1 if marker in _ONE else 2]]
        context = forms.pop(0) if marker in _IN_CONTEXT else None
        if marker == "phrase" and place.endswith("cog.py"):
            use = _COMMAND
        names = sorted(placeholders_in(*forms) & meanings.keys())
        notes = [_comment_above(lines, call.lineno), use]
        notes += [f"{{{name}}}: {meanings[name]}" for name in names]
        found.add(
            tuple(forms) if marker in _TWO else forms[0],
            locations=[(place, 0)],
            auto_comments=filter(None, notes),
            context=context,
        )


def _markers(node: ast.AST, use: str = "") -> Iterator[tuple[ast.Call, str]]:
    """Each with a note on its use, where the code around it tells."""
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") in (*_ONE, *_TWO, *_IN_CONTEXT):
        yield node, use
    for child in ast.iter_child_nodes(node):
        if isinstance(node, ast.Call) and child in node.args[:1]:
            yield from _markers(child, _BY_CALL.get(_name_of(node), ""))
        else:
            is_about = isinstance(node, ast.keyword) and node.arg in ("about", "summary")
            yield from _markers(child, _COMMAND if is_about else "")


def _name_of(call: ast.Call) -> str:
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def _comment_above(lines: list[str], number: int) -> str:
    above = (line.strip() for line in reversed(lines[: number - 1]))
    block = reversed([*takewhile(lambda line: line.startswith("#"), above)])
    return " ".join(block).partition(_TAG)[2].replace(" # ", " ").strip()
