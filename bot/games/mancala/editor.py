"""Setting up Mancala. The stores make up the difference, so that no seed need be counted."""

from dataclasses import replace

from bot.games.editing import Editor, Tool
from bot.ui.words import _, ngettext
from rules.mancala import GAME
from rules.mancala.state import PITS, SIDE, MancalaState

_CHANGES = ("+1", "−1", "0", "4")
_MOST = 72


class MancalaEditor(Editor[MancalaState]):
    def tools(self, state: MancalaState) -> list[Tool]:
        return [*map(Tool, _CHANGES)]

    def spots(self, state: MancalaState) -> dict[str, str]:
        spots = {}
        for index, seeds in enumerate(state.holes):
            seat, hole = divmod(index, SIDE)
            # Translators: Mancala's large pit, in which a side's seeds are counted.
            pit = _("Store") if hole == PITS else hole + 1
            name = f"{pit} {GAME.sides[seat]}"
            spots[f"{seat}.{hole + 1}"] = ngettext(
                "{pit}, {count} seed", "{pit}, {count} seeds", seeds, pit=name
            )
        return spots

    def touched(self, state: MancalaState, spot: str, tool: int) -> MancalaState:
        """A pit trades with its side's store and then the other; a store with the other store."""
        seat, hole = map(int, spot.split("."))
        holes, index = list(state.holes), seat * SIDE + hole - 1
        wanted = (holes[index] + 1, holes[index] - 1, 0, 4)[tool]
        holes[index] = min(max(wanted, 0), _MOST)
        # Seeds that no store could give are too many, until as many have been taken out again.
        total = sum(state.holes) // (2 * PITS) * 2 * PITS
        for store in (seat * SIDE + PITS, (1 - seat) * SIDE + PITS):
            if store != index:
                holes[store] = max(holes[store] + total - sum(holes), 0)
        return replace(state, holes=tuple(holes)) if sum(holes) < total + 2 * PITS else state

    def cleared(self, state: MancalaState) -> MancalaState:
        half = sum(state.holes) // (2 * PITS) * PITS
        return replace(state, holes=((0,) * PITS + (half,)) * 2)


EDITOR = MancalaEditor()
