"""The help pages."""

from bot.games import Scene
from bot.games.registry import board_of
from bot.match.errors import GameMissing
from bot.ui.screen import Screen
from bot.ui.words import LONGEST_TEXT, _, fitting, say, small
from rules import GAMES


def _overview(games: str) -> str:
    return _(
        "**gamenight**: board games against friends or an AI.\n\n"
        "**Start a game**\n"
        "{games}\n"
        "Pick `vs-ai` to play the AI, or name an `opponent`. With neither, anyone may join.\n\n"
        "**Play** by tapping the buttons under the board.\n"
        "`/move` types a move instead.\n"
        "`/games` lists your open matches.\n"
        "`/board` posts a board again.\n"
        "`/stop` ends a match.\n"
        "`/save` and `/load` keep a game as a file, and go on from one.\n"
        "`/watch` lets two AIs play.\n\n"
        "**In a server**\n"
        "`/tournament create` opens a tournament.\n"
        "`/leaderboard` and `/profile` show ratings.\n"
        "`/settings` is for its managers.\n\n"
        "`/help game` has each game's rules. `/forget-me` erases your data.",
        games=games,
    )


def help_screen(name: str | None) -> Screen:
    if name is None:
        games = (f"`/{game.name}` {say(game.title)}" for game in GAMES.values())
        return Screen(_overview(fitting(games, LONGEST_TEXT - len(_overview("")))))
    if name not in GAMES:
        raise GameMissing(name)
    game = GAMES[name]
    positions = _(
        "Its `position` option takes one line. {format}", format=say(game.position_format)
    )
    parts = [
        f"**{say(game.title)}**",
        say(game.rules),
        board_of(name).draw(game.new({}).view(None), Scene(seat=0)),
        _(
            "Tap the buttons, or type a move with `/move`. {example}", example=say(game.example)
        ).strip(),
        _("To start a game, type `/{game}` and pick from the list.", game=name),
        small(positions) if game.position_format else "",
    ]
    return Screen(fitting(parts))
