"""The message at which a group picks its next game, and the evening's score."""

from enum import StrEnum

from bot.features.evenings import model
from bot.features.evenings.model import Evening
from bot.match.model import MatchView
from bot.match.play.line_ups import LineUp
from bot.match.screens import words
from bot.match.screens.line_ups import line_up_rows
from bot.ui.refusal import wording
from bot.ui.screen import Button, Screen, Style
from bot.ui.tap import Controls
from bot.ui.words import _, fitting, lines, listed, mention, ngettext, small, together

_MOST_LISTED = 12


class Action(StrEnum):
    GATHER = "evening"
    JOIN = "evening-join"
    LEAVE = "evening-leave"
    PLAY = "evening-play"
    END = "evening-end"


def next_game(match: MatchView) -> Button:
    # Translators: a button on a finished table: the same people play another game.
    return Controls(match.id).button(_("Next game"), Action.GATHER, style=Style.BLUE)


def score_line(evening: Evening) -> str:
    scores = (
        f"{mention(user)} {points}" for _place, user, points in evening.standings[:_MOST_LISTED]
    )
    # Translators: the running score of a group that plays several games in a row.
    return _("Tonight: {score}", score=" · ".join(scores))


def _table(evening: Evening) -> str:
    return fitting(
        f"{words.place(place)} {mention(user)} · "
        + ngettext("{count} point", "{count} points", points)
        for place, user, points in evening.standings[:_MOST_LISTED]
    )


def choosing_screen(evening: Evening, line_ups: list[LineUp]) -> Screen:
    make = Controls(evening.id)
    score = lines(
        ngettext(
            "**The score after {count} game**", "**The score after {count} games**", evening.games
        ),
        _table(evening),
    )
    text = lines(
        score if evening.games else "",
        small(_("You get a point for each player that you finish above.")),
        _("At the table: {players}", players=listed(map(mention, evening.seated)) or "–"),
        _("Any of you can pick the next game. Others can still **Join**.")
        if line_ups
        else _("The next game needs more players. Anyone can **Join**."),
    )
    last = [
        make.button(_("Join"), Action.JOIN, style=Style.GREEN),
        make.button(_("Leave"), Action.LEAVE),
        # Translators: a button that ends a group's run of games, and names the winner.
        make.button(_("End the evening"), Action.END),
    ]
    return Screen(text, [last, *line_up_rows(line_ups, len(evening.seated), make, Action.PLAY)])


def playing_screen(evening: Evening, match: MatchView) -> Screen:
    return Screen(lines(small(score_line(evening)), _("Next: {match}", match=words.title(match))))


def final_screen(evening: Evening) -> Screen:
    winners = evening.winners
    crown = _("The evening ends level.")
    if len(winners) == 1:
        crown = _("👑 {winner} wins the evening!", winner=mention(winners[0]))
    elif winners:
        crown = _("👑 {players} share the evening!", players=together(map(mention, winners)))
    return Screen(lines(crown, _table(evening)))


@wording.register
def _refused(refusal: model.EveningRefusal) -> str:
    match refusal:
        case model.MovedOn(match_id):
            return _("The group has gone on to match {number}.", number=match_id)
        case model.Ended():
            return _("That evening is over. `/play` starts another.")
        case model.NotAtTheTable():
            return _("You are not at this table. **Join** gives you a seat.")
        case model.HasNotPlayed():
            return _("Only someone who has played tonight can end the evening.")
        case model.TableFull(most):
            return ngettext("The table is full at {count}.", "The table is full at {count}.", most)
        case model.DoesNotFit():
            return _("Someone has just come or gone, so that game no longer fits. Pick again.")
    raise NotImplementedError(f"{refusal!r} has no wording")
