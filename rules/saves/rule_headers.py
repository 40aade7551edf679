"""Which game a file holds, and under which rules, from all the headers that can say."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from random import Random

from rules.definition import Game
from rules.game import State, quoted
from rules.options import one_of, read_options
from rules.phrases import InputError, Several, phrase
from rules.position import LONGEST_POSITION
from rules.registry import GAMES, find_game, implied_options
from rules.saves.faults import at_line, on_line
from rules.saves.lines import Line, Lines, check_header_count
from rules.saves.unused import gives_a_size

_NAMING = ("game", "variant", "rules")
_FOREIGN_RULES = (
    "fen",
    "size",
    "board_size",
    "grid",
    "rows",
    "columns",
    "pieces",
    "stones",
    "pits",
)
"""What other programs call a rule or a start. Ignoring one would give another game."""
_ALWAYS_ON = ("capture", "captures", "capturing", "flying")
"""Rules that no option turns off."""
_SYNONYMS = {
    f"{seeds}_per_{pit}": "seeds"
    for seeds in ("seeds", "stones", "beans")
    for pit in ("pit", "house", "hole")
}
_VARIANT_BY_MEN = {"9": "nine", "nine": "nine", "11": "uu", "eleven": "uu"}


@dataclass(frozen=True)
class Rules:
    game: Game
    options: Mapping[str, object]
    position: str
    line: int
    """Where to point when they make no start."""

    def start(self, has_moves: bool) -> State:
        with on_line(self.line):
            unsaid = [o.name for o in self.game.options if o.secret and o.name not in self.options]
            if has_moves and unsaid and not self.position:
                raise InputError(
                    phrase("the moves mean nothing without the option {name}", name=unsaid[0])
                )
            if has_moves and not self.position and self.game.is_dealt(self.options):
                raise InputError(
                    phrase("this game starts at random, so the moves need a Position header")
                )
            return self.game.new(self.options, self.position or None, Random())

    def variants(self) -> Iterator[Mapping[str, object]]:
        """Changes that give the game's other named variants, or turn one of its rules round."""
        current = {option.name: option.default for option in self.game.options} | {**self.options}
        flipped = [{name: not value} for name, value in current.items() if isinstance(value, bool)]
        tried = [current]
        for change in (*self.game.aliases.values(), *flipped):
            if (changed := current | {**change}) not in tried:
                tried.append(changed)
                yield change


def read_rules(lines: Lines) -> tuple[Rules, list[Line]]:
    """The rules, and the lines that have no part in them."""
    game = _game(lines)
    check_header_count([line for line in lines.body if _is_rule(game, line)])
    options: dict[str, object] = {}
    set_on: dict[str, int] = {}
    others: list[Line] = []
    for line in (*_naming_titles(game, lines), *lines.body):
        if not _is_rule(game, line):
            others.append(line)
            continue
        with on_line(line.number):
            for name, value in game.check_options(_options_in(game, line)).items():
                if options.setdefault(name, value) != value:
                    cause = phrase(
                        "the option {name} does not agree with line {line}",
                        name=name,
                        line=set_on[name],
                    )
                    raise InputError(cause)
                set_on.setdefault(name, line.number)
    position = lines.named("Position")
    if not position:
        options = options_in_event(game, ((line.name, line.value) for line in others)) | options
    last = (position or lines.named("Options") or lines.named("Game") or lines.named("Variant"))[0]
    return Rules(game, options, _value(position[0]) if position else "", last.number), others


def options_in_event(game: Game, headers: Iterable[tuple[str, str]]) -> dict[str, object]:
    """Sites put the variant's name in Event. It counts unless another header gives the option."""
    event = next((value for name, value in headers if name.lower() == "event"), "")
    return implied_options(event) if event and _game_called(event) is game else {}


