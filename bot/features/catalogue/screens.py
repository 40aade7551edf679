"""The help pages."""

from bot.games import Scene
from bot.games.registry import board_of
from bot.match.errors import GameMissing
from bot.ui.links import ways_in
from bot.ui.screen import Screen
from bot.ui.words import LONGEST_TEXT, _, fitting, say, small
from rules import GAMES


def _groups() -> list[str]:
    """By what a person wants to do. A phone shows the end, so a newcomer's part is last."""
    return [
        _(
            "**Go on with a match**\n"
            "`/games` lists yours.\n"
            "`/board` posts its board again.\n"
            "`/move` types a move. `/stop` ends it.\n"
            "`/save` makes a file, and `/load` goes on from one."
        ),
        _(
            "**Play as a group**\n"
            "`/vote` lets the whole channel play.\n"
            "`/tournament create` opens a tournament."
        ),
        _(
            "**Get better**\n"
            "`/learn` teaches a game in two minutes.\n"
            "`/help game` has its rules.\n"
            "`/puzzle` has today's puzzles.\n"
            "`/watch` lets the computer play itself."
        ),
        _(
            "**See how you are doing**\n`/profile` and `/leaderboard` show ratings.\n"
            "`/history` lists finished games."
        ),
        _(
            "**Be left alone**\n`/block` keeps someone from challenging or pinging you.\n"
            "`/forget-me` erases your data."
        ),
        _(
            "**Run this server**\n`/settings` has its channels, games, time zone and daily post.\n"
            "`/moderate` bans a member, or annuls a match."
        ),
        _("**New here?**\nAll you need is `/play`. The rest is taps."),
    ]


def _overview(games: str) -> str:
    starting = _(
        "**Start a game with your own options**\n"
        "{games}\n"
        "Name an `opponent`, or pick `vs-ai` to play the computer. With neither, anyone may join.",
        games=games,
    )
    return "\n\n".join([starting, *_groups()])


def help_screen(name: str | None) -> Screen:
    if name is None:
        commands = fitting((f"`/{game}`" for game in GAMES), LONGEST_TEXT - len(_overview("")))
        return Screen(_overview(commands.replace("\n", " ")), [ways_in()])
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
