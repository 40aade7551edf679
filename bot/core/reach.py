"""What needs a server, or a channel in which the bot may post."""

from bot.ui.caller import Caller, Permission
from bot.ui.refusal import Refusal, wording
from bot.ui.words import _, listed


class OutOfReach(Refusal): ...


class NeedsServer(OutOfReach): ...


class CannotPost(OutOfReach):
    installed: bool
    lacks: tuple[Permission, ...]


def require_server(caller: Caller) -> None:
    if not caller.in_server:
        raise NeedsServer


def require_reach(caller: Caller) -> None:
    """For what the bot must post by itself, with no interaction to answer."""
    if not caller.reachable:
        raise CannotPost(caller.installed, caller.lacks)


@wording.register
def _out_of_reach(refusal: OutOfReach) -> str:
    match refusal:
        case NeedsServer():
            return _("This works only in a server that has added the bot.")
        case CannotPost(installed=False):
            return _("I can't post here by myself. Use this in a server that has the bot.")
        case CannotPost(lacks=lacks) if Permission.MEMBERSHIP in lacks:
            return _(
                "I can't post here by myself: this server added my commands without the bot, so I "
                "lack **View Channel** and **Send Messages**. A manager can add me again with the "
                "invite link from whoever runs me."
            )
        case CannotPost(lacks=lacks):
            names = {
                # Translators: as Discord names this permission, like the next two.
                Permission.VIEW_CHANNEL: _("View Channel"),
                Permission.SEND_MESSAGES: _("Send Messages"),
                Permission.SEND_IN_THREADS: _("Send Messages in Threads"),
            }
            return _(
                "I can't post here by myself without {permissions}. "
                "Ask a manager to allow that, or use another channel.",
                permissions=listed(f"**{names[permission]}**" for permission in lacks),
            )
    raise NotImplementedError(f"{refusal!r} has no wording")
