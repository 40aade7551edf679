"""Changing a server's settings, and holding new games to them."""

from dataclasses import replace

from bot.core.conduct import Conduct
from bot.core.events import ZoneChanged
from bot.core.servers import Defaults, Locales, require_manager
from bot.db import Transaction
from bot.features.servers import model
from bot.features.servers.model import AS_ON_DISCORD, ServerSettings
from bot.features.servers.repository import ServerRepository
from bot.match.clock.timing import CLOCKS
from bot.match.services import Services
from bot.ui.caller import Caller
from bot.ui.zones import zone_named
from rules import GAMES

MOST_CHANNELS = 40


class StoredRules:
    """The `ServerRules` that managers choose in /settings."""

    def __init__(self, conduct: Conduct) -> None:
        self._conduct = conduct

    async def admit(self, tx: Transaction, caller: Caller, game: str) -> Defaults:
        defaults = await self.require(tx, caller, game)
        if caller.in_server:
            await self.enrol(tx, caller.guild_id)
        return defaults

    async def require(self, tx: Transaction, caller: Caller, game: str) -> Defaults:
        await self._conduct.require_unbanned(tx, caller)
        settings = await _settings_around(tx, caller)
        if game in settings.games_off:
            raise model.GameOff(game)
        return settings.defaults

    async def games_for(self, tx: Transaction, caller: Caller) -> list[str]:
        await self._conduct.require_unbanned(tx, caller)
        games_off = (await _settings_around(tx, caller)).games_off
        if games := [game for game in GAMES if game not in games_off]:
            return games
        raise model.AllGamesOff

    async def allows(self, tx: Transaction, guild_id: int, channel_id: int, game: str) -> bool:
        settings = await ServerRepository(tx).get(guild_id)
        return game not in settings.games_off and settings.allows_channel(channel_id)

    async def defaults(self, tx: Transaction, guild_id: int) -> Defaults:
        return (await ServerRepository(tx).get(guild_id)).defaults

    async def zone(self, tx: Transaction, guild_id: int) -> str | None:
        return (await ServerRepository(tx).get(guild_id)).zone

    async def enrol(self, tx: Transaction, guild_id: int) -> None:
        await ServerRepository(tx).enrol(guild_id)

    async def locales(self, tx: Transaction, guild_id: int) -> Locales:
        return Locales(*await ServerRepository(tx).languages(guild_id) or ())

    async def note_locale(self, tx: Transaction, guild_id: int, locale: str) -> None:
        await ServerRepository(tx).set_locale(guild_id, locale)


async def _settings_around(tx: Transaction, caller: Caller) -> ServerSettings:
    """Refuses a channel in which no game may start."""
    if not caller.in_server:
        return ServerSettings(caller.guild_id)
    settings = await ServerRepository(tx).get(caller.guild_id)
    if not settings.allows_channel(caller.home_id):
        raise model.WrongChannel(sorted(settings.channels))
    return settings


async def read(services: Services, caller: Caller) -> ServerSettings:
    require_manager(caller)
    async with services.store.reading() as tx:
        return await ServerRepository(tx).get(caller.guild_id)


async def change(services: Services, caller: Caller, name: str, value: str) -> ServerSettings:
    require_manager(caller)
    async with services.store.writing() as tx:
        await tx.exclude(caller.guild_id)
        settings = _changed(await ServerRepository(tx).get(caller.guild_id), name, value)
        if len(settings.channels) > MOST_CHANNELS:
            raise model.TooManyChannels(MOST_CHANNELS)
        await ServerRepository(tx).save(settings)
    services.languages.forget(caller.guild_id)
    return settings


async def set_zone(services: Services, caller: Caller, typed: str) -> None:
    require_manager(caller)
    if (zone := await zone_named(typed)) is None:
        raise model.UnknownZone
    async with services.store.writing() as tx:
        await tx.exclude(caller.guild_id)
        servers = ServerRepository(tx)
        await servers.save(replace(await servers.get(caller.guild_id), zone=zone))
        await services.events.publish(tx, ZoneChanged(caller.guild_id))


def _changed(settings: ServerSettings, name: str, value: str) -> ServerSettings:
    match name:
        case "clock":
            return replace(settings, clock=CLOCKS.get(value))
        case "threads":
            return replace(settings, threads=value == "on")
        case "pictures":
            return replace(settings, pictures=value == "on")
        case "language":
            return replace(settings, language=None if value == AS_ON_DISCORD else value)
        case "allow":
            return replace(settings, channels=settings.channels | {int(value)})
        case "disallow" if value == "all":
            return replace(settings, channels=frozenset())
        case "disallow":
            if settings.channels == {int(value)}:
                raise model.LastChannel
            return replace(settings, channels=settings.channels - {int(value)})
    game = {name.removeprefix("/")}
    off = settings.games_off - game if value == "on" else settings.games_off | game
    return replace(settings, games_off=off)
