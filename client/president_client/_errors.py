"""The one exception of the connection API."""


class TableError(Exception):
    """The table cannot be used, and trying again will not help. The text is one sentence.

    `code` is the protocol's error code, or `bad_address`, or `unreachable`.
    """

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
