"""Asking the server that is using a data folder to do something for its owner."""

import json
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.sync.client import connect
from websockets.typing import Subprotocol

from president_protocol.codec import JSON

from ..storage import folder
from ..storage.errors import StorageError


class RunningServer:
    """Make one only while the folder is in use. Otherwise another program may have the port that
    the folder names, and would be sent the key. Raises `StorageError`."""

    def __init__(self, data: Path) -> None:
        self._data = data
        self.key = folder.saved_owner_key(data)
        address = folder.owners_address(data)
        if not (address and self.key):
            raise StorageError(
                f"President is using {data}, but its address and its key cannot be read there. "
                "If it has only just started, try again."
            )
        self._address = urlsplit(address)
        self.site = f"http://{self._address.netloc}"

    @contextmanager
    def ask(self, service: str) -> Iterator[Any]:
        """Yield the answer of one of the services in `net/owner.py`."""
        with ExitStack() as stack:
            try:
                socket = connect(
                    f"ws://{self._address.netloc}/owner/{service}",
                    subprotocols=[Subprotocol(JSON.subprotocol)],
                    additional_headers={
                        "Authorization": f"Bearer {self.key}",
                        "Cookie": f"president.{self._address.query}",
                    },
                    proxy=None,
                )
                reply = json.loads(stack.enter_context(socket).recv())
            except (OSError, WebSocketException) as error:
                is_refused = isinstance(error, InvalidStatus) and error.response.status_code == 403
                why = f"refuses the key in {self._data}" if is_refused else "does not answer"
                raise StorageError(f"President at {self.site} {why}.") from error
            if "error" in reply:
                raise StorageError(reply["error"])
            yield reply["answer"]
