"""Reading a request from the page."""

from typing import Any, TypeVar

T = TypeVar("T")
Request = dict[str, Any]
_LARGEST = 2**53


class BadRequest(Exception):
    """No page of ours would have sent it."""


def read(request: Request, name: str, kind: type[T]) -> T:
    value = request.get(name)
    if type(value) is not kind or (isinstance(value, int) and not 0 <= value < _LARGEST):
        raise BadRequest
    return value
