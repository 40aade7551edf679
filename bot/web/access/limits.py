"""How much one member or one address may ask of the page. Each process counts for itself."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_address

from bot.core.allowances import Limit

LONGEST_SIGN_IN, LONGEST_FRAME = 1024, 25_000
"""In bytes. A frame holds the longest position line, however it is escaped."""
MOST_WAITING = 64
"""Frames that a socket has not taken yet. A reader that falls further behind is dropped."""
SOCKETS_OF_A_MEMBER, SOCKETS_OF_AN_ADDRESS = 8, 300
FRAMES_OF_A_MEMBER, FRAMES_OF_AN_ADDRESS = Limit(600), Limit(12_000)
VISITS_OF_A_MEMBER, REQUESTS_OF_AN_ADDRESS = Limit(60), Limit(1500)
SIGN_INS_OF_AN_ADDRESS, FILES_OF_A_MEMBER = Limit(120), Limit(15)
_HOST_BITS = 64


def address_of(
    peer: str, forwarded: Iterable[str], proxies: Sequence[IPv4Network | IPv6Network]
) -> int:
    """A number for whoever is asking: the nearest hop that is not a named proxy.

    One subscriber has a whole IPv6 network of 64 bits, so that counts as one address.
    """
    address = ip_address(0)
    with suppress(ValueError):
        for hop in (peer, *reversed(",".join(forwarded).split(","))):
            address = ip_address(hop.strip())
            if isinstance(address, IPv6Address):
                address = address.ipv4_mapped or address
            if not any(address in network for network in proxies):
                break
    return ~(int(address) >> _HOST_BITS) if isinstance(address, IPv6Address) else int(address)
