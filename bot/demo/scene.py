"""The demo's people, channels and messages, and the news of them that open pages get."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager

from bot.demo import views, welcome
from bot.demo.languages import offered_languages
from bot.demo.loopback import payloads
from bot.demo.loopback.editing import edited
from bot.demo.loopback.payloads import Json
from bot.demo.loopback.roles import roles_of
from bot.demo.loopback.world import Interaction, World
from bot.ui.catalogues import Catalogues

PEOPLE = {101: "Ada", 102: "Bob", 103: "Eve", 104: "Kim"}
_MANAGERS = {101}
_CHANNELS = (("games", payloads.GUILD), ("lounge", payloads.GUILD), ("Friends", 0))


class Scene:
    def __init__(
        self, discord: World, locale: str = payloads.DEFAULT_LOCALE, boards_url: str = ""
    ) -> None:
        """`boards_url` is where the bot serves its own page."""
        self.discord, self.boards_url = discord, boards_url
        self._languages = offered_languages(Catalogues())
        self._messages: dict[str, Json] = {}
        self._pages: list[asyncio.Queue[Json]] = []
        discord.names |= PEOPLE
        discord.locales |= dict.fromkeys(PEOPLE, locale)
        discord.gateway.guild_locales[payloads.GUILD] = locale
        discord.managers |= _MANAGERS
        for name, guild_id in _CHANNELS:
            discord.channels[discord.add_channel(guild_id)]["name"] = name
        discord.on_create, discord.on_message = self._created, self._written
        discord.on_delete = lambda message: self._remove(message["id"])
        discord.on_commands = lambda _: self._tell(self._wording())
        discord.on_thread = lambda thread: self._tell({"channel": views.channel_view(thread)})
        self.say(None, next(iter(discord.channels)), welcome.TEXT, welcome.EXAMPLES)

    @contextmanager
    def watching(self) -> Iterator[asyncio.Queue[Json]]:
        """Gives a queue with all that there is, and then with every change."""
        news: asyncio.Queue[Json] = asyncio.Queue()
        news.put_nowait({"scene": self._everything()})
        self._pages.append(news)
        try:
            yield news
        finally:
            self._pages.remove(news)

    def say(
        self, person: int | None, channel_id: int, text: str, examples: tuple[str, ...] = ()
    ) -> None:
        """The bot has no intent to read what people say, so it is not told."""
        blank = payloads.message(self.discord.new_id(), channel_id)
        message = edited(blank, {"content": text}, self.discord)
        self._created(message, None)
        self._messages[message["id"]] |= {"author": person and str(person), "examples": examples}
        self._written(message)

    def dismiss(self, person: int, message_id: str) -> None:
        """As on Discord, the bot does not hear of it, and its later edits go unseen."""
        shown = self._messages.get(message_id)
        if shown and shown["private"] and shown["askedBy"] == str(person):
            self._remove(message_id)

    async def speak(self, locale: str) -> None:
        """As if everyone had changed their Discord's language, and Ada the server's."""
        if all(locale != language.locale for language in self._languages):
            raise LookupError("no such language")
        self.discord.locales |= dict.fromkeys(PEOPLE, locale)
        await self.discord.set_server_locale(locale)
        self._tell(self._wording())

    def _wording(self) -> Json:
        locale = self.discord.gateway.locale_of(payloads.GUILD)
        return {"locale": locale, "commands": views.commands_view(self.discord.commands, locale)}

    def _everything(self) -> Json:
        people = [
            {"id": str(person), "name": name, "manages": person in _MANAGERS}
            for person, name in PEOPLE.items()
        ]
        return {
            "people": people,
            "roles": [{"id": r["id"], "name": r["name"]} for r in roles_of(payloads.GUILD)],
            "bot": {"id": str(payloads.APP_ID), "name": self.discord.application["name"]},
            "channels": [views.channel_view(each) for each in self.discord.channels.values()],
            "languages": [language._asdict() for language in self._languages],
            **self._wording(),
            "messages": list(self._messages.values()),
            "boardsUrl": self.boards_url,
            "largestUpload": payloads.LARGEST_UPLOAD,
        }

    def _created(self, message: Json, cause: Interaction | None) -> None:
        self._messages[message["id"]] = views.origin_view(message, cause) | {
            "id": message["id"],
            "channel": message["channel_id"],
            "author": message["author"]["id"],
            "sentAt": time.time(),
            "version": 0,
        }

    def _written(self, message: Json) -> None:
        if shown := self._messages.get(message["id"]):
            body = views.body_view(message, self.discord)
            self._messages[message["id"]] = shown = shown | body | {"version": shown["version"] + 1}
            self._tell({"message": shown})

    def _remove(self, message_id: str) -> None:
        if self._messages.pop(message_id, None):
            self._tell({"removed": message_id})

    def _tell(self, news: Json) -> None:
        for page in self._pages:
            page.put_nowait(news)
