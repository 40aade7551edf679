"""/forget-me, and its question."""

from discord import Interaction, app_commands

from bot.chat.reply import InteractionReply
from bot.chat.router import Router
from bot.core.allowances import Limit
from bot.features.privacy.erasure import forget
from bot.match.cog import Feature
from bot.ui.outlets import Reply
from bot.ui.screen import Screen, Style
from bot.ui.tap import Controls, Tap
from bot.ui.words import _
from rules.phrases import phrase

_FORGET = "forget"
_ERASURES = Limit(2)


class Privacy(Feature):
    def install(self, router: Router) -> None:
        router.add_taps({_FORGET: self._forget}, about="question")

    @app_commands.command(
        name="forget-me", description=phrase("Erase all that the bot keeps about you.")
    )
    async def forget_me(self, interaction: Interaction) -> None:
        warning = _(
            "Erase all that I keep about you, in every server? This can't be undone.\n"
            "- Your open matches end, and you leave your tournaments. "
            "Games under way count as lost.\n"
            "- Your ratings, ladder climbs, puzzle streak and points are deleted, and so are your "
            "games against the AI outside tournaments.\n"
            "- Games against people, and all tournament games, stay as those of "
            "“a former player”.\n"
            "- So that nobody gets a second go, a mark with no name in it stays: for up to three "
            "days if you have just played a daily puzzle, until a day after a tournament "
            "if you played in it or were removed from it, and until a vote match ends if you "
            "started it or voted in it.\n"
            "- Blocks and bans stay, yours and those on you, under a code made from your id. "
            "Moderators can still annul your games against people.\n"
            "- The boards of your open matches lose your name. Older messages stay as they are."
        )
        confirm = Controls().button(_("Yes, forget me"), _FORGET, style=Style.RED)
        await InteractionReply.to(interaction).private(Screen(warning, [[confirm]]))

    async def _forget(self, reply: Reply, _tap: Tap) -> None:
        self.services.allowances.spend(reply.caller.user_id, _ERASURES)
        await forget(self.services, reply.caller.user_id)
        done = _(
            "Done. I keep nothing about you now, except a mark of any daily puzzle, "
            "tournament or vote match that you could otherwise play again. "
            "Each goes soon after that is over. "
            "Any block or ban stays until it ends or is lifted."
        )
        await reply.update(Screen(done))
