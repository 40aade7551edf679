"""An idle bot's memory in one server and in many, beside a bare discord.py bot's."""

import argparse
import asyncio

from bench.stage import as_bare_bot, megabytes, stage
from harness.servers import CHANNELS, ROLES, full_server

_SETTLES_IN = 10


async def memory(servers, is_bare):
    async with stage(guilds=[number << 22 for number in range(1, servers + 1)]) as bot:
        bot.discord.gateway.describe = full_server
        if is_bare:
            as_bare_bot(bot, {"content": "", "components": []})
        await bot.start()
        await asyncio.sleep(_SETTLES_IN)
        return megabytes(bot)


async def main(servers):
    print(f"Each server has {CHANNELS} channels and {ROLES} roles.")
    for name, is_bare in (("gamenight", False), ("bare bot", True)):
        one, many = await memory(1, is_bare), await memory(servers, is_bare)
        print(f"{name}: {one:.1f} MB in one server, and {many - one:.1f} MB more in {servers:,}")


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--servers", type=int, default=2000)
    asyncio.run(main(options.parse_args().servers))
