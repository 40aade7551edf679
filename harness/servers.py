"""A server of a usual size, as the gateway describes it."""

from bot.demo.loopback import payloads

CHANNELS, ROLES, OVERWRITES = 50, 30, 3


def full_server(guild_id, locale):
    roles = [
        {"id": str(guild_id + n), "name": f"role {n}", "permissions": "1024", "position": n}
        | {"colors": {"primary_color": 0}}
        for n in range(ROLES)
    ]
    overwrites = [{"id": r["id"], "type": 0, "allow": "1024", "deny": "0"} for r in roles]
    channels = [
        payloads.channel(guild_id + ROLES + n, guild_id)
        | {"name": f"channel-{n}", "permission_overwrites": overwrites[:OVERWRITES]}
        for n in range(CHANNELS)
    ]
    parts = {"roles": roles, "channels": channels, "members": [payloads.member(payloads.APP_ID)]}
    return payloads.guild(guild_id, locale) | parts
