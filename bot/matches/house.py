"""A server's settings, and the limits that they and the bot put on new games."""

from dataclasses import replace

from bot.matches.caller import Caller, Permission
from bot.matches.desk import Desk
from bot.matches.refusal import Refusal
from bot.matches.timing import CLOCKS
from bot.store import Transaction
from bot.store.match import Status
from bot.store.servers import Server
from rules import GAMES

MOST_OPEN = 25
MOST_WATCHED = 2
"""In one channel. At the shortest delay, two use up the edit a second that Discord allows there."""
MOST_WATCHED_BY_ONE = 3
MOST_HOSTED = 3
MOST_CHANNELS = 40


def require_club(caller: Caller) -> None:
    if not caller.in_club:
        raise Refusal("This works only in a server that has added the bot.")


def require_reach(caller: Caller) -> None:
    """For what the bot must post by itself, with no interaction to answer."""
    if not caller.installed:
        raise Refusal("I can't post here by myself. Use this in a server that has the bot.")
    if Permission.MEMBERSHIP in caller.lacks:
        raise Refusal(
            "I can't post here by myself: this server added my commands without the bot, so I "
            "lack **View Channel** and **Send Messages**. A manager can add me again with the "
            "invite link from whoever runs me."
        )
    if caller.lacks:
        names = ", ".join(f"**{permission.value}**" for permission in caller.lacks)
        raise Refusal(
            f"I can't post here by myself without {names}. "
            "Ask a manager to allow that, or use another channel."
        )


async def admit(tx: Transaction, caller: Caller, game: str) -> Server:
    """The server's settings, if they let this game start here."""
    if not caller.in_club:
        return Server(caller.guild_id)
    await tx.servers.enrol(caller.guild_id)
    server = await tx.servers.get(caller.guild_id)
    if game in server.games_off:
        raise Refusal(f"{GAMES[game].title} is switched off in this server. Pick another game.")
    if server.channels and caller.home_id not in server.channels:
        places = " ".join(f"<#{channel}>" for channel in sorted(server.channels))
        raise Refusal(f"In this server, games are played in {places}")
    return server


async def require_room_for(tx: Transaction, user_id: int) -> None:
    """Challenges that others have made do not count, so they cannot block anyone."""
    await tx.exclude(user_id)
    matches = await tx.matches.open_for(user_id)
    if sum(m.status is not Status.LOBBY or m.host_id == user_id for m in matches) >= MOST_OPEN:
        raise Refusal(
            f"You have {MOST_OPEN} open matches, which is the most. "
            "Finish or `/stop` one first; `/games` lists them."
        )


async def require_room_to_watch(tx: Transaction, caller: Caller) -> None:
    await tx.exclude(caller.user_id)
    await tx.exclude(caller.channel_id)
    if await tx.matches.watched_in(caller.channel_id) >= MOST_WATCHED:
        raise Refusal(
            f"{MOST_WATCHED} AI games are already running here. Wait for one, or stop it."
        )
    if await tx.matches.watched_by(caller.user_id) >= MOST_WATCHED_BY_ONE:
        raise Refusal(
            f"You have {MOST_WATCHED_BY_ONE} AI games running, which is the most. "
            "Wait for one, or stop it."
        )


def _with_setting(server: Server, name: str, value: str) -> Server:
    match name:
        case "clock":
            return replace(server, clock=CLOCKS.get(value))
        case "threads":
            return replace(server, threads=value == "on")
        case "pictures":
            return replace(server, pictures=value == "on")
        case "allow":
            return replace(server, channels=server.channels | {int(value)})
        case "disallow":
            if value == "all":
                return replace(server, channels=frozenset())
            if server.channels == {int(value)}:
                raise Refusal("This is the only channel for games. First allow another.")
            return replace(server, channels=server.channels - {int(value)})
    off = server.games_off - {name} if value == "on" else server.games_off | {name}
    return replace(server, games_off=off)


class House:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    async def settings(self, caller: Caller, change: tuple[str, str] | None = None) -> Server:
        """The settings, after a change to one of them if its name and value are given."""
        require_club(caller)
        if not caller.manages:
            raise Refusal("Only those who may manage this server can change its settings.")
        async with self._desk.store.writing() as tx:
            await tx.exclude(caller.guild_id)
            server = await tx.servers.get(caller.guild_id)
            if change:
                server = _with_setting(server, *change)
                if len(server.channels) > MOST_CHANNELS:
                    raise Refusal(f"At most {MOST_CHANNELS} channels can be listed.")
                await tx.servers.save(server)
        return server
