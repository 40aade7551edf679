"""Reads a message's tree of components."""

from collections.abc import Iterator

from bot.demo.loopback.payloads import Json

ROW, BUTTON, SELECT, USER_SELECT, ROLE_SELECT = 1, 2, 3, 5, 6
SECTION, TEXT_DISPLAY, THUMBNAIL, GALLERY, FILE, SEPARATOR, CONTAINER = 9, 10, 11, 12, 13, 14, 17
CLASSIC = (ROW, BUTTON, SELECT, USER_SELECT, ROLE_SELECT)
ATTACHED = "attachment://"


def components_of(parent: Json) -> list[Json]:
    """Every component below a message or another component, in reading order."""
    found = []
    for child in parent.get("components") or ():
        found.append(child)
        if "components" in child:
            found += components_of(child)
    if "accessory" in parent:
        found.append(parent["accessory"])
    return found


def text_of(message: Json) -> str:
    """A message's content, or else its text displays."""
    return message.get("content") or "\n".join(
        part["content"] for part in components_of(message) if part["type"] == TEXT_DISPLAY
    )


def media_in(message: Json) -> Iterator[Json]:
    for component in components_of(message):
        for holder in component.get("items", (component,)):
            if media := holder.get("media") or holder.get("file"):
                yield media


def custom_emojis(components: list[Json]) -> Iterator[str]:
    """The ids of those on buttons and on the options of selects."""
    for component in components:
        for holder in component.get("options", (component,)):
            if (emoji := holder.get("emoji")) and emoji.get("id"):
                yield str(emoji["id"])
