"""What `doctor` says of the settings in the Developer Portal."""

import re

import pytest
from discord import Permissions

from harness.process import run_command

NEEDED = Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
)
COMMANDS = "applications.commands"


def asking(permissions, *scopes):
    return {"oauth2_install_params": {"scopes": scopes, "permissions": str(permissions.value)}}


SERVERS = {"0": asking(NEEDED, COMMANDS, "bot")}
USERS = {"1": asking(Permissions(), COMMANDS)}


@pytest.fixture
def doctor(discord, bot):
    async def examine(installs, **fields):
        """Gives the exit status, and each subject's verdict and words."""
        discord.application |= {"integration_types_config": installs} | fields
        status, output = await run_command(bot.folder, "doctor", **bot.settings)
        report, _, link = output.partition("\n\n")
        assert link.startswith("Invite the bot to a server: https://"), output
        lines = [(line[:5].strip(), *line[6:].split(": ", 1)) for line in report.splitlines()]
        return status, {subject: f"{verdict} {text}" for verdict, subject, text in lines}

    return examine


@pytest.mark.parametrize("permissions", [NEEDED, Permissions(administrator=True)])
async def test_an_app_that_is_set_up_as_the_readme_says_passes(doctor, permissions):
    status, report = await doctor({"0": asking(permissions, COMMANDS, "bot")} | USERS)
    assert status == 0
    parts = "interactions", "invites", "installs", "Add App", "verification"
    assert all(report.get(part, "").startswith("ok ") for part in parts)


@pytest.mark.parametrize(
    ("defaults", "lacking"),
    [
        (asking(NEEDED, COMMANDS), "the bot scope"),
        (asking(NEEDED & ~Permissions(attach_files=True), COMMANDS, "bot"), "Attach Files"),
        (
            asking(Permissions(), COMMANDS),
            "the bot scope, View Channel, Send Messages, Attach Files, Create Public Threads,"
            " Send Messages In Threads",
        ),
    ],
)
async def test_default_install_settings_that_ask_too_little_fail_by_name(doctor, defaults, lacking):
    status, report = await doctor({"0": defaults} | USERS)
    assert status == 1
    assert report["Add App"].startswith("FAIL")
    assert report["Add App"].endswith(f"Guild Install, add {lacking}")


async def test_an_app_that_no_server_can_add_fails(doctor):
    status, report = await doctor(USERS)
    assert status == 1
    assert report["installs"].startswith("FAIL no server can add the app")


async def test_user_installs_are_a_choice(doctor):
    status, report = await doctor(SERVERS)
    assert status == 0
    assert report["installs"].startswith("note only servers")


async def test_an_app_without_default_settings_is_sent_to_the_invite_link(doctor):
    status, report = await doctor({"0": {}})
    assert status == 0
    assert report["Add App"].startswith("note it has no default settings")


async def test_default_settings_do_not_count_behind_a_custom_install_url(doctor):
    installs = {"0": asking(Permissions(), COMMANDS)}
    status, report = await doctor(installs, custom_install_url="https://example.invalid/add")
    assert status == 0
    assert report["Add App"].startswith("note it opens your own URL")


async def test_an_interactions_endpoint_fails_without_being_shown(doctor):
    url = "https://example.invalid/secret"
    status, report = await doctor(SERVERS | USERS, interactions_endpoint_url=url)
    assert status == 1
    assert report["interactions"].startswith("FAIL")
    assert "clear Interactions Endpoint URL" in report["interactions"]
    assert "secret" not in str(report)


async def test_a_bot_that_needs_a_code_grant_fails(doctor):
    status, report = await doctor(SERVERS | USERS, bot_require_code_grant=True)
    assert status == 1
    assert re.match("FAIL.*switch off Requires OAuth2 Code Grant", report.get("invites", ""))


async def test_a_private_bot_is_a_choice(doctor):
    status, report = await doctor(SERVERS | USERS, bot_public=False)
    assert status == 0
    assert re.match("note.*switch on Public Bot", report.get("invites", ""))


async def test_a_bot_near_a_hundred_servers_is_told_what_verification_needs(doctor):
    policy = {"privacy_policy_url": "https://example.invalid/privacy"}
    status, report = await doctor(SERVERS | USERS, approximate_guild_count=80, **policy)
    assert status == 0
    assert re.match("note.*100 servers.*add Terms of Service URL$", report.get("verification", ""))
