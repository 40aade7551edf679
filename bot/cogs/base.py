"""What every cog is given, and how a cog claims a button."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from discord.ext import commands

from bot.boards.tap import Action, Tap
from bot.chat.channels import DiscordChannels
from bot.chat.presenter import Presenter
from bot.chat.reply import Reply
from bot.matches.club import Club

TapHandler = Callable[[Reply, Tap, int], Awaitable[None]]
"""Takes the reply, the tap, and the id of the user who tapped."""
F = TypeVar("F", bound=Callable[..., Awaitable[None]])


def on_tap(*actions: Action) -> Callable[[F], F]:
    def claim(method: F) -> F:
        vars(method)["actions"] = actions
        return method

    return claim


class ClubCog(commands.Cog):
    def __init__(self, club: Club, channels: DiscordChannels) -> None:
        self.club = club
        self.channels = channels
        self.presenter = Presenter(club)

    def tap_handlers(self) -> dict[Action, TapHandler]:
        methods = vars(type(self)).items()
        return {
            action: getattr(self, name)
            for name, method in methods
            for action in getattr(method, "actions", ())
        }
