"""Starts the catalogues that are named, or brings them in step with the source. By default, all."""

import argparse
import sys
from pathlib import Path

from babel import Locale, UnknownLocaleError

from bot.locales.checking import complaints
from bot.locales.template import OUR_PACKAGES, template
from bot.locales.updating import update
from bot.ui.catalogue import Unreadable


def _code(text: str) -> str:
    try:
        locale = Locale.parse(text.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        raise argparse.ArgumentTypeError(f"{text!r} is no language's code") from None
    return "_".join(filter(None, (locale.language, locale.territory)))


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser("python -m bot.locales", description=__doc__)
    parser.add_argument("codes", nargs="*", type=_code, help="languages, such as nl or pt_PT")
    parser.add_argument("--check", action="store_true", help="only name what is missing or wrong")
    parser.add_argument("--package", type=Path, help="the folder of a plug-in's package")
    given = parser.parse_args(arguments)
    if given.package and not given.package.is_dir():
        parser.error(f"{given.package} is no folder")
    packages = [given.package.resolve()] if given.package else OUR_PACKAGES
    folder, source = packages[0] / "locales", template(packages)
    faults = []
    for path in [folder / f"{code}.po" for code in given.codes] or sorted(folder.glob("*.po")):
        try:
            if not given.check:
                print(update(path, source))
            elif found := complaints(path, source):
                faults += found
            else:
                print(f"{path.name}: all {len(source)} strings are in order")
        except Unreadable as error:
            faults.append(f"{path.name}: {error}")
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
