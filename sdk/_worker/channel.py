"""The worker's end of the socket."""

import contextlib
import queue
import socket
import threading
from collections.abc import Iterator, Sequence

from sdk._types import measure, wire


class Channel:
    """A thread reads commands as they come, so that a long step doesn't skew their times."""

    def __init__(self, fd: int) -> None:
        self._socket = socket.socket(fileno=fd)
        self._socket.set_inheritable(False)
        self._inbox: queue.SimpleQueue[tuple[wire.Command, float]] = queue.SimpleQueue()
        self._sending = threading.Lock()
        threading.Thread(target=self._read, daemon=True).start()

    def receive(self, *, wait: bool) -> Iterator[tuple[wire.Command, float]]:
        """The commands that have come, each with its time of arrival."""
        if wait:
            yield self._inbox.get()
        while not self._inbox.empty():
            yield self._inbox.get()

    def send(self, reports: Sequence[wire.Report]) -> None:
        with self._sending:
            self._socket.sendall(wire.frame(reports))

    def _read(self) -> None:
        reader = wire.FrameReader(list[wire.Command])
        try:
            with contextlib.suppress(ConnectionError):
                while data := self._socket.recv(1 << 16):
                    for command in reader.feed(data):
                        self._inbox.put((command, measure.now()))
        finally:
            self._inbox.put((wire.Shutdown(), measure.now()))
