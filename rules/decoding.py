"""Text from a file, however an editor chose to save it."""


def decode(data: bytes | str) -> str:
    """The text without byte-order marks, and with every kind of line end made a line feed."""
    text = data if isinstance(data, str) else _decoded(bytes(data))
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def _decoded(data: bytes) -> str:
    from bs4 import UnicodeDammit  # Here, since most who import `rules` never read a file.

    return UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""
