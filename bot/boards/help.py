"""The help pages."""

from bot.boards.registry import BOARDS
from bot.boards.screen import Screen
from rules import GAMES, new_game

_OVERVIEW = """\
**gamenight**: board games against friends or an AI.

**Start a game**
{games}
Pick `vs-ai` to play the AI, or name an `opponent`. With neither, anyone may join.

**Play** by tapping the buttons under the board.
`/move` types a move instead.
`/games` lists your open matches.
`/board` posts a board again.
`/stop` ends a match.
`/save` and `/load` keep a game as a file, and go on from one.
`/watch` lets two AIs play.

**In a server**
`/tournament create` opens a round robin.
`/leaderboard` and `/profile` show ratings.
`/settings` is for its managers.

`/help game` has each game's rules. `/forget-me` erases your data."""


def help_screen(name: str | None) -> Screen:
    if name is None:
        games = "\n".join(f"`/{game.name}` {game.title}" for game in GAMES.values())
        return Screen(_OVERVIEW.format(games=games))
    game = GAMES[name]
    board = BOARDS[name].draw(new_game(name).view(None))
    return Screen(
        f"**{game.title}**\n{game.rules}\n{board}\n"
        f"Tap the buttons, or type a move with `/move`. {game.example}\n"
        f"To start a game, type `/{name}` and pick from the list.\n"
        f"-# Its `position` option takes one line. {game.position_format}"
    )
