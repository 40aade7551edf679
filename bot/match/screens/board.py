"""The message of a match, at any stage and in any game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from bot.games import Board, Input, Pad, Scene
from bot.games.registry import board_of
from bot.match.model import MatchView
from bot.match.parts import Fate, OfferKind, Status
from bot.match.screens import words
from bot.match.screens.controls import controls
from bot.match.screens.lobby import lobby_screen
from bot.pictures.picture import PICTURES
from bot.ui.screen import Button, Screen, switched_off
from bot.ui.words import _, lines, ngettext, relative, small
from rules.game import SEATS, Seat

_MOST_UNDONE_NAMED = 12


@dataclass(slots=True)
class Extras:
    """What the features add to a board."""

    buttons: list[Button] = field(default_factory=list)
    footers: list[str] = field(default_factory=list)
    stakes: list[str] = field(default_factory=list)
    """What the match counts for. A challenge shows it too."""
    result_note: str = ""

    @property
    def stakes_line(self) -> str:
        return " · ".join(self.stakes)


def calls_for_picture(match: MatchView) -> bool:
    if match.seen is None or (
        not match.place.pictured and board_of(match.game).fits_as_text(match.seen)
    ):
        return False
    is_on = match.has_begun and match.status is not Status.SETUP and not match.awaits_thread
    return is_on and match.game in PICTURES


def scene_of(match: MatchView, emojis: Mapping[str, str]) -> Scene:
    people, turns = match.seats.people, match.progress.turns()
    names = [*map(words.name, match.seats.players)]
    scene = Scene(None, "", turns[-1] if turns else (), emojis, names)
    if match.status is Status.PLAYING and people and match.is_playable:
        scene.seat = match.to_move if match.to_move in people else next(iter(people))
        scene.path = match.seats.paths[scene.seat]
    return scene


def in_place_of_board(match: MatchView, text: str) -> Screen:
    """Its message may have become a roomy one, and cannot go back."""
    return Screen(text, roomy=match.is_playable and board_of(match.game).is_roomy)


def match_screen(match: MatchView, extras: Extras, scene: Scene, pictured: bool = False) -> Screen:
    """The public board. It comes last in the text, right above its controls.

    With `pictured`, the text leaves the board itself to a picture that goes with it.
    """
    if not match.has_begun and match.is_playable:
        return lobby_screen(match, extras.stakes_line)
    if not match.is_playable:
        news = words.result(match) or _("This game is not installed just now, so the match waits.")
        return in_place_of_board(match, lines(words.title(match), news))
    if match.awaits_thread:
        return in_place_of_board(match, lines(words.title(match), _("Opening a thread…")))
    board, view = board_of(match.game), match.board
    pad, marks = Pad(match.id, match.progress.revision), board.marks(match.rules)
    sides = [f"{marks[seat]} {scene.players[seat]}" for seat in SEATS]
    text = [words.title(match), *[_side(match, board, seat, sides[seat]) for seat in SEATS]]
    footers = [*map(small, (_series(match), *extras.footers, extras.stakes_line))]
    turns = [
        f"{marks[t[0].seat]} {board.told(match.rules, t)}" for t in match.progress.turns()[-2:]
    ]
    last = _("Last: {turns}", turns=" · ".join(turns)) if turns else ""
    drawn = "" if pictured or match.status is Status.SETUP else board.draw(view, scene)
    asked = Input("", []) if scene.seat is None else board.choices(pad, view, scene)
    if match.result:
        text += [
            last,
            drawn,
            words.result(match, extras.result_note),
            _rematch_news(match),
            *footers,
        ]
    else:
        text += [*footers, last, _news(match, board), _offer(match, board)]
        text += [_whose_turn(match, board, sides[view.to_move], asked.ask), drawn]
    if match.awaits_ai:
        asked = Input(
            "", switched_off(asked.rows), asked.spare and asked.spare._replace(disabled=True)
        )
    rows = asked.rows + controls(match, board, pad, extras.buttons, asked, pictured)
    return Screen(lines(*text), rows, roomy=board.is_roomy)


def _whose_turn(match: MatchView, board: Board[Any], mover: str, ask: str) -> str:
    if match.awaits_ai:
        return _("{player} is thinking…", player=mover)
    turn = _("{player} to move: {ask}.", player=mover, ask=ask)
    if match.status is Status.SETUP:
        turn = _(
            "Press **{button}** to set up in private, then **Ready**.", button=board.secret_label()
        )
    if match.clock.seconds and match.clock.deadline:
        return lines(_("Time runs out {when}.", when=relative(match.clock.deadline)), turn)
    return turn


def _side(match: MatchView, board: Board[Any], seat: Seat, player: str) -> str:
    standing = board.standing(match.board, seat)
    if match.status is Status.SETUP:
        standing = _("ready") if seat in match.seats.agreed else _("not ready")
    return f"{player} · {standing}" if standing else player


def _named(board: Board[Any], moves: Sequence[str]) -> str:
    names = [*map(board.bold, moves)]
    if len(names) > _MOST_UNDONE_NAMED:
        names[_MOST_UNDONE_NAMED - 1 : -1] = ["…"]
    return " · ".join(names)


def _offer(match: MatchView, board: Board[Any]) -> str:
    if match.offer is None:
        return ""
    player = words.name(match.seats.players[match.offer.by])
    if match.offer.kind is OfferKind.DRAW:
        return _("{player} offers a draw.", player=player)
    moves = _named(board, match.progress.undone_for(match.offer.by, board.undoes_turns))
    return _("{player} asks to take back {moves}.", player=player, moves=moves)


def _news(match: MatchView, board: Board[Any]) -> str:
    if (news := match.progress.news) is None:
        return ""
    asker, other = (words.name(match.seats.players[seat]) for seat in (news.by, 1 - news.by))
    if news.fate is Fate.GRANTED:
        return _("{player} took back {moves}.", player=asker, moves=_named(board, news.undone))
    if news.fate is Fate.WITHDRAWN:
        return _("{player} withdrew the request.", player=asker)
    if news.kind is OfferKind.DRAW and match.seats.ais:
        return _(
            "{player} plays on: it takes a draw once the game is level and stuck.", player=other
        )
    if news.kind is OfferKind.DRAW:
        return _("{player} declined the draw.", player=other)
    return _("{player} declined the takeback.", player=other)


def _rematch_news(match: MatchView) -> str:
    if match.series.next_id is not None:
        return _("The series goes on in match {number}.", number=match.series.next_id)
    keen = (words.name(match.seats.players[seat]) for seat in match.seats.agreed)
    return " ".join(_("{player} wants a rematch.", player=player) for player in keen)


def _series(match: MatchView) -> str:
    wins, draws = match.series.wins, match.series.draws
    counts_this_one = match.result is not None and match.result.ending.has_result
    if sum(wins) + draws <= counts_this_one:
        return ""
    first, second = map(words.name, match.seats.players)
    score = f"{first} {wins[0]}–{wins[1]} {second}"
    if draws:
        return ngettext(
            "Series: {score}, {count} drawn", "Series: {score}, {count} drawn", draws, score=score
        )
    return _("Series: {score}", score=score)
