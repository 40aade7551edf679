"""/block and /moderate, and their buttons."""

from discord import Interaction, Member, Permissions, User, app_commands
from discord.app_commands import Range

from bot.chat.callers import moderates
from bot.chat.options import MatchNumber, in_servers_only
from bot.chat.reply import InteractionReply
from bot.chat.router import Router
from bot.core.allowances import Limit
from bot.core.events import MemberErased, Moderated, ServerErased
from bot.core.timing import DAY
from bot.db import Transaction
from bot.features.moderation import errors, screens
from bot.features.moderation.annulling import Annulling
from bot.features.moderation.banning import BanGuard, Banning
from bot.features.moderation.blocking import Blocking
from bot.features.moderation.log import Log
from bot.features.moderation.model import LONGEST_BAN
from bot.features.moderation.repository import (
    BANS_DUE,
    BanRepository,
    BlockRepository,
    LogRepository,
)
from bot.features.moderation.screens import Action
from bot.match.cog import Feature
from bot.match.services import Services
from bot.ui.outlets import Reply
from bot.ui.tap import Tap
from rules.phrases import phrase

_BLOCKS = Limit(20)
_ATTENDED_AT_ONCE = 5


class Moderation(Feature):
    moderate = in_servers_only(
        app_commands.Group(
            name="moderate",
            description=phrase("For moderators: bans, annulments and the log."),
            default_permissions=Permissions(manage_messages=True),
        )
    )

    def __init__(self, services: Services, router: Router, guard_ban: BanGuard) -> None:
        self._blocking, self._banning = Blocking(services), Banning(services, guard_ban)
        self._annulling, self._log = Annulling(services), Log(services)
        super().__init__(services, router)

    def install(self, router: Router) -> None:
        scheduler, subscribe = self.services.scheduler, self.services.events.subscribe
        subscribe(Moderated, self._log.note)
        subscribe(MemberErased, _erase_member)
        subscribe(ServerErased, _erase_server)
        scheduler.when_due("Seeing to ban", BANS_DUE, self._banning.attend, _ATTENDED_AT_ONCE)
        scheduler.every(DAY, "Tidying the moderators' log", self._log.tidy)
        taps = {
            Action.BLOCKS: self._show_blocks,
            Action.LIFT_BLOCK: self._lift_block,
            Action.BANS: self._show_bans,
            Action.LIFT_BAN: self._lift_ban,
            Action.LOG: self._show_log,
            Action.ASK_TO_ANNUL: self._ask_to_annul,
            Action.ANNUL: self._annul_recent,
            Action.ANNUL_ONE: self._annul_one,
        }
        router.add_taps(taps, "moderation", repeatable=[Action.BLOCKS, Action.BANS, Action.LOG])

    @app_commands.command(description=phrase("Keep someone from challenging or pinging you."))
    @app_commands.describe(user=phrase("Whom to block. Leave it out to see and lift your blocks."))
    async def block(self, interaction: Interaction, user: User | None = None) -> None:
        reply, blocker_id = InteractionReply.to(interaction), interaction.user.id
        if user:
            self.services.allowances.spend(blocker_id, _BLOCKS)
            await self._blocking.block(blocker_id, _person(user))
        page = await self._blocking.page(blocker_id, 0)
        await reply.private(screens.blocks_screen(page, user.id if user else None))

    @moderate.command(description=phrase("Ban a member from this server's games."))
    @app_commands.describe(
        user=phrase("Whom to ban. Their matches here end, and they leave their tournaments."),
        days=phrase("For how many days. For good unless you say."),
    )
    async def ban(
        self, interaction: Interaction, user: User, days: Range[int, 1, LONGEST_BAN] | None = None
    ) -> None:
        reply = InteractionReply.to(interaction)
        ban = await self._banning.ban(reply.caller, _person(user), days, _is_moderator(user))
        await reply.private(screens.banned_screen(ban))

    @moderate.command(description=phrase("Take a result away, and give back the rating it cost."))
    @app_commands.describe(
        match=phrase("The number of one match."),
        user=phrase("Or a member, for all of their recent matches."),
    )
    async def annul(
        self, interaction: Interaction, match: MatchNumber | None = None, user: User | None = None
    ) -> None:
        reply = InteractionReply.to(interaction)
        if match and not user:
            named = await self._annulling.check(reply.caller, match)
            await reply.private(screens.annul_one_question(named))
        elif user and not match:
            found = await self._annulling.recent(reply.caller, user.id)
            await reply.private(screens.annul_question(user.id, found))
        else:
            raise errors.MatchOrMember

    @moderate.command(description=phrase("See who did what, and see or lift the bans."))
    async def log(self, interaction: Interaction) -> None:
        reply = InteractionReply.to(interaction)
        await reply.private(screens.log_screen(await self._log.page(reply.caller, 0)))

    async def _show_blocks(self, reply: Reply, tap: Tap) -> None:
        page = await self._blocking.page(reply.caller.user_id, tap.revision)
        if not page.items:
            page = await self._blocking.page(reply.caller.user_id, 0)
        await reply.update(screens.blocks_screen(page))

    async def _lift_block(self, reply: Reply, tap: Tap) -> None:
        await self._blocking.lift(reply.caller.user_id, tap.subject)
        await self._show_blocks(reply, tap)

    async def _show_bans(self, reply: Reply, tap: Tap) -> None:
        page = await self._banning.page(reply.caller, tap.revision)
        if not page.items:
            page = await self._banning.page(reply.caller, 0)
        await reply.update(screens.bans_screen(page))

    async def _lift_ban(self, reply: Reply, tap: Tap) -> None:
        await self._banning.lift(reply.caller, tap.subject)
        await self._show_bans(reply, tap)

    async def _show_log(self, reply: Reply, tap: Tap) -> None:
        await reply.update(screens.log_screen(await self._log.page(reply.caller, tap.revision)))

    async def _ask_to_annul(self, reply: Reply, tap: Tap) -> None:
        found = await self._annulling.recent(reply.caller, int(tap.detail))
        await reply.private(screens.annul_question(int(tap.detail), found))

    async def _annul_one(self, reply: Reply, tap: Tap) -> None:
        annulled = await self._annulling.annul(reply.caller, tap.subject)
        await reply.update(screens.annulled_screen(annulled))

    async def _annul_recent(self, reply: Reply, tap: Tap) -> None:
        count = await self._annulling.annul_recent(reply.caller, int(tap.detail))
        await reply.update(screens.annulled_several(count))


def _person(user: User) -> int:
    if user.bot:
        raise errors.NotAPerson
    return user.id


def _is_moderator(user: User | Member) -> bool:
    rights = user.resolved_permissions if isinstance(user, Member) else None
    return rights is not None and moderates(rights)


async def _erase_member(tx: Transaction, event: MemberErased) -> None:
    for repository in (BlockRepository(tx), BanRepository(tx), LogRepository(tx)):
        await repository.erase_member(event.user_id)


async def _erase_server(tx: Transaction, event: ServerErased) -> None:
    for repository in (BanRepository(tx), LogRepository(tx)):
        await repository.erase_server(event.guild_id)
