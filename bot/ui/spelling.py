"""One spelling for what people type in several ways."""

import re
import unicodedata

_ALIKE = str.maketrans("‐‑‒–—−’ł", "------'l")


def folded(typed: str) -> str:
    """In lower case, without accents, full-width forms, typographic dashes or spare blanks."""
    bare = re.sub("[\u0300-\u036f\u200b-\u200f]", "", unicodedata.normalize("NFKD", typed))
    return " ".join(unicodedata.normalize("NFC", bare).casefold().translate(_ALIKE).split())
