"""Make the server see that a request was abandoned, so that it stops generating."""

import contextlib
import socket
from collections.abc import Mapping
from typing import Any


def shut_down(network_stream: Any) -> None:
    """`close` neither wakes a thread that is reading, nor ends a connection that a fork holds."""
    if network_stream is not None and (sock := network_stream.get_extra_info("socket")):
        with contextlib.suppress(OSError):
            sock.shutdown(socket.SHUT_RDWR)


class DisconnectTrace:
    """httpcore's `trace` extension, for one request at a time.

    httpcore closes the socket before a cancellation reaches its caller, too late for `shut_down`.
    """

    def __init__(self) -> None:
        self.network_stream: Any = None
        self._is_complete = False

    async def __call__(self, event: str, info: Mapping[str, Any]) -> None:
        if event.endswith(".connect_tcp.complete"):
            self.network_stream = info["return_value"]
        elif event.endswith(".start_tls.failed") and self.network_stream is not None:
            shut_down(self.network_stream)
            await self.network_stream.aclose()  # httpcore leaves it open if it was cancelled.
        elif event == "http11.send_request_headers.started":
            self._is_complete = False
        elif event == "http11.receive_response_body.complete":
            self._is_complete = True
        elif event == "http11.response_closed.started" and not self._is_complete:
            shut_down(self.network_stream)
