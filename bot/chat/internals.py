"""All that the bot needs of discord.py and cannot get through its documented interface.

Each use says why. tests/chat/test_internals.py fails when the library changes under one.
"""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class KeptFile:
    """A file that a message has, to be passed to an edit in place of a `discord.Attachment`.

    A Components V2 message lists no attachments, and the library offers no way to make one.
    """

    id: int
    filename: str
    description: str | None

    def to_dict(self) -> dict[str, Any]:
        return {"id": self.id, "filename": self.filename}
