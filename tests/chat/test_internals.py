"""Each undocumented use of discord.py still works, and the library still gives cause for it."""

import re
from pathlib import Path

import discord as library
import pytest
from discord import app_commands
from discord.gateway import DiscordWebSocket

from bot.chat import internals
from bot.chat.callers import caller_of
from bot.demo.loopback import payloads
from harness.loopback import ENTRY_POINT, TOKEN
from harness.servers import full_server

ADA, BOB = 101, 102


@pytest.fixture
async def client(discord, monkeypatch):
    """As the library comes, logged in to the loopback Discord but not connected."""
    monkeypatch.setattr(library.http.Route, "BASE", library.http.Route.BASE)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)
    internals.point_at(discord.settings["GAMENIGHT_API_URL"], discord.gateway.url)
    async with library.Client(intents=library.Intents(guilds=True)) as client:
        await client.login(TOKEN)
        yield client


def hear(client, event, data):
    client._connection.parsers[event](data)


def tap(kind=0, installer=None):
    place = {"id": "5", "type": kind, "guild_id": str(payloads.GUILD)}
    control = {"custom_id": "a", "component_type": 2}
    return payloads.interaction(1, payloads.member(ADA), place, 3, control, 0, installer)


async def arriving(client, data):
    waiting = client.wait_for("interaction", timeout=5)
    hear(client, "INTERACTION_CREATE", data)
    return await waiting


async def test_the_library_can_be_pointed_at_another_address(client, discord):
    assert client.user.id == payloads.APP_ID
    socket = await DiscordWebSocket.from_client(client, initial=True)
    await discord.gateway.identified.wait()
    await socket.close()
    assert len(discord.gateway.identifies) == 1


async def test_the_library_caches_a_whole_server_unless_it_is_kept_out(client):
    hear(client, "GUILD_CREATE", full_server(1 << 22, "de"))
    internals.keep_servers_out_of_the_cache(client)
    hear(client, "GUILD_CREATE", full_server(2 << 22, "de"))
    whole, trimmed = client.guilds
    assert whole.channels and whole.roles
    assert not trimmed.channels and not trimmed.roles
    assert trimmed.me and trimmed.preferred_locale.value == "de"


async def test_a_channel_of_any_type_with_only_an_id_is_read_once_it_is_completed(client):
    with pytest.raises(KeyError):
        hear(client, "INTERACTION_CREATE", tap())
    internals.accept_partial_channels(client)
    for kind in [*(kind.value for kind in library.ChannelType), 99]:
        caller = caller_of(await arriving(client, tap(kind)))
        assert (caller.channel_id, caller.parent_id) == (5, None)


def test_the_library_reads_json_with_the_function_that_is_replaced(monkeypatch):
    assert "utils._from_json(" in Path(library.gateway.__file__).read_text()
    monkeypatch.setattr(library.utils, "_from_json", None)
    internals.accept_any_json()
    assert library.utils._from_json(r'"\ud83d"') == "\ud83d"


async def test_another_users_install_is_told_from_the_servers(client):
    internals.accept_partial_channels(client)
    by_bob = await arriving(client, tap(installer=BOB))
    assert not by_bob.is_user_integration()
    assert internals.is_only_a_users_install(by_bob)
    assert not internals.is_only_a_users_install(await arriving(client, tap()))


async def test_a_server_without_channels_still_tells_its_system_channel(client):
    hear(client, "GUILD_CREATE", payloads.guild(payloads.GUILD) | {"system_channel_id": "5"})
    [server] = client.guilds
    assert (server.system_channel, internals.system_channel_id(server)) == (None, 5)


async def test_the_advised_number_of_shards_is_read(client):
    assert await internals.advised_shard_count(client) == 1


async def go(interaction: library.Interaction, game: str):
    """A command."""


async def test_a_trees_own_sync_omits_the_entry_point(client, discord):
    discord.commands = [{"name": "launch", "description": "Open it", "type": ENTRY_POINT}]
    tree = app_commands.CommandTree(client)
    tree.command()(app_commands.describe(game="Which game")(go))
    with pytest.raises(library.HTTPException, match="50240"):
        await tree.sync()
    await internals.sync_beside_the_entry_point(tree)
    assert [command["name"] for command in discord.commands] == ["launch", "go"]


def test_two_bots_share_an_option_until_it_is_copied():
    class Group(app_commands.Group):
        @app_commands.command()
        async def go(self, interaction: library.Interaction, game: str): ...

    first, second, third = Group().go, Group().go, Group().go
    internals.unshare_option(third, "game")
    app_commands.choices(game=[app_commands.Choice(name="a", value="a")])(first)
    assert second.get_parameter("game").choices and not third.get_parameter("game").choices


async def test_an_edit_takes_a_kept_file_for_an_attachment(client, discord):
    channel = client.get_partial_messageable(discord.add_channel())
    upload = library.File(Path(__file__), "a.txt")
    quiet = library.AllowedMentions.none()
    sent = await channel.send("a", file=upload, nonce="1", allowed_mentions=quiet)
    kept = internals.KeptFile(sent.attachments[0].id, "a.txt", None)
    edited = await sent.edit(content="b", attachments=[kept], allowed_mentions=quiet)
    assert edited.attachments == sent.attachments


def test_no_other_file_reaches_into_the_library():
    here = Path(internals.__file__)
    reaching = re.compile(r"(?<!self)\._[a-z]|(client|discord|bot)\.http\b|discord\.gateway")
    users = (
        file
        for file in here.parents[1].rglob("*.py")
        if file != here and re.search(r"(?m)^(import|from) discord\b", file.read_text())
    )
    not_ours = {
        file.name: found
        for file in users
        if (found := reaching.findall(re.sub(r"\._(replace|asdict)\b", "", file.read_text())))
    }
    assert not not_ours
