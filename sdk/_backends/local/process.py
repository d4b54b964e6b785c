"""One worker process: its pipes, its log and its end."""

import contextlib
import errno
import io
import logging
import os
import selectors
import signal
import site
import socket
import subprocess
import sys
import threading
import weakref
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from sdk._worker import wire

log = logging.getLogger("sdk.engine")

_LOG_LINES, _LINE_LENGTH = 40, 2000
_CHUNK = 1 << 16


@dataclass(frozen=True)
class Launch:
    """How to start a worker. A restart uses the same, whatever the caller has changed since."""

    python: str
    environment: Mapping[str, str]

    @classmethod
    def here(cls, python: str | None) -> "Launch":
        environment = {"HF_HUB_DISABLE_TELEMETRY": "1", **os.environ, "PYTHONUNBUFFERED": "1"}
        environment.pop("SDK_API_KEY", None)  # A worker may run a repository's code.
        root = str(Path(__file__).parents[3])
        if python is None and root not in (*site.getsitepackages(), site.getusersitepackages()):
            # The caller may have found the SDK through its own `sys.path`.
            paths = filter(None, (environment.get("PYTHONPATH"), root))
            environment["PYTHONPATH"] = os.pathsep.join(paths)
        python = python or sys.executable
        # As activating its environment would: FlashInfer runs the `ninja` that is installed there.
        scripts, searched = str(Path(python).parent), os.get_exec_path(environment)
        if scripts not in searched:
            environment["PATH"] = os.pathsep.join([scripts, *searched])
        return cls(python, environment)


class WorkerProcess:
    """Used by the supervisor's thread alone. Nothing here blocks but `end` and `kill`."""

    def __init__(self, launch: Launch, selector: selectors.BaseSelector) -> None:
        self._selector = selector
        self._reader = wire.FrameReader(list[wire.Report])
        self._unsent = bytearray()
        self._tail: deque[str] = deque(maxlen=_LOG_LINES)
        self._line = b""
        self.hung_up = False
        self.frames_read = 0
        self.log_bytes_read = 0

        with _no_fork, contextlib.ExitStack() as theirs, contextlib.ExitStack() as ours:
            self._socket, their_socket = socket.socketpair()
            their_watch, self._parent_watch = _pipe()
            self._log, their_log = _pipe()
            for end in (their_socket, their_watch, their_log):
                theirs.enter_context(end)
            for end in (self._socket, self._parent_watch, self._log):
                ours.enter_context(end)
            fds = their_socket.fileno(), their_watch.fileno()
            # -P: a `torch.py` in the current folder must not stand in for the engine.
            self._process = subprocess.Popen(
                [launch.python, "-P", "-m", "sdk._worker", wire.PROTOCOL, *map(str, fds)],
                stdin=subprocess.DEVNULL,
                stdout=their_log,
                stderr=their_log,
                pass_fds=fds,
                env=launch.environment,
                # Terminals and Jupyter interrupt the caller's whole process group.
                start_new_session=True,
            )
            self._ends = ours.pop_all()
            _alive.add(self)
        self.pid = self._process.pid
        for end in (self._socket, self._log):
            os.set_blocking(end.fileno(), False)
            selector.register(end, selectors.EVENT_READ)

    def send(self, command: wire.Command) -> None:
        self._unsent += wire.frame([command])

    def flush(self) -> None:
        """Write as much as the socket takes."""
        if not self._unsent:
            return
        # A broken socket shows as the end of the reports.
        with contextlib.suppress(BlockingIOError, ConnectionError):
            del self._unsent[: self._socket.send(self._unsent, _NO_SIGPIPE)]
        writable = selectors.EVENT_WRITE if self._unsent else 0
        self._selector.modify(self._socket, selectors.EVENT_READ | writable)

    def read(self, ready: object) -> list[wire.Report]:
        """Read from the file that the selector found ready."""
        if ready is self._log:
            self._read_log()
        return self._read_reports() if ready is self._socket else []

    def has_exited(self) -> bool:
        return self._process.poll() is not None

    def end(self, grace: float) -> list[wire.Report]:
        """Give the worker `grace` seconds to exit, kill its group, and return its last reports."""
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(grace)
        self._kill_group()
        reports, before = [], -1
        while before != self.frames_read:
            before = self.frames_read
            reports += self._read_reports()
        while self._read_log():
            pass
        self._record(self._line)
        self._close()
        return reports

    def kill(self) -> None:
        """End it at once, and drop what it has sent and what it was to get."""
        self._kill_group()
        self._unsent = bytearray()
        self._close()

    def exit_cause(self) -> str:
        status = self._process.returncode
        if status == errno.ENOMEM:
            return "ran out of memory"
        if status >= 0:
            return f"exited with status {status}"
        name = next((s.name for s in signal.Signals if s == -status), f"signal {-status}")
        return f"was killed by {name}{' (as happens when memory runs out)' * self.lacked_memory}"

    @property
    def lacked_memory(self) -> bool:
        """By its own word, or because it was killed as the kernel kills."""
        return self._process.returncode in (errno.ENOMEM, -signal.SIGKILL)

    def last_lines(self) -> str:
        """The end of the log, to append to an error's message."""
        lines = "".join(f"\n  {line}" for line in self._tail)
        return f"\nThe engine's last log lines:{lines}" if lines else ""

    def _kill_group(self) -> None:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(self.pid, signal.SIGKILL)
        self._process.wait()

    def _close(self) -> None:
        for end in (self._socket, self._log):
            with contextlib.suppress(KeyError):
                self._selector.unregister(end)
        self._ends.close()

    def _read_reports(self) -> list[wire.Report]:
        try:
            data = self._socket.recv(_CHUNK)
        except BlockingIOError:
            return []
        except ConnectionError:
            data = b""
        self.frames_read += bool(data)
        self.hung_up = not data
        return self._reader.feed(data)

    def _read_log(self) -> bool:
        data = self._log.read(_CHUNK)
        if data == b"":
            with contextlib.suppress(KeyError):
                self._selector.unregister(self._log)
        if not data:
            return False
        self.log_bytes_read += len(data)
        *lines, rest = (self._line + data).split(b"\n")
        self._line = rest[-_CHUNK:]
        for line in lines:
            self._record(line)
        return True

    def _record(self, raw: bytes) -> None:
        # A progress bar redraws its line after a carriage return: keep the last drawing.
        line = raw.rstrip().rpartition(b"\r")[2].decode(errors="replace")[:_LINE_LENGTH]
        if line:
            self._tail.append(line)
            log.info("%s", line)


def _pipe() -> tuple[io.FileIO, io.FileIO]:
    reading, writing = os.pipe()
    return io.FileIO(reading, "r"), io.FileIO(writing, "w")


def _drop_pipes() -> None:
    """A fork of the caller must not keep a worker alive after the caller has died."""
    for process in _alive:
        process._ends.close()
    _no_fork.release()


_NO_SIGPIPE = getattr(socket, "MSG_NOSIGNAL", 0)
_alive: "weakref.WeakSet[WorkerProcess]" = weakref.WeakSet()
_no_fork = threading.Lock()
if sys.platform != "win32":
    os.register_at_fork(
        before=_no_fork.acquire, after_in_parent=_no_fork.release, after_in_child=_drop_pipes
    )
