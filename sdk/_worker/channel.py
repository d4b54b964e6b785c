"""The worker's end of the socket."""

import contextlib
import queue
import socket
import threading
from collections.abc import Iterator, Sequence

from sdk._types import measure
from sdk._worker import wire


class Channel:
    """A thread reads commands as they come, so that a long step doesn't skew their times."""

    def __init__(self, fd: int) -> None:
        self._socket = socket.socket(fileno=fd)
        self._socket.set_inheritable(False)
        self._inbox: queue.SimpleQueue[tuple[wire.Command, float] | None] = queue.SimpleQueue()
        self._sending = threading.Lock()
        threading.Thread(target=self._read, daemon=True).start()

    def receive(
        self, *, wait: bool, timeout: float | None = None
    ) -> Iterator[tuple[wire.Command, float]]:
        """The commands that have come, each with its time of arrival."""
        while wait or not self._inbox.empty():
            wait = False
            try:
                arrival = self._inbox.get(timeout=timeout)
            except queue.Empty:
                return
            if arrival is not None:
                yield arrival

    def wake(self) -> None:
        """End a wait in `receive`, from any thread."""
        self._inbox.put(None)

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
