"""The buttons that switch alerts on and off."""

from bot.chat.router import Router
from bot.core.events import MemberErased, ServerErased
from bot.core.reach import require_server
from bot.core.timing import HOUR
from bot.features.alerts import screens
from bot.features.alerts.repository import OWED, AlertRepository
from bot.features.alerts.telling import MOST_A_DAY, Telling
from bot.match.cog import Feature
from bot.match.events import TableOpened
from bot.ui.links import Link
from bot.ui.outlets import Reply
from bot.ui.tap import Tap

_TOLD_AT_ONCE = 10


class Alerts(Feature):
    def install(self, router: Router) -> None:
        telling, subscribe = Telling(self.services), self.services.events.subscribe
        subscribe(TableOpened, telling.plan)
        subscribe(MemberErased, lambda tx, e: AlertRepository(tx).erase_member(e.user_id))
        subscribe(ServerErased, lambda tx, e: AlertRepository(tx).erase_server(e.guild_id))
        self.services.scheduler.when_due("Telling of match", OWED, telling.tell, _TOLD_AT_ONCE)
        self.services.scheduler.every(HOUR, "Tidying alerts", telling.tidy)
        router.add_taps({Link.ALERT: self._switch_on, screens.STOP: self._stop}, about="alert")

    async def _switch_on(self, reply: Reply, tap: Tap) -> None:
        caller = reply.caller
        require_server(caller)
        async with self.services.store.writing() as tx:
            await self.services.servers.admit(tx, caller, tap.detail)
            await AlertRepository(tx).add(
                caller.guild_id, tap.detail, caller.user_id, caller.channel_id
            )
            games = await AlertRepository(tx).games_of(caller.guild_id, caller.user_id)
        await reply.private(screens.switched_on(games, MOST_A_DAY))

    async def _stop(self, reply: Reply, _tap: Tap) -> None:
        async with self.services.store.writing() as tx:
            await AlertRepository(tx).stop(reply.caller.guild_id, reply.caller.user_id)
        await (reply.update if reply.tapped_in_private else reply.private)(screens.switched_off())
