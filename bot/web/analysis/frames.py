"""What the analysis board is sent. The types are in bot/web/static/analysis-frames.d.ts."""

from collections.abc import Sequence
from typing import Any

from bot.games import Played
from bot.games.editing import EDITORS, Editor
from bot.games.registry import board_of
from bot.games.scenes import page_scene, side_marks
from bot.match.screens.words import title_of
from bot.pictures.picture import PICTURES
from bot.ui.words import say
from bot.web.analysis import screens
from bot.web.analysis.model import Study
from bot.web.analysis.searches import Finding
from bot.web.live.frames import Json
from rules import GAMES, Game, Option, State
from rules.game import Seat


def catalogue() -> Json:
    """What can be opened, and the board's words."""
    games = [
        {
            "name": game.name,
            "title": title_of(game.name),
            "format": say(game.position_format),
            "canEdit": _can_edit(game),
            "options": [_option(option) for option in game.options if option.offered],
        }
        for game in GAMES.values()
    ]
    return {"games": games, "words": screens.analysis_words()}


def _can_edit(game: Game) -> bool:
    return game.name in EDITORS and game.name in PICTURES


def _option(option: Option) -> Json:
    return {
        "name": option.name,
        "about": say(option.about),
        "choices": [*map(str, option.choices)] or ["true", "false"] * (option.kind is bool),
        "bounds": option.bounds if option.kind is int else None,
    }


def study_fields(study: Study, names: Sequence[str] = (), result: str = "") -> Json:
    """`names` are the players', in markdown."""
    start, game = study.record.start, GAMES[study.record.game]
    seats, name_of = game.seats(start), board_of(game.name).name
    names = names or [*map(screens.side_name, range(seats))]
    return {
        "game": game.name,
        "title": title_of(game.name),
        "line": start.position(),
        "plies": [(seat, move, name_of(move), line) for seat, move, line in study.plies],
        "sides": [
            mark | {"name": name, "toMove": screens.to_move(name)}
            for mark, name in zip(side_marks(game.name, seats), names, strict=True)
        ],
        "result": result,
        "canEdit": _can_edit(game),
        "canTurn": not game.has_secrets and _scene(game, start, 0) != _scene(game, start, 1),
        "hasSecrets": game.has_secrets,
    }


def _scene(game: Game, state: State, viewer: Seat, last: Sequence[Played] = ()) -> Json:
    """Where there are secrets it shows what the mover knows, and at the end everything."""
    if game.has_secrets and not state.outcome:
        viewer = state.to_move
    view = state.revealed() if state.outcome else state.view(viewer)
    text = "" if game.name in PICTURES else state.text(viewer)
    return page_scene(game.name, view, viewer=viewer, last=last, may_move=True, text=text)


def board_fields(game: Game, state: State, viewer: Seat, last: Sequence[Played]) -> Json:
    board, outcome = board_of(game.name), state.outcome
    return {
        "line": state.position(),
        "scene": _scene(game, state, viewer, last),
        "name": board.name(last[-1].move) if last else "",
        "mover": state.to_move,
        "standings": [board.standing(state.view(None), seat) for seat in range(game.seats(state))],
        "ending": screens.ending(game, outcome) if outcome else "",
        "places": outcome.places if outcome else None,
    }


def best_fields(game: Game, found: Finding) -> Json:
    """With secrets there is no chance to give, since trying a move would show what it finds."""
    name_of, is_open = board_of(game.name).name, not game.has_secrets
    moves = [
        {
            "move": each.move,
            "name": name_of(each.move),
            "chance": screens.chance(each) if is_open else "",
            "share": each.prospect.share if is_open else None,
            "isProven": each.prospect.proven and is_open,
        }
        for each in found.best
    ]
    return {"moves": moves, "looks": found.looks}


def draft_fields(game: Game, editor: Editor[Any], draft: State, viewer: Seat) -> Json:
    spots, count = editor.spots(draft), editor.count(draft)
    ways = [{"move": spot, "taps": [spot]} for spot in spots]
    scene = page_scene(game.name, draft, viewer=viewer)
    return {
        "line": draft.position(),
        "scene": scene | {"moves": ways, "labels": spots, "isDraft": True},
        "tools": [tool._asdict() for tool in editor.tools(draft)],
        "count": count and count._asdict(),
        "mover": draft.to_move,
        "choosesMover": editor.chooses_mover,
    }
