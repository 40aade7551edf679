"""Who has tabs open, and the list of each one's matches."""

from collections import defaultdict
from collections.abc import Iterator

from bot.match.events import CHANGED, SEATED
from bot.match.services import Services
from bot.ui.words import speaking
from bot.web.live.frames import frame
from bot.web.live.match_frames import line_of
from bot.web.live.refresher import Refresher
from bot.web.live.tab import Tab


class Members:
    def __init__(self, services: Services) -> None:
        self._resolver = services.resolver
        self._tabs: dict[int, list[Tab]] = {}
        self._listed: dict[int, list[int]] = {}
        """By member, their open matches."""
        self._players = defaultdict[int, set[int]](set)
        """The same, by match."""
        self._refresher = Refresher(
            services.scheduler, services.scheduler.tasks("Listing for a member"), self._send_list
        )
        services.store.listen(SEATED, self.refresh)
        services.store.listen(CHANGED, self._follow)

    def __iter__(self) -> Iterator[Tab]:
        return (tab for tabs in self._tabs.values() for tab in tabs)

    def tabs_of(self, user_id: int) -> list[Tab]:
        """The oldest first."""
        return self._tabs.get(user_id, [])

    def add(self, tab: Tab) -> None:
        self._tabs.setdefault(tab.user_id, []).append(tab)

    def remove(self, tab: Tab) -> None:
        self._tabs[tab.user_id].remove(tab)
        if not self._tabs[tab.user_id]:
            del self._tabs[tab.user_id]
            self._index(tab.user_id, [])

    def refresh(self, user_id: int) -> None:
        if user_id in self._tabs:
            self._refresher.ask(user_id)

    def _follow(self, match_id: int) -> None:
        """A tab knows more of the match that it shows than the list could tell it."""
        for user_id in self._players.get(match_id, ()):
            if any(tab.match_id != match_id for tab in self._tabs[user_id]):
                self.refresh(user_id)

    def _index(self, user_id: int, match_ids: list[int]) -> None:
        for match_id in self._listed.pop(user_id, ()):
            self._players[match_id].remove(user_id)
            if not self._players[match_id]:
                del self._players[match_id]
        for match_id in match_ids:
            self._players[match_id].add(user_id)
            self._listed.setdefault(user_id, []).append(match_id)

    async def _send_list(self, user_id: int) -> None:
        matches = [match.view() for match in await self._resolver.mine(user_id)]
        if user_id in self._tabs:
            self._index(user_id, [match.id for match in matches])
        for tab in self.tabs_of(user_id):
            with speaking(tab.language):
                tab.send(frame("list", matches=[line_of(match, user_id) for match in matches]))
