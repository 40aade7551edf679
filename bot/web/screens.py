"""The link in Discord, and the words of the page itself."""

from enum import StrEnum

from bot.core.timing import MINUTE
from bot.ui.links import Link
from bot.ui.screen import Button, LinkButton, Screen
from bot.ui.tap import Controls
from bot.ui.words import _, lines, ngettext, small
from bot.web.access.model import LINK_LIFE


class Action(StrEnum):
    SIGN_OUT = "page-out"


def link_screen(title: str, url: str, is_playing: bool) -> Screen:
    invitation = _("Play {match} in your browser.", match=title)
    if not is_playing:
        invitation = _("Watch {match} in your browser.", match=title)
    terms = ngettext(
        "The link signs you in, so keep it to yourself. It works once, for {count} minute.",
        "The link signs you in, so keep it to yourself. It works once, for {count} minutes.",
        LINK_LIFE // MINUTE,
    )
    link = LinkButton(_("Open board"), url)
    return Screen(lines(invitation, small(terms)), [[link, sign_out_button()]])


def sign_out_button() -> Button:
    # Translators: a button that ends the member's sign-ins in every browser.
    return Controls().button(_("Sign out everywhere"), Action.SIGN_OUT)


def analysis_button() -> Button:
    return Controls().button(_("Analysis board"), Link.ANALYSE)


def signed_out() -> Screen:
    return Screen(_("You are signed out of every browser, and your links no longer work."))


def not_offered() -> str:
    return _("That can't be done just now.")


def not_yours() -> str:
    return _("To watch that match, press **Open board** on it in Discord.")


def page_words() -> dict[str, str]:
    """What the page's script says by itself."""
    return {
        "matches": _("Your matches"),
        "noMatches": _("You have no open matches."),
        "moves": _("Moves"),
        "noMoves": _("No moves yet."),
        "more": _("More"),
        "close": _("Close"),
        # Translators: a switch.
        "sound": _("Sound"),
        "yourTurn": _("Your turn"),
        # Translators: how to arrange one's pieces, such as ships, before a game. Keep it short.
        "howToLay": _("Drag one to move it. Tap it to turn it."),
        # Translators: stands for a name that is not known yet.
        "someone": _("A member"),
        # Translators: a link to a channel or a message.
        "inDiscord": _("Open in Discord"),
        "reconnecting": _("Reconnecting…"),
        "signedOut": _("You are not signed in. Press **Open board** on any board in Discord."),
        "linkSpent": _(
            "This link has been used, or is too old. "
            "Press **Open board** in Discord again for a new one."
        ),
        "tooManyTabs": _("You have too many boards open, so this one has paused."),
        "tooFast": _("That was too much at once. The board will be back in a moment."),
        # Translators: a button that wakes a paused page.
        "resume": _("Continue here"),
    }
