"""A server's settings. Each button carries the value that it sets, so a repeat changes nothing."""

from bot.boards import words
from bot.boards.screen import Button, Screen, Style, in_rows
from bot.boards.tap import Action, Tap
from bot.matches.timing import CLOCKS, NO_CLOCK
from bot.store.servers import Server
from rules import GAMES


def _setting(label: str, name: str, value: object, lit: bool = False) -> Button:
    tap = Tap(Action.SETTING, 0, detail=f"{name} {value}")
    return Button(label, str(tap), Style.GREEN if lit else Style.GREY)


def _switch(label: str, name: str, on: bool) -> Button:
    return _setting(f"{label}: {'on' if on else 'off'}", name, "off" if on else "on", lit=on)


def settings_screen(server: Server, channel_id: int) -> Screen:
    places = " ".join(f"<#{channel}>" for channel in sorted(server.channels)) or "any channel"
    clock = words.duration(server.clock) if server.clock else NO_CLOCK
    text = (
        "**Settings of this server**\n"
        f"Games start in: {places}\n"
        "-# To add a channel or take one off, use `/settings` there.\n"
        "**Clock** is the time for a move, unless a game sets its own. "
        "**Threads** gives each match its own. **Pictures** draws boards as images."
    )
    if channel_id in server.channels:
        channels = [_setting("Not in this channel", "disallow", channel_id)]
    else:
        label = "Also in this channel" if server.channels else "Only in this channel"
        channels = [_setting(label, "allow", channel_id)]
    channels += [_setting("In any channel", "disallow", "all")] if server.channels else []
    habits = [
        Button(f"Clock: {clock}", str(Tap(Action.CLOCKS, 0))),
        _switch("Threads", "threads", server.threads),
        _switch("Pictures", "pictures", server.pictures),
    ]
    games = [
        _switch(game.title, name, name not in server.games_off) for name, game in GAMES.items()
    ]
    return Screen(text, [channels, habits, *in_rows(games, 3)])


def clocks_screen() -> Screen:
    clocks = [_setting(name, "clock", name) for name in (*CLOCKS, NO_CLOCK)]
    return Screen("How long may a move take? With none, a week.", in_rows(clocks, 3))
