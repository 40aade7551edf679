"""The errors that the loopback Discord answers with."""

INVALID_FORM = 50035


class Refused(Exception):
    def __init__(
        self, status: int, code: int, retry_after: float = 0.2, why: str = "refused"
    ) -> None:
        super().__init__(why)
        self.status, self.code, self.retry_after = status, code, retry_after


class Malformed(Refused):
    """A request that only a mistake in the bot could make."""

    def __init__(self, why: str) -> None:
        super().__init__(400, INVALID_FORM, why=why)
