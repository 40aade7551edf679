"""What Discord knows of a person."""

from contextlib import suppress

from discord import Client

from bot.chat.failures import SEND_FAILURES


async def name_of(client: Client, user_id: int) -> str | None:
    """Names are not stored, so each is a request. None if Discord does not say."""
    with suppress(*SEND_FAILURES):
        return (await client.fetch_user(user_id)).display_name
    return None
