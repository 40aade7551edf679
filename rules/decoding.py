"""Text from a file, however an editor chose to save it."""

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def decode(data: bytes | str) -> str:
    """The text without byte-order marks, and with every kind of line end made a line feed."""
    text = data if isinstance(data, str) else _decoded(bytes(data))
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def _decoded(data: bytes) -> str:
    import chardet  # Here, since search workers and most library users never read a file.

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    return data.decode(found["encoding"] or "utf-8", "replace")
