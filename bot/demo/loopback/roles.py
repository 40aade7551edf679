"""The roles that each server has, and who holds them."""

from bot.demo.loopback import payloads
from bot.demo.loopback.payloads import Json
from bot.demo.loopback.refusals import Refused

_MANAGE_ROLES = 1 << 28
_EVERYONE, _CHAMPION, _BOT, _MANAGERS = range(4)
"""Their places from the bottom. A role's id is its server's plus its place."""
_ROLES = (
    ("@everyone", payloads.MEMBER_RIGHTS),
    ("Champion", 0),
    ("gamenight", _MANAGE_ROLES),
    ("Managers", payloads.MANAGER_RIGHTS | _MANAGE_ROLES),
)


def roles_of(guild_id: int) -> list[Json]:
    return [
        {"id": str(guild_id + place), "name": name, "permissions": str(rights), "position": place}
        | {"managed": place == _BOT, "colors": {"primary_color": 0}}
        for place, (name, rights) in enumerate(_ROLES)
    ]


class Holders:
    def __init__(self, managers: set[int]) -> None:
        self._managers = managers
        self.champions: set[tuple[int, int]] = set()
        """The server and the member, for the one role that the bot can give."""

    def held_by(self, guild_id: int, user_id: int) -> list[str]:
        holds = {
            _CHAMPION: (guild_id, user_id) in self.champions,
            _BOT: user_id == payloads.APP_ID,
            _MANAGERS: user_id in self._managers,
        }
        return [str(guild_id + place) for place, is_held in holds.items() if is_held]

    def change(self, guild_id: int, user_id: int, role_id: int, holds: bool) -> None:
        """The bot gives and takes only roles below its own."""
        if role_id - guild_id not in range(len(_ROLES)):
            raise Refused(404, 10011)
        if role_id - guild_id != _CHAMPION:
            raise Refused(403, 50013)
        (self.champions.add if holds else self.champions.discard)((guild_id, user_id))
