"""The help pages."""

from bot.games import Scene
from bot.games.registry import board_of
from bot.match.errors import GameMissing
from bot.ui.links import ways_in
from bot.ui.screen import Screen
from bot.ui.words import LONGEST_TEXT, _, fitting, say, small
from rules import GAMES


def _overview(games: str) -> str:
    """It is taller than a phone, which shows its end, so that is where a newcomer's part is."""
    # Translators: `ladder` is that choice of level as you translate it. At most 1700 characters.
    return _(
        "**gamenight**: board games against friends or the computer.\n\n"
        "**Each game has a command**\n"
        "{games}\n"
        "Name an `opponent`, or pick `vs-ai` to play the computer. With neither, anyone may join. "
        "`vs-ai: ladder` plays the lowest of eight rungs that you have not beaten.\n\n"
        "**In a game**, tap the buttons under the board.\n"
        "`/move` types a move instead.\n"
        "`/games` lists your open matches.\n"
        "`/board` posts a board again.\n"
        "`/stop` ends a match.\n"
        "`/save` keeps a game as a file, and `/load` goes on from one.\n"
        "`/watch` lets the computer play itself.\n\n"
        "**In a server**\n"
        "`/tournament create` opens a tournament.\n"
        "`/leaderboard` and `/profile` show ratings.\n"
        "For managers, `/settings` chooses channels and games, and `/puzzle-post` posts the "
        "puzzles each day.\n\n"
        "`/help game` has each game's rules. `/forget-me` erases your data.\n\n"
        "**New here?**\n"
        "`/play` starts a game: just tap.\n"
        "`/learn` teaches one in two minutes.\n"
        "`/puzzle` has today's puzzles, and the daily Battleship.",
        games=games,
    )


def help_screen(name: str | None) -> Screen:
    if name is None:
        games = (f"`/{game.name}` {say(game.title)}" for game in GAMES.values())
        return Screen(_overview(fitting(games, LONGEST_TEXT - len(_overview("")))), [ways_in()])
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
        _("`/{game}` starts a game with your own options.", game=name),
        small(positions) if game.position_format else "",
    ]
    return Screen(fitting(parts), [ways_in(name)])
