"""Rows of palette indices as a PNG. Pillow's own writer takes ten times as long."""

import struct

from isal import isal_zlib

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BITS_INDEXED = bytes((8, 3, 0, 0, 0))


def png(size: tuple[int, int], palette: bytes, rows: bytes) -> bytes:
    """Each row starts with a zero, which is PNG for “not filtered”."""
    header = struct.pack(">II", *size) + _EIGHT_BITS_INDEXED
    chunks = b"IHDR" + header, b"PLTE" + palette, b"IDAT" + isal_zlib.compress(rows, 2), b"IEND"
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", isal_zlib.crc32(chunk))
        for chunk in chunks
    )
