"""The message of a match, at any stage and in any game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from operator import itemgetter
from typing import Any

from bot.games import Board, Input, Pad, Scene
from bot.games.registry import board_of
from bot.match.model import MatchView
from bot.match.parts import DUEL, Fate, OfferKind, Status
from bot.match.screens import votes, words
from bot.match.screens.actions import CROWD
from bot.match.screens.controls import controls
from bot.match.screens.lobby import lobby_screen
from bot.pictures.picture import PICTURES
from bot.ui.screen import Button, Screen, switched_off
from bot.ui.words import (
    LONGEST_ROOMY_TEXT,
    LONGEST_TEXT,
    _,
    lines,
    listed,
    ngettext,
    pgettext,
    relative,
    small,
)
from rules.game import Seat

_MOST_UNDONE_NAMED = 12


@dataclass(slots=True)
class Extras:
    """What the features add to a board."""

    buttons: list[Button] = field(default_factory=list)
    footers: list[str] = field(default_factory=list)
    stakes: list[str] = field(default_factory=list)
    """What the match counts for. A challenge shows it too."""
    result_note: str = ""
    news: list[str] = field(default_factory=list)
    """Lines in ordinary type: on a challenge, above whose turn it is, or below the result."""
    has_page: bool = False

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


def moves_are_private(match: MatchView) -> bool:
    """Whether a spectator may not know what the mover can do, as with a hand of cards."""
    return match.rules.has_secrets and not match.rules.setup and not match.board.legal_moves()


def scene_of(match: MatchView, emojis: Mapping[str, str]) -> Scene:
    people, turns = match.seats.present or match.seats.crowds, match.progress.turns()
    names = [*map(words.name, match.seats.players)]
    scene = Scene(None, "", turns[-1] if turns else (), emojis, names, match.text)
    if match.status is Status.PLAYING and people and match.is_playable:
        scene.seat = match.to_move if match.to_move in people else next(iter(people))
        scene.path = match.seats.paths[scene.seat]
    return scene


def in_place_of_board(match: MatchView, text: str) -> Screen:
    """Its message may have become a roomy one, and cannot go back."""
    return Screen(text, roomy=match.is_playable and board_of(match.game).is_roomy)


def match_screen(match: MatchView, extras: Extras, scene: Scene, pictured: bool = False) -> Screen:
    """The public board. It comes last in the text, right above its controls.

    With `pictured`, the text leaves the board itself to a picture that goes with it. Emojis give
    way to letters if the lines of a full table leave them no room.
    """
    if not match.has_begun and match.is_playable:
        return lobby_screen(match, extras.stakes_line, extras.news)
    if not match.is_playable:
        news = words.result(match) or _("This game is not installed just now, so the match waits.")
        return in_place_of_board(match, lines(words.title(match), news))
    if match.awaits_thread:
        return in_place_of_board(match, lines(words.title(match), _("Opening a thread…")))
    board, view = board_of(match.game), match.board
    prefix = CROWD if match.seats.crowds and not match.result else ""
    pad, marks = Pad(match.id, match.progress.revision, prefix), words.marks(match)
    sides = [f"{mark} {name}" for mark, name in zip(marks, scene.players, strict=True)]
    text = [words.title(match), *_sides(match, board, sides)]
    footers = [*map(small, (_clocks(match, marks), *footers_of(match, extras)))]
    turns = [
        f"{marks[t[0].seat]} {board.told(match.rules, t)}"
        for t in match.progress.turns()[-max(len(match.seats) - 1, DUEL) :]
    ]
    # Translators: the latest moves.
    last = _("Last: {turns}", turns=" · ".join(turns)) if turns else ""
    drawn = "" if pictured or match.status is Status.SETUP else board.draw(view, scene)
    is_public = scene.seat is not None and not moves_are_private(match)
    asked = Input("", []) if not is_public else board.choices(pad, view, scene)
    if match.status is Status.PLAYING and scene.seat is not None and moves_are_private(match):
        # Translators: follows “Ada to move:”.
        asked = Input(_("press **{button}**", button=board.secret_label()), [])
    if match.result:
        text += [
            last,
            drawn,
            words.result(match, extras.result_note),
            *extras.news,
            _rematch_news(match),
            *footers,
        ]
    else:
        text += [*footers, last, _news(match, board), _offer(match, board), _next_up(match, marks)]
        text += [
            *extras.news,
            _whose_turn(
                match, board, f"{marks[view.to_move]} {words.name(match.mover)}", asked.ask
            ),
            drawn,
        ]
    if scene.emojis and len(lines(*text)) > (
        LONGEST_ROOMY_TEXT if board.is_roomy else LONGEST_TEXT
    ):
        return match_screen(match, extras, replace(scene, emojis={}), pictured)
    if match.awaits_ai:
        asked = Input(
            "", switched_off(asked.rows), asked.spare and asked.spare._replace(disabled=True)
        )
    rows = asked.rows + controls(
        match, board, pad, extras.buttons, asked, pictured, extras.has_page
    )
    return Screen(lines(*text), rows, roomy=board.is_roomy)


def news_of(match: MatchView) -> str:
    """What has been asked for or answered since the last move."""
    board = board_of(match.game)
    return _rematch_news(match) if match.result else _offer(match, board) or _news(match, board)


def footers_of(match: MatchView, extras: Extras) -> list[str]:
    return [*filter(None, (_series(match), *extras.footers, extras.stakes_line))]


def standing_of(match: MatchView, seat: Seat) -> str:
    """What is said of a side after its player's name."""
    return _side(match, board_of(match.game), seat, "")


