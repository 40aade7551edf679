"""The contract test passes a sound game, and says what is wrong with a broken one."""

from dataclasses import replace
from importlib import import_module

import pytest

from rules import Outcome, Step, number_option
from rules.testing import BrokenContract, check_game
from tests.rules.outside import EXAMPLE, Ending, Nim, example, nim


class ForgetsTheTurn(Nim):
    def position(self):
        return f"{self.stones} 0"


class ChangesInPlace(Nim):
    def _step(self, move):
        self.stones -= int(move)
        return Step(move, self)


class ListsARefusedMove(Nim):
    def legal_moves(self):
        return [*super().legal_moves(), "7"] if self.stones else []


class MovesAfterTheEnd(Nim):
    def legal_moves(self):
        return super().legal_moves() or ["1"]


class ListsAMoveTwice(Nim):
    def legal_moves(self):
        return super().legal_moves() * 2


class CannotBeSaved(Nim):
    def legal_moves(self):
        return [f"{move},0" for move in super().legal_moves()]


class CannotBePickled(Nim):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.helper = lambda: None


class TooWide(Nim):
    def text(self, viewer=None):
        return "o" * 31


class GivesAPlainReason(Nim):
    @property
    def outcome(self):
        return None if self.stones else Outcome(0, "no stones")


class CrownsAThirdSeat(Nim):
    @property
    def outcome(self):
        return None if self.stones else Outcome(2, Ending.LAST_STONE)


class CrashesOnNonsense(Nim):
    def _step(self, move):
        return super()._step({"1": "1", "2": "2", "3": "3"}[move])


class NeverEnds(Nim):
    most = 1

    def _step(self, move):
        return Step(move, self)


@pytest.mark.parametrize("game", [nim(), example().GAME], ids=lambda game: game.name)
def test_a_sound_game_passes_without_being_installed(game):
    assert check_game(game) is None


def test_a_game_may_ask_for_a_wider_board():
    assert check_game(nim(TooWide), columns=31) is None


@pytest.mark.parametrize(
    ("game", "fault"),
    [
        (nim(ForgetsTheTurn), "reading its position.. back.*to_move changed"),
        (nim(ChangesInPlace), "leave the old state"),
        (nim(ListsARefusedMove), "nim: at '10 0': playing '7': it raised IllegalMove"),
        (nim(MovesAfterTheEnd), "must be empty when there is an outcome"),
        (nim(ListsAMoveTwice), "twice"),
        (nim(CannotBeSaved), "no space, comma"),
        (nim(CannotBePickled), "pickling"),
        (nim(TooWide), "31 columns"),
        (nim(GivesAPlainReason), "member of an Enum"),
        (nim(CrownsAThirdSeat), "the winner must be"),
        (nim(CrashesOnNonsense), "playing '': it raised KeyError"),
        (nim(NeverEnds), "must end within"),
        (nim(name="Nim"), "would not be loaded"),
        (nim(evaluate=lambda state: float("nan")), "finite"),
        (nim(choose=lambda *_: "9"), "easy AI.*not legal"),
        (
            nim(read_position=lambda words, _: Nim(int(words[0]), int(words[1]))),
            "refused with a ValueError: it raised IndexError",
        ),
        (
            replace(
                nim(options=(number_option("stones", 10, 0, 10),)),
                start=lambda options, _: Nim(100 // options["stones"]),
            ),
            "with the options {'stones': 0}",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_game_is_told_its_fault(game, fault):
    with pytest.raises(BrokenContract, match=fault):
        check_game(game)


def test_the_game_in_the_manual_keeps_the_contract(tmp_path, monkeypatch):
    page = (EXAMPLE.parents[1] / "docs" / "plugins.md").read_text()
    (tmp_path / "manual_nim.py").write_text(page.split("```python")[1].split("```")[0])
    monkeypatch.syspath_prepend(tmp_path)
    assert check_game(import_module("manual_nim").GAME) is None
