"""What `doctor` makes of the application's settings in the Developer Portal."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import discord
import yarl

from bot.app import invite_link

_PORTAL_NAMES = {"read_messages": "view_channel"}
_NEARLY_100_SERVERS = 75


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "FAIL"]
    subject: str
    text: str


def findings(application: discord.AppInfo, is_verified: bool) -> Iterator[Finding]:
    yield _endpoint(application)
    yield _invites(application)
    yield _install_types(application)
    if guild_install := application.guild_integration_config:
        yield _add_app_button(application, guild_install.oauth2_install_params)
    yield Finding("ok", "verification", "done") if is_verified else _verification(application)


def _endpoint(application: discord.AppInfo) -> Finding:
    if application.interactions_endpoint_url:
        return Finding(
            "FAIL",
            "interactions",
            "Discord sends them to a web address, and none to the bot."
            " Under General Information, clear Interactions Endpoint URL",
        )
    return Finding("ok", "interactions", "they come through the gateway")


def _invites(application: discord.AppInfo) -> Finding:
    if application.bot_require_code_grant:
        text = "no invite link can add the bot. Under Bot, switch off Requires OAuth2 Code Grant"
        return Finding("FAIL", "invites", text)
    if not application.bot_public:
        text = "only you can add the bot to a server. To let others, switch on Public Bot under Bot"
        return Finding("note", "invites", text)
    return Finding("ok", "invites", "anyone who manages a server can add the bot")


def _verification(application: discord.AppInfo) -> Finding:
    servers = application.approximate_guild_count
    links = {
        "Privacy Policy URL": application.privacy_policy_url,
        "Terms of Service URL": application.terms_of_service_url,
    }
    text = f"Discord requires it from 100 servers, and the bot is in {servers}"
    if servers < _NEARLY_100_SERVERS:
        return Finding("ok", "verification", text)
    text += ". Apply under App Verification"
    if lacking := [name for name, url in links.items() if not url]:
        text += f". First, under General Information, add {' and '.join(lacking)}"
    return Finding("note", "verification", text)


def _install_types(application: discord.AppInfo) -> Finding:
    servers, users = application.guild_integration_config, application.user_integration_config
    if servers and users:
        return Finding("ok", "installs", "servers and users can add the app")
    if servers:
        text = "only servers can add the app. To let users, tick User Install under Installation"
        text += " and restart the bot"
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