def _whose_turn(match: MatchView, board: Board[Any], mover: str, ask: str) -> str:
    if match.awaits_ai:
        return _("{player} is thinking…", player=mover)
    turn = _("{player} to move: {ask}.", player=mover, ask=ask)
    if match.status is Status.SETUP:
        turn = _(
            "Press **{button}** to set up in private, then **Ready**.", button=board.secret_label()
        )
    if match.awaits_crowd:
        return lines(votes.time_left(match), turn)
    if match.clock.seconds and match.clock.deadline:
        return lines(_("Time runs out {when}.", when=relative(match.clock.deadline)), turn)
    return turn


def _next_up(match: MatchView, marks: Sequence[str]) -> str:
    if not match.seats.is_table or match.status is not Status.PLAYING:
        return ""
    seat = match.seats.after(match.to_move)
    player = f"{marks[seat]} {words.name(match.seats.playing_for(seat))}"
    # Translators: who plays after the player whose turn it is.
    return small(_("Next up: {player}", player=player))


def _sides(match: MatchView, board: Board[Any], sides: list[str]) -> list[str]:
    """By seat; or once a table has finished, by place."""
    rows = [_side(match, board, seat, side) for seat, side in enumerate(sides)]
    if not (match.seats.is_table and match.result and match.result.places):
        return rows
    by_place = sorted(zip(match.result.places, rows, strict=True), key=itemgetter(0))
    return [f"{words.place(place)} {row}" for place, row in by_place]


def _side(match: MatchView, board: Board[Any], seat: Seat, player: str) -> str:
    standing = board.standing(match.board, seat)
    if match.status is Status.SETUP:
        # Translators: said of a player who is laying out their fleet.
        standing = _("ready") if seat in match.seats.agreed else _("not ready")
    gone = ""
    if seat in match.seats.leavers:
        if match.result:  # They place last, whatever their score.
            standing = ""
        # Translators: said of a player who has resigned or run out of time at a table of many.
        gone = pgettext("of a player", "left") if match.result else _("left, so an AI plays on")
    elif seat in match.seats.absent:
        # Translators: said of a player at a table of many.
        gone = _("away, so an AI plays for now")
    elif match.seats.missed[seat] and match.seats.is_table and not match.result:
        gone = _("missed a turn")
    return " · ".join(filter(None, (player, standing, gone)))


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
        offer = _("{player} offers a draw.", player=player)
    else:
        moves = _named(board, match.progress.undone_for(match.offer.by, board.undoes_turns))
        offer = _("{player} asks to take back {moves}.", player=player, moves=moves)
    if not match.seats.is_table:
        return offer
    undecided = match.seats.present.keys() - match.seats.agreed - {match.offer.by}
    names = listed(words.name(match.seats.players[seat]) for seat in sorted(undecided))
    return offer + (" " + _("It is for {players} to answer.", players=names)) * bool(undecided)


def _news(match: MatchView, board: Board[Any]) -> str:
    if (news := match.progress.news) is None:
        return ""
    answerer = match.seats.after(news.by) if news.answered_by is None else news.answered_by
    asker, other = (words.name(match.seats.players[seat]) for seat in (news.by, answerer))
    if news.fate is Fate.GRANTED:
        return _("{player} took back {moves}.", player=asker, moves=_named(board, news.undone))
    if news.fate is Fate.WITHDRAWN:
        return _("{player} withdrew the request.", player=asker)
    if news.kind is OfferKind.DRAW and match.seats.is_solo:
        return _(
            "{player} plays on: it takes a draw once the game is level and stuck.", player=other
        )
    if news.kind is OfferKind.DRAW:
        return _("{player} declined the draw.", player=other)
    return _("{player} declined the takeback.", player=other)


def _rematch_news(match: MatchView) -> str:
    if match.series.next_id is not None:
        return _("The series goes on in match {number}.", number=match.series.next_id)
    keen = (words.name(match.seats.players[seat]) for seat in sorted(match.seats.agreed))
    return " ".join(_("{player} wants a rematch.", player=player) for player in keen)


def _clocks(match: MatchView, marks: Sequence[str]) -> str:
    if not match.clock.banks or match.result:
        return ""
    sides = zip(marks, match.clock.banks, strict=True)
    left = " · ".join(f"{mark} {int(bank) // 60}:{int(bank) % 60:02}" for mark, bank in sides)
    return _("Clocks: {left} (+{seconds} s a turn)", left=left, seconds=match.clock.increment)


def _series(match: MatchView) -> str:
    wins, draws = match.series.wins, match.series.draws
    counted = 0
    if match.result:  # This match is among them.
        counted = 1 if match.result.is_draw else len(match.result.first)
    if sum(wins) + draws <= counted:
        return ""
    names = [*map(words.name, match.seats.players)]
    score = " · ".join(f"{name} {won}" for name, won in zip(names, wins, strict=True))
    if not match.seats.is_table:
        score = f"{names[0]} {wins[0]}–{wins[1]} {names[1]}"
    if draws:
        return ngettext(
            "Series: {score}, {count} drawn", "Series: {score}, {count} drawn", draws, score=score
        )
    # Translators: a run of rematches.
    return _("Series: {score}", score=score)
