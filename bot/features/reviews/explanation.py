"""A moment of a review in words: the move, what was wrong with it, and who stood better."""

from collections.abc import Mapping, Sequence
from functools import reduce
from itertools import groupby
from operator import attrgetter

from bot.features.reviews.model import Moment
from bot.games import Played
from bot.games.registry import board_of
from bot.match.screens import words
from bot.pictures.review import Kind
from bot.ui.words import _, lines, small
from rules import Record, State
from rules.ai.judgement import Prospect, Verdict
from rules.analysis import Grade, Mistake
from rules.game import Seat

_BETTER, _MUCH_BETTER = 0.58, 0.78
_PERCENT_STEP = 5


def explanation(moment: Moment, signs: Mapping[Kind, str]) -> str:
    if moment.played is None:
        return words.result(moment.match)
    heading = _(
        "**Move {number}** of {total}: {player}",
        number=moment.number,
        total=moment.match.progress.plies,
        player=player_in(moment, moment.state.to_move),
    )

    def signed(kind: Kind, line: str) -> str:
        sign = signs.get(kind, "")
        return f"{f'`{sign}`' if sign.isascii() else sign} {line}" if sign else line

    # Translators: the move that a player made.
    played = _("Played: {move}", move=told(moment, moment.played))
    if (mistake := moment.mistake) is None:
        return lines(heading, signed(Kind.PLAYED, played), _standing(moment))
    return lines(
        heading,
        signed(Kind.MISTAKE, f"{played} · {graded(mistake.grade)}"),
        # Translators: the move that would have been better.
        signed(Kind.BETTER, _("Better: {move}", move=suggested(moment, mistake.point.better))),
    )


def reason(moment: Moment) -> str:
    """Empty unless the move was a mistake."""
    if (mistake := moment.mistake) is None:
        return ""
    return " ".join(filter(None, (fault(moment, mistake), _answer(moment, mistake))))


def told(moment: Moment, move: str) -> str:
    return _told(moment, _turns(moment.state, [move])[0])


def suggested(moment: Moment, move: str) -> str:
    """What a move would have found out is no reason to play it."""
    return told(moment, move) if moment.viewer is None else board_of(moment.match.game).bold(move)


def graded(grade: Grade) -> str:
    return {
        # Translators: the mildest of three grades of a bad move, as in chess.
        Grade.INACCURACY: _("**Inaccuracy**"),
        # Translators: the middle one of three grades of a bad move.
        Grade.MISTAKE: _("**Mistake**"),
        # Translators: the worst of three grades of a bad move, as in chess.
        Grade.BLUNDER: _("**Blunder**"),
    }[grade]


def chart_caption(moment: Moment, is_picture: bool) -> str:
    analysis = moment.analysis
    if analysis.chances:
        caption = _("The chart shows who stood better.")
    elif analysis.tallies:
        caption = _("The chart shows who had more points.")
    else:
        return ""
    ticks = _("Each tick is a mistake: the taller, the worse.")
    return small(f"{caption} {ticks}" if is_picture and analysis.mistakes else caption)


def player_in(moment: Moment, seat: Seat) -> str:
    mark = words.marks(moment.match)[seat]
    return f"{mark} {words.name(moment.match.seats.players[seat])}"


def _turns(state: State, moves: Sequence[str]) -> list[list[Played]]:
    steps = Record(state, list(moves), state).steps()
    played = (Played.of(before.to_move, step.move, step.remark) for before, step in steps)
    return [list(turn) for _seat, turn in groupby(played, attrgetter("seat"))]


def _told(moment: Moment, turn: Sequence[Played]) -> str:
    return board_of(moment.match.game).told(moment.match.rules, turn)


def fault(moment: Moment, mistake: Mistake) -> str:
    point, chances = mistake.point, moment.analysis.chances
    if point.verdict is Verdict.LONG_SHOT:
        return _("The better square was far likelier to hold a ship, by what the shooter saw.")
    outcome = moment.state.play(point.better).outcome if moment.viewer is None else None
    if outcome and outcome.winner == point.seat:
        return _("The better move wins at once.")
    if point.verdict is Verdict.MISSED_WIN:
        return _("The better move wins, whatever the other side does.")
    if point.verdict is Verdict.ALLOWED_LOSS:
        return _("The move played loses against best play.")
    numbers = (point.number - 1, point.number) if chances else ()
    around = [moment.analysis.chance_of(point.seat, number) for number in numbers]
    before, after = [*map(_percent, around)] or (0, 0)
    if before <= after or moment.match.seats.is_table:
        return _("The move played gives up more than it needs to.")
    return _(
        "The chance to win falls from about {before}% to {after}%.", before=before, after=after
    )


def _percent(chance: Prospect) -> int:
    rounded = round(100 * chance.share / _PERCENT_STEP) * _PERCENT_STEP
    return rounded if chance.proven else min(max(rounded, _PERCENT_STEP), 100 - _PERCENT_STEP)


def _answer(moment: Moment, mistake: Mistake) -> str:
    if not mistake.sequel:
        return ""
    reached = moment.state.play(mistake.point.played)
    turns = _turns(reached, mistake.sequel)
    own = [turn for turn in turns[:-1][:1] if turn[0].seat == mistake.point.seat]
    answer = turns[len(own)]
    end, seat = reduce(State.play, mistake.sequel, reached), answer[0].seat
    is_cut_short = end.to_move == seat and not end.outcome
    told = _told(moment, answer)
    if is_cut_short:
        # Translators: {moves} are the first moves of a long turn.
        told = _("{moves} and more", moves=told)
    facts = {"player": player_in(moment, seat), "answer": told}
    if own:
        return _(
            "As played, the turn can go on {moves}, and {player} can answer {answer}.",
            moves=_told(moment, own[0]),
            **facts,
        )
    return _("As played, {player} can answer {answer}.", **facts)


def _standing(moment: Moment) -> str:
    analysis = moment.analysis
    if analysis.tallies:
        return _count(moment, analysis.tallies[moment.number])
    if not analysis.chances:
        return ""
    chances = [analysis.chance_of(seat, moment.number) for seat in range(len(moment.match.seats))]
    leader, chance = max(enumerate(chances), key=lambda each: each[1].share)
    share, player = chance.share, player_in(moment, leader)
    if moment.number == moment.match.progress.plies and moment.match.outcome:
        return _("That ends the game.")
    if chance.proven and share == 1:
        return _("{player} can now force a win.", player=player)
    if chance.proven and not moment.match.seats.is_table:
        return _("With best play it is now a draw.")
    if share >= _MUCH_BETTER:
        return _("{player} now stands much better.", player=player)
    if share >= _BETTER:
        return _("{player} now stands better.", player=player)
    return _("The game is about level.")


def _count(moment: Moment, scores: tuple[int, ...]) -> str:
    marks = words.marks(moment.match)
    counts = " · ".join(f"{mark} {n}" for mark, n in zip(marks, scores, strict=True))
    return _("Points so far: {counts}", counts=counts)
