"""The words on lines of moves, without comments, annotations and PGN's side lines."""

import re

from rules.phrases import phrase
from rules.saves.faults import at_line

_TOKEN = re.compile(r"\{[^}]*+\}?|#.*|[^\s,;{#]+")
_PGN_TOKEN = re.compile(r"\{[^}]*+\}?|[#;].*|^%.*|[()]|\$\d*|[^\s,{#;()$]+")
_ANNOTATION = re.compile(r"\$\d+|[!?]+|\.+|…")


class Movetext:
    """Reads line after line, since a comment or a side line may run over several."""

    def __init__(self) -> None:
        self.is_pgn = False
        self.remark = ""
        """The comment that ran to the end of the last line, with its `#` or `;`."""
        self._comment_from: int | None = None
        self._side_lines_from: list[int] = []

    @property
    def in_comment(self) -> bool:
        return self._comment_from is not None

    def words(self, number: int, line: str) -> list[str]:
        if self.in_comment:
            _, closed, line = line.partition("}")
            if closed:
                self._comment_from = None
        words, self.remark = [], ""
        for token in (_PGN_TOKEN if self.is_pgn else _TOKEN).findall(line):
            if token[0] == "{":
                self._comment_from = None if token[-1] == "}" else number
            elif self.is_pgn and token == "(":
                self._side_lines_from.append(number)
            elif token == ")" and self._side_lines_from:
                self._side_lines_from.pop()
            elif not self._side_lines_from and token[0] in "#;":
                self.remark = token
            elif not self._side_lines_from and not self._is_remark(token):
                words.append(token.rstrip("!?") or token)
        return words

    def _is_remark(self, token: str) -> bool:
        return (self.is_pgn and token[0] == "%") or bool(_ANNOTATION.fullmatch(token))

    def check_closed(self) -> None:
        """Left open, either would swallow every later move."""
        if self._comment_from is not None:
            raise at_line(self._comment_from, phrase("a comment in braces is never closed"))
        if self._side_lines_from:
            raise at_line(self._side_lines_from[0], phrase("a bracket is never closed"))
