"""A server's choices for its tournaments, as a manager sees them."""

from bot.core.servers import Section
from bot.features.tournaments.model import TournamentSettings
from bot.features.tournaments.screens.actions import Action
from bot.ui.links import back_to_settings
from bot.ui.screen import RoleMenu, Screen
from bot.ui.tap import Controls
from bot.ui.words import _, lines, pgettext, small


def _role(settings: TournamentSettings) -> str:
    role = f"<@&{settings.role_id}>" if settings.role_id else pgettext("role", "none")
    return _("Champion's role: {role}", role=role)


def section(settings: TournamentSettings) -> Section:
    return Section(_role(settings), Controls().button(_("Tournaments"), Action.SETTINGS))


def settings_screen(settings: TournamentSettings) -> Screen:
    make = Controls()
    text = lines(
        _("**Tournaments**"),
        _role(settings),
        small(_("The role goes to the winner of a tournament that a moderator created.")),
        _("Each game gets a thread, where I may make one.")
        if settings.threads
        else _("Every board is posted in the channel itself."),
    )
    role = make.option("", Action.SETTINGS, "role")
    no_role = make.button(_("No role"), Action.SETTINGS, "role 0", disabled=not settings.role_id)
    threads = make.button(_("Use threads"), Action.SETTINGS, "with-threads")
    if settings.threads:
        threads = make.button(_("Use no threads"), Action.SETTINGS, "without-threads")
    menu = RoleMenu(_("Pick the champion's role…"), role.custom_id, [role])
    return Screen(text, [menu, [no_role, threads], [back_to_settings()]])
