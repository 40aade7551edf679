"""Setting up Morris."""

from dataclasses import replace

from bot.games.editing import Count, Editor, Tool, seat_tools
from bot.ui.words import _, say
from rules.game import Seat
from rules.morris.board import NAMES, PIECES
from rules.morris.state import COLOURS, MorrisState


class MorrisEditor(Editor[MorrisState]):
    def tools(self, state: MorrisState) -> list[Tool]:
        return seat_tools([*map(say, COLOURS)])

    def spots(self, state: MorrisState) -> dict[str, str]:
        def label(point: int, name: str) -> str:
            owners = (say(COLOURS[seat]) for seat in (0, 1) if state.pieces[seat] >> point & 1)
            return ", ".join([name, *owners])

        return {name: label(point, name) for point, name in enumerate(NAMES)}

    def touched(self, state: MorrisState, spot: str, tool: int) -> MorrisState:
        """While a side holds pieces, they come from its hand and go back to it."""
        point = 1 << NAMES.index(spot)
        black, white = (
            own ^ point if seat == tool else own & ~point for seat, own in enumerate(state.pieces)
        )
        first, second = (
            state.hands[seat] and min(state.left(seat) - own.bit_count(), PIECES[state.variant])
            for seat, own in enumerate((black, white))
        )
        mover = state.to_move if first == second else int(second > first)
        return MorrisState((black, white), (first, second), mover, variant=state.variant)

    def cleared(self, state: MorrisState) -> MorrisState:
        return MorrisState((0, 0), (0, 0), variant=state.variant)

    def count(self, state: MorrisState) -> Count:
        # Translators: a label for how many pieces each side has yet to place.
        return Count(_("In hand"), state.hands, PIECES[state.variant])

    def with_count(self, state: MorrisState, seat: Seat, value: int) -> MorrisState:
        return replace(state, hands=(state.hands[0], value) if seat else (value, state.hands[1]))


EDITOR = MorrisEditor()
