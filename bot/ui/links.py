"""The controls by which one feature leads into another that it may not import."""

from collections.abc import Sequence
from enum import StrEnum

from bot.ui.screen import MOST_OPTIONS, Button, Rows, Style, in_rows
from bot.ui.tap import Controls
from bot.ui.words import _, say
from rules import Game

AS_IN_THE_LESSON = "first-game"
"""The opponent after a lesson: the first rung, with the member on the side that they learnt."""
_MOST_AS_BUTTONS, _TITLES_IN_A_ROW = 8, 2


class Link(StrEnum):
    """A link's detail is a game's name, or nothing. They are stored in buttons."""

    PLAY = "play"
    LEARN = "learn"
    """These two answer in a new private message, so a public one may carry them."""
    PLAY_HERE = "play-here"
    LEARN_HERE = "learn-here"
    """These two replace the private message that carries them."""
    START = "play-start"
    """Starts one match from a private message. The game's name is followed by the opponent."""
    ALERT = "alert-on"
    """Asks to be told when someone wants this game."""
    VOTE = "vote-ask"
    """Replaces the private message of /play with the ways for a channel to play this game."""
    ACCURACY = "accuracy"
    """Shows whoever taps it their own accuracy, in a new private message."""
    SETTINGS = "settings"
    """Replaces a page of /settings with its first."""
    ANALYSE = "analyse"
    """Opens the analysis board, so only the page may offer it."""


def ways_in(game: str = "") -> list[Button]:
    return [
        Controls().button(_("Play a game"), Link.PLAY, game, Style.GREEN),
        Controls().button(_("Learn to play"), Link.LEARN, game, Style.BLUE),
    ]


def alert_button(game: str) -> Button:
    # Translators: a button. At most 80 characters.
    return Controls().button(_("Tell me when someone wants to play"), Link.ALERT, game)


def analyse_button(match_id: int, ply: int = 0) -> Button:
    """For the page alone, and a member who may see this finished match. It opens after `ply`."""
    # Translators: a verb, on a button.
    return Controls(match_id, ply).button(_("Analyse"), Link.ANALYSE)


def accuracy_button() -> Button:
    # Translators: a button that shows how near one's own moves have come to the best ones.
    return Controls().button(_("My accuracy"), Link.ACCURACY)


def back_to_settings() -> Button:
    return Controls().button(_("Back"), Link.SETTINGS)


def first_game(game: str, seats: int = 2) -> Button:
    detail = f"{game} {AS_IN_THE_LESSON}" + f" {seats}" * (seats > 2)
    # Translators: a button at the end of a lesson, which starts a real game.
    return Controls().button(_("Play"), Link.START, detail, Style.GREEN)


def game_picker(games: Sequence[Game], link: Link, picked: Game | None = None) -> Rows:
    make = Controls()
    if len(games) <= _MOST_AS_BUTTONS:
        buttons = [
            make.button(say(g.title), link, g.name, Style.GREEN if g is picked else Style.BLUE)
            for g in games
        ]
        return in_rows(buttons, _TITLES_IN_A_ROW)
    options = [make.option(say(g.title), link, g.name, say(g.summary)) for g in games]
    return [
        make.menu(_("Pick a game…"), options[start : start + MOST_OPTIONS], link, str(start))
        for start in range(0, len(options), MOST_OPTIONS)
    ]
