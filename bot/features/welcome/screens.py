"""The introduction, and the private message of /play."""

from collections.abc import Sequence
from enum import StrEnum

from bot.match.screens import words
from bot.ui.links import AS_IN_THE_LESSON, Link, game_picker, ways_in
from bot.ui.screen import PeopleMenu, Rows, Screen, Style, switched_off
from bot.ui.tap import Controls
from bot.ui.words import _, lines, say, small
from rules import Game, Level


class Opponent(StrEnum):
    """Besides these, a level's name stands for the AI at that level."""

    LADDER = "ladder"
    ANYONE = "anyone"
    FRIEND = "friend"
    FIRST_RUNG = AS_IN_THE_LESSON


def introduction() -> Screen:
    text = lines(
        _("**Hello, I'm gamenight.** Play board games here, against each other or the computer."),
        _("`/play` starts a game, `/learn` teaches one in two minutes, and `/help` has the rest."),
        _("`/puzzle` has a new challenge each day."),
        small(_("A manager can choose my language 🌐, channels and games with `/settings`.")),
    )
    return Screen(text, [ways_in()])


def play_screen(games: Sequence[Game], picked: Game | None) -> Screen:
    """The opponents are there from the start, so that a double tap on a game starts nothing."""
    text = lines(_("**Which game?**"), _("Pick one, and then an opponent."))
    if picked:
        text = lines(_("**{game}**: against whom?", game=say(picked.title)), say(picked.summary))
    opponents = _opponents(picked.name) if picked else switched_off(_opponents(""))
    return Screen(text, game_picker(games, Link.PLAY_HERE, picked) + opponents, roomy=True)


def _opponents(game: str) -> Rows:
    make = Controls()
    levels = [make.option(words.ai_name(level), Link.START, f"{game} {level}") for level in Level]
    friend = make.option("", Link.START, f"{game} {Opponent.FRIEND}")
    return [
        [make.button(_("New to it? Learn it first"), Link.LEARN_HERE, game)],
        [
            make.button(_("The computer"), Link.START, f"{game} {Opponent.LADDER}", Style.BLUE),
            # Translators: a button that opens a game which anyone in the channel may join.
            make.button(_("Anyone here"), Link.START, f"{game} {Opponent.ANYONE}", Style.BLUE),
        ],
        PeopleMenu(_("A friend…"), friend.custom_id, [friend]),
        make.menu(_("The computer, at a level I pick…"), levels, Link.START),
    ]


def started(match_id: int) -> Screen:
    return Screen(_("Your game is match {number}. Have fun!", number=match_id))
