"""Stands inside simcord: notes what the bot says, and shows it to the test's players in English."""

from json import dumps, loads
from typing import NamedTuple

from simcord import interactions
from simcord.http import router

from tests.support.languages import MEMBERS, SERVERS, in_english

_EPHEMERAL, _UPDATE, _SUGGESTIONS = 64, 7, 8
_LIMITS = {"content": 2000, "label": 80, "placeholder": 150, "description": 100, "name": 100}
_IN_V2, _IN_A_MENU, _ALT_TEXT = 4000, 100, 1024


class Said(NamedTuple):
    text: str
    limit: int
    is_private: bool


class Interpreter:
    def __init__(self, monkeypatch):
        self.server_locale, self.member_locale = SERVERS, MEMBERS
        self.said, self.ids, self.syncs, self.labels = [], [], [], []
        self._interactions = {}
        self._payload, self._dispatch = interactions.base_payload, router.dispatch
        monkeypatch.setattr(interactions, "base_payload", self._with_locales)
        monkeypatch.setattr(router, "dispatch", self._interpreted)

    def _with_locales(self, *arguments, **options):
        record, payload = self._payload(*arguments, **options)
        payload["locale"] = self.member_locale
        if "guild_locale" in payload:
            payload["guild_locale"] = self.server_locale
        self._interactions[payload["token"]] = payload
        return record, payload

    def _interpreted(self, backend, method, path, *, json=None, **options):
        english = loads(in_english(dumps(json, ensure_ascii=False)))
        answer = self._dispatch(backend, method, path, json=english, **options)
        if path.endswith("/commands"):
            self.syncs.append(json)
        elif json:
            self.labels.append(set())
            self._note(json, self._is_private(path, json, answer))
        return answer

    def _is_private(self, path, body, answer):
        if not path.endswith("/callback"):
            return bool((answer or {}).get("flags", 0) & _EPHEMERAL)
        tapped = self._interactions[path.split("/")[-2]].get("message")
        message = tapped if body["type"] == _UPDATE else body.get("data", {})
        return body["type"] == _SUGGESTIONS or bool(message.get("flags", 0) & _EPHEMERAL)

    def _note(self, part, is_private, within=""):
        if isinstance(part, list):
            for each in part:
                self._note(each, is_private, within)
        for key, value in part.items() if isinstance(part, dict) else ():
            if key in ("custom_id", "value", "filename"):
                self.ids.append(str(value))
            elif key in _LIMITS and value:
                self.said.append(Said(value, _limit(key, within), is_private))
                if key == "label" and within != "options":
                    self.labels[-1].add(value)
            else:
                self._note(value, is_private, key)


def _limit(key, within):
    if within == "options":
        return _IN_A_MENU
    if key == "description":
        return _ALT_TEXT if within else 1000  # That of a scheduled event.
    return _IN_V2 if (key, within) == ("content", "components") else _LIMITS[key]
