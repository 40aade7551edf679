"""Changing a server's settings, and holding new games to them."""

from dataclasses import replace

from bot.db import Store, Transaction
from bot.match.events import GameRequested, LanguageRequested, LocaleChanged
from bot.match.limits import require_server
from bot.match.timing import CLOCKS
from bot.servers import model
from bot.servers.model import AS_ON_DISCORD, ServerSettings
from bot.servers.repository import ServerRepository
from bot.ui.caller import Caller

MOST_CHANNELS = 40


async def admit(tx: Transaction, request: GameRequested) -> None:
    caller, servers = request.caller, ServerRepository(tx)
    if caller and not caller.in_server:
        return
    await servers.enrol(request.guild_id)
    settings = await servers.get(request.guild_id)
    if caller and request.game in settings.games_off:
        raise model.GameOff(request.game)
    if caller and settings.channels and caller.home_id not in settings.channels:
        raise model.WrongChannel(sorted(settings.channels))
    request.clock, request.threads = settings.clock, settings.threads
    request.pictures = settings.pictures


async def tell_language(tx: Transaction, request: LanguageRequested) -> None:
    if stored := await ServerRepository(tx).languages(request.guild_id):
        request.locale, request.chosen = stored


async def note_locale(tx: Transaction, event: LocaleChanged) -> None:
    await ServerRepository(tx).set_locale(event.guild_id, event.locale)


async def manage(
    store: Store, caller: Caller, change: tuple[str, str] | None = None
) -> ServerSettings:
    """The settings, after a change to one of them if its name and value are given."""
    require_server(caller)
    if not caller.manages:
        raise model.NotAManager
    async with store.writing() as tx:
        await tx.exclude(caller.guild_id)
        settings = await ServerRepository(tx).get(caller.guild_id)
        if change:
            settings = _changed(settings, *change)
            if len(settings.channels) > MOST_CHANNELS:
                raise model.TooManyChannels(MOST_CHANNELS)
            await ServerRepository(tx).save(settings)
    return settings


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
