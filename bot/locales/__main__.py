"""Brings every catalogue up to date with the source, and starts those that are named."""

import argparse
from pathlib import Path

from babel import UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from bot.locales.template import template
from bot.ui.catalogue import forms_of

_FOLDER = Path(__file__).parent


def update(code: str, source: Catalog) -> str:
    path = _FOLDER / f"{code}.po"
    catalogue = Catalog(code, project="gamenight", fuzzy=False)
    if path.exists():
        with path.open("rb") as file:
            catalogue = read_po(file, code, abort_invalid=True)
    catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    missing = sum(each.fuzzy or not all(forms_of(each.string)) for each in catalogue if each.id)
    return f"{path.name}: {missing} of {len(catalogue)} strings to translate"


def main() -> None:
    parser = argparse.ArgumentParser("python -m bot.locales", description=__doc__)
    parser.add_argument("new", nargs="*", help="the code of a language to start, as nl or pt_PT")
    codes, source = {*parser.parse_args().new, *(p.stem for p in _FOLDER.glob("*.po"))}, template()
    for code in sorted(codes):
        try:
            print(update(code, source))
        except (UnknownLocaleError, ValueError) as error:
            parser.error(f"{code}: {error}")


if __name__ == "__main__":
    main()
