"""What `doctor` makes of the application's settings in the Developer Portal."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import discord
import yarl

from bot.app import invite_link

_PORTAL_NAMES = {"read_messages": "view_channel"}


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "FAIL"]
    subject: str
    text: str


def findings(application: discord.AppInfo) -> Iterator[Finding]:
    yield _endpoint(application)
    yield _install_types(application)
    if guild_install := application.guild_integration_config:
        yield _add_app_button(application, guild_install.oauth2_install_params)


def _endpoint(application: discord.AppInfo) -> Finding:
    if application.interactions_endpoint_url:
        return Finding(
            "FAIL",
            "interactions",
            "Discord sends them to a web address, and none to the bot."
            " Under General Information, clear Interactions Endpoint URL",
        )
    return Finding("ok", "interactions", "they come through the gateway")


def _install_types(application: discord.AppInfo) -> Finding:
    servers, users = application.guild_integration_config, application.user_integration_config
    if servers and users:
        return Finding("ok", "installs", "servers and users can add the app")
    if servers:
        text = "only servers can add the app. To let users, tick User Install under Installation"
        return Finding("note", "installs", text)
    if users:
        text = "no server can add the app. Under Installation, tick Guild Install"
        return Finding("FAIL", "installs", text)
    return Finding("note", "installs", "Discord lists none. Look under Installation")


def _add_app_button(
    application: discord.AppInfo, defaults: discord.AppInstallParams | None
) -> Finding:
    if application.custom_install_url:
        return Finding("note", "Add App", "it opens your own URL, which should ask as ours does")
    if defaults is None:
        return Finding("note", "Add App", "it has no default settings, so use the invite link")
    lacking = [] if "bot" in defaults.scopes else ["the bot scope"]
    if not defaults.permissions.administrator:
        needed = int(yarl.URL(invite_link(application.id)).query["permissions"])
        lacking += [
            _PORTAL_NAMES.get(name, name).replace("_", " ").title()
            for name, is_lacking in discord.Permissions(needed) & ~defaults.permissions
            if is_lacking
        ]
    if lacking:
        advice = "Under Installation, Default Install Settings, Guild Install, add"
        text = f"a server that uses it gets a bot that cannot do everything. {advice}"
        return Finding("FAIL", "Add App", f"{text} {', '.join(lacking)}")
    return Finding("ok", "Add App", "it asks for the bot and its permissions")