def check_holds_no_rule(game: Game, line: Line) -> None:
    """For a title, or a header that would be kept without being understood."""
    key = _key(line.name)
    if re.fullmatch(r"players?_?\d?", key):  # These name people, however like the option they look.
        return
    own = [option.name for option in game.options]
    # Only names of about the same length are compared, so that Opposition is no Position.
    alike = [known for known in ("options", "position", *own) if abs(len(known) - len(key)) <= 1]
    if meant := get_close_matches(key, alike, cutoff=0.85):
        cause = phrase(
            "the header {name} should probably be {meant}",
            name=line.name,
            meant=meant[0].capitalize(),
        )
    elif _is_foreign_rule(game, key, _value(line)):
        cause = phrase(
            "the header {name} cannot be read for {game}; use Position, or its options: {options}",
            name=line.name,
            game=game.name,
            options=Several(own),
        )
    else:
        return
    raise at_line(line.number, cause)


def _is_foreign_rule(game: Game, key: str, value: str) -> bool:
    if key == "board":  # In PGN, a plain number is the table.
        return gives_a_size(game, value)
    if key in _ALWAYS_ON:
        return value.lower() not in ("yes", "true", "on")
    return key in _FOREIGN_RULES or any(key == o.name for g in GAMES.values() for o in g.options)


def check_hides_no_option(game: Game, line: Line) -> None:
    """For text such as `Settings: seeds=6`, or `Seeds = 6` above the headers."""
    names = "|".join(("options", "position", *(re.escape(o.name) for o in game.options)))
    sign = "=" if line.name else "[=:]"
    if not line.value.startswith("#") and (
        found := re.search(rf"\b({names})[ *]{{0,3}}{sign}", line.value.lower())
    ):
        cause = phrase(
            "this seems to set {name}, which needs a header of its own, written {header}: value",
            name=found[1],
            header=found[1].capitalize(),
        )
        raise at_line(line.number, cause)


def _game(lines: Lines) -> Game:
    for name in ("Game", "Options", "Position"):
        for second in lines.named(name)[1:]:
            cause = phrase("a second {name} header, but a file holds one game", name=name)
            raise at_line(second.number, cause)
    for line in lines.named("Game") or lines.named("Variant"):
        with on_line(line.number):
            return find_game(_value(line))
    if any(line.is_tag for line in lines.body):
        cause = phrase('no tag names the game; add one like [Variant "Nine Men\'s Morris"]')
        raise at_line(1, cause)
    raise no_game_header()


def no_game_header() -> InputError:
    return at_line(1, phrase("there is no Game header; a saved game starts like Game: mancala"))


def _naming_titles(game: Game, lines: Lines) -> Iterator[Line]:
    """A title that is one of the game's names, and nothing else, says as much as a header."""
    for line in lines.title:
        if _game_called(line.value) is game:
            yield Line(line.number, "Game", line.value)


def _game_called(name: str) -> Game | None:
    with suppress(InputError):
        return find_game(name)
    return None


def _is_rule(game: Game, line: Line) -> bool:
    header = line.name
    if header == "Players" and not _value(line).isdecimal():  # It names them.
        return False
    names = (*_NAMING, "options", "position", *(option.name for option in game.options))
    return bool(header) and _key_for(game, header) in names


def _key_for(game: Game, header: str) -> str:
    """The option that a header stands for, where it is another word for one."""
    key = _key(header)
    if key == "men" and game.name == "morris":
        return "variant"
    return key if any(option.name == key for option in game.options) else _SYNONYMS.get(key, key)


def _options_in(game: Game, line: Line) -> Mapping[str, object]:
    key, value = _key_for(game, line.name), _value(line)
    if key == "variant" and _key(line.name) == "men":
        value = _VARIANT_BY_MEN[one_of(value, line.name, tuple(_VARIANT_BY_MEN))]
    is_option = any(option.name == key for option in game.options)
    if key == "position":
        return {}
    if (is_option or key == "options") and len(value) > LONGEST_POSITION:
        raise InputError(phrase("the header {name} is too long", name=line.name))
    if key == "options":
        return read_options(value)
    if key in _NAMING and (named := _game_called(value)):
        if named is not game:
            raise InputError(
                phrase("{name} is not a kind of {game}", name=quoted(value), game=game.name)
            )
        return implied_options(value)
    if is_option:
        return {key: value}
    if value.lower() != "standard":
        raise InputError(phrase("{game} has no variant {name}", game=game.name, name=quoted(value)))
    return {}


def _key(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|[ -]", "_", name).lower()


def _value(line: Line) -> str:
    return line.value.partition(" # ")[0]
