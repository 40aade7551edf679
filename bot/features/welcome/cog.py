"""/play, and the news that a server has added the bot."""

from discord import Guild, Interaction, app_commands

from bot.chat.guilds import DiscordGuilds
from bot.chat.reply import InteractionReply
from bot.chat.router import Router
from bot.core.events import ServerErased
from bot.features.welcome import introducing, screens
from bot.features.welcome.starting import Starter, request_in
from bot.features.welcome.waiting import may_see, waiting_for
from bot.match.cog import Feature
from bot.match.errors import NoSuchMatch
from bot.match.parts import DUEL
from bot.match.play.line_ups import LineUp, line_ups_for
from bot.ui.links import Link
from bot.ui.outlets import Reply
from bot.ui.screen import Screen
from bot.ui.tap import Tap
from rules import GAMES
from rules.phrases import phrase


class Welcome(Feature):
    def install(self, router: Router) -> None:
        self._client, self._starter = router.client, Starter(self.services)
        self.services.events.subscribe(ServerErased, introducing.forget)
        taps = {Link.PLAY: self._enter, Link.PLAY_HERE: self._enter, Link.START: self._start}
        for_groups = {screens.Action.COUNT: self._count, screens.Action.TABLE: self._open_table}
        router.add_taps({**taps, **for_groups}, about="/play")
        router.add_taps({screens.Action.JOIN: self._join}, about="match")

    @Feature.listener("on_guild_join")
    @Feature.listener("on_guild_available")
    async def _greet(self, guild: Guild) -> None:
        joined = guild.me.joined_at if guild.me else None
        if joined and self.services.now() - joined.timestamp() < introducing.NEW_FOR:
            guilds = DiscordGuilds(self._client)
            await self.services.languages.note(guild.id, guild.preferred_locale.value)
            await introducing.introduce(self.services, guilds, guild.id, joined.timestamp())

    @Feature.listener()
    async def on_guild_remove(self, guild: Guild) -> None:
        """A server in which nobody has played is never erased as a whole."""
        async with self.services.store.writing() as tx:
            await introducing.forget(tx, ServerErased(guild.id))

    @app_commands.command(description=phrase("Start here: pick a game and an opponent."))
    async def play(self, interaction: Interaction) -> None:
        reply = InteractionReply.to(interaction)
        await reply.private(await self._choices(reply, ""))

    async def _choices(self, reply: Reply, game: str) -> Screen:
        games = await self._starter.games_for(reply.caller, game)
        caller, picked = reply.caller, GAMES[game] if game else None
        waiting = await waiting_for(self.services, caller, [each.name for each in games])
        return screens.play_screen(games, picked, waiting, caller.in_server)

    async def _join(self, reply: Reply, tap: Tap) -> None:
        services = self.services
        if not await may_see(services, reply.caller, await services.matches.get(tap.subject)):
            raise NoSuchMatch(tap.subject)
        match = await services.seating.join(tap.subject, reply.caller)
        await reply.update(screens.joined(match.view()))
        if match.place.channel_id == reply.caller.channel_id:
            await services.presenter.answer(reply, match, anew=True)
        else:
            await services.presenter.refresh(reply, match)

    async def _enter(self, reply: Reply, tap: Tap) -> None:
        show = reply.update if tap.action == Link.PLAY_HERE else reply.private
        await show(await self._choices(reply, tap.detail))

    async def _count(self, reply: Reply, tap: Tap) -> None:
        if (people := int(tap.detail)) <= DUEL:
            await reply.update(await self._choices(reply, ""))
            return
        games = [game.name for game in await self._starter.games_for(reply.caller)]
        await reply.update(screens.group_screen(people, line_ups_for(people, games)))

    async def _open_table(self, reply: Reply, tap: Tap) -> None:
        await self._starter.start(reply, LineUp.read(tap.detail).request())

    async def _start(self, reply: Reply, tap: Tap) -> None:
        await self._starter.start(reply, request_in(tap.detail, self._client.user.id))
