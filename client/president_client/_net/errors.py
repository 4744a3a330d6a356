"""The one exception of the connection API."""

from president_protocol.messages import Error, Params


class TableError(Exception):
    """The table cannot be used, and trying again will not help. The text is one sentence.

    `code` is the protocol's error code, or `bad_address`, `bad_pass` or `unreachable`. `reason` and
    `params` are the protocol's too, for wording it yourself.
    """

    def __init__(
        self, code: str, message: str, reason: str | None = None, params: Params | None = None
    ) -> None:
        super().__init__(message)
        self.code = code
        self.reason = reason
        self.params = params or {}


def refused(error: Error) -> TableError:
    return TableError(error.code, error.message, error.reason, error.params)
