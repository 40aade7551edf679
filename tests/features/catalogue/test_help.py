import re

from harness.room import private


async def test_the_help_names_every_command_and_no_other(room):
    named = re.findall(r"`/([\w-]+)", private(await room.ada.slash(room.channel, "help")))
    assert set(named) == {command.name for command in room.bot.tree.get_commands()}
