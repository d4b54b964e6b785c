"""Keep one model's worker running.

One thread owns the process and the requests. Other threads only post to it, which never blocks and
takes no lock, so it is safe under Ctrl-C and in a finaliser.
"""

import contextlib
import copy
import dataclasses
import errno
import logging
import math
import os
import queue
import selectors
import socket
import threading
import time
from collections.abc import Callable
from typing import TypeAlias

import msgspec

from sdk._backends.local.process import Launch, WorkerProcess
from sdk._backends.local.request_queue import AnyPending, RequestQueue
from sdk._backends.local.watchdog import Watchdog, stall_timeout
from sdk._backends.mailbox import Mailbox
from sdk._backends.protocol import closed_error
from sdk._engines.registry import ENGINES
from sdk._models.file_versions import FileVersions
from sdk._types.errors import (
    EngineCrashError,
    EngineUnavailableError,
    ErrorCode,
    ModelLoadError,
    SDKError,
)
from sdk._types.info import ModelInfo
from sdk._types.request import LoadRequest
from sdk._worker import wire

log = logging.getLogger("sdk")
log.addHandler(logging.NullHandler())

# Seconds before each consecutive restart. Any request that completes resets the count.
BACK_OFF = (0.0, 0.25, 0.5, 1.0, 2.0, 4.0)
# Seconds for which calls fail at once, after the last of those. Then a call starts a worker again.
REST = 10.0
_EXIT_GRACE = 3.0
_SHORTAGES = (errno.EMFILE, errno.ENFILE, errno.ENOMEM, errno.EAGAIN)

LoadMailbox: TypeAlias = Mailbox[wire.Progress | ModelInfo]


class Supervisor:
    def __init__(self, request: LoadRequest, launch: Launch) -> None:
        self.name = request.model
        self.info: ModelInfo | None = None
        self.restarts = 0
        self.failure: SDKError | None = None
        """Why no request can run here, until `_retry_at`. Each caller gets a copy to raise."""
        self._retry_at = math.inf
        self._last_failure: SDKError | None = None
        """What a probe is told, until an engine that was given up has loaded again."""
        self._request = request
        self._launch = launch
        self.files: FileVersions = []
        """The model's folder and then each adapter's, as the worker loaded them."""
        self._stall_timeout = stall_timeout()
        self._caller = os.getpid()

        self._queue = RequestQueue(self._send)
        self._loaders: list[LoadMailbox] = []
        self._worker: WorkerProcess | None = None
        self._watchdog: Watchdog | None = None
        self._ready = False
        self._load_error: SDKError | None = None
        self._start_at = 0.0
        self._deaths_in_a_row = 0
        self._stopping = False

        self._posts: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._wakeup, self._wakeup_writer = socket.socketpair()
        self._wakeup_writer.setblocking(False)
        self._selector = selectors.DefaultSelector()
        self._selector.register(self._wakeup, selectors.EVENT_READ)
        self._thread = threading.Thread(target=self._run, name="sdk-supervisor", daemon=True)
        self._thread.start()

    # For any thread.

    @property
    def is_inherited(self) -> bool:
        """This process is a fork, which has neither the thread nor the pipes."""
        return os.getpid() != self._caller

    def await_load(self, mailbox: LoadMailbox) -> None:
        self._post(lambda: self._add_loader(mailbox))

    def submit(self, pending: AnyPending) -> None:
        self._post(lambda: self._add_request(pending))
        if self._stopping:  # The thread may have gone before it saw the post.
            pending.mailbox.put(closed_error())

    def cancel(self, pending: AnyPending) -> None:
        self._post(lambda: self._queue.fail(pending.id, SDKError("the request was cancelled")))

    def cancel_all(self, owner: object) -> None:
        self._post(lambda: self._queue.fail_all(closed_error, owner))

    def stop(self) -> None:
        self._post(lambda: setattr(self, "_stopping", True))

    def join(self) -> None:
        """After `stop`, wait until the worker has gone."""
        if not self.is_inherited and threading.current_thread() is not self._thread:
            self._thread.join()

    def _post(self, action: Callable[[], None]) -> None:
        if not self.is_inherited:
            self._posts.put(action)
            with contextlib.suppress(OSError):  # It is full, so it will wake; or we have stopped.
                self._wakeup_writer.send(b"!")

    # For the supervisor's thread.

    def _run(self) -> None:
        with self._selector, self._wakeup, self._wakeup_writer:
            while not self._stopping:
                try:
                    self._poll()
                except Exception as error:  # No caller may be left waiting.
                    self._recover(error)
            self._give_up(closed_error())
            self._run_posts()
            if worker := self._worker:
                worker.send(wire.Shutdown())
                worker.flush()
                engine = self._request.engine if self._ready else None
                worker.end(ENGINES[engine].exit_grace if engine else 0)

    def _recover(self, error: Exception) -> None:
        """Reports may have been lost, as when memory ran out, so the worker is replaced."""
        worker, self._worker, self._ready = self._worker, None, False
        if worker:
            worker.kill()
        log.error("The supervisor of %s failed", self.name, exc_info=error)
        self._after_death(f"was stopped, since its supervisor failed with {error!r}", "")

    def _poll(self) -> None:
        waits = [self._queue.expire()]
        if self._worker is None and self.failure is None:
            waits.append(self._start_when_due())
        if self._worker and self._watchdog:
            if self._ready:
                self._queue.dispatch()
            self._worker.flush()
            waits.append(self._watchdog.interval)

        timeout = min((wait for wait in waits if wait is not None), default=None)
        for key, _ in self._selector.select(timeout and min(timeout, 60)):
            if key.fileobj is self._wakeup:
                self._wakeup.recv(4096)
                self._run_posts()
            elif self._worker:
                self._handle(self._worker.read(key.fileobj))
        if self._worker and self._watchdog:
            self._check(self._worker, self._watchdog)

    def _run_posts(self) -> None:
        while not self._posts.empty():
            self._posts.get()()

    def _add_loader(self, mailbox: LoadMailbox) -> None:
        if outcome := copy.copy(self.failure) if self.failure else self.info:
            mailbox.put(outcome)
        else:
            self._loaders.append(mailbox)

    def _add_request(self, pending: AnyPending) -> None:
        if time.monotonic() >= self._retry_at:
            self._last_failure, self.failure, self._retry_at = self.failure, None, math.inf
        is_probe = pending.purpose in ("health", "probe")
        if failure := self.failure or (self._last_failure if is_probe else None):
            pending.mailbox.put(copy.copy(failure))
        else:
            self._queue.add(pending)

    def _send(self, command: wire.Command) -> None:
        if self._worker:
            self._worker.send(command)

    def _start_when_due(self) -> float:
        if (wait := self._start_at - time.monotonic()) > 0:
            return wait
        self.restarts += self.info is not None
        self._load_error = None
        try:
            self._worker = WorkerProcess(self._launch, self._selector)
        except OSError as error:
            remedy = "python= takes the path of an interpreter whose environment has the SDK"
            if error.errno in _SHORTAGES:
                remedy = "free some files, processes or memory, and try again"
            self._load_error = EngineUnavailableError(
                f"{self._launch.python} could not be started ({error.strerror}); {remedy}"
            )
            self._after_death("could not be started", "", rest=0)  # It costs nothing to try.
        else:
            self._watchdog = Watchdog(self._worker.pid, self._stall_timeout)
            self._worker.send(wire.Load(self._request))
        return 0

    def _handle(self, reports: list[wire.Report]) -> None:
        for report in reports:
            if isinstance(report, wire.Progress):
                for loader in self._loaders:
                    loader.put(report)
            elif isinstance(report, wire.Ready):
                for warning in report.warnings if self.info is None else ():
                    log.warning("%s: %s", self.name, warning)
                self._on_ready(report.info, report.weights)
            elif isinstance(report, wire.Failed) and report.id is None:
                self._load_error = report.error()
            elif self._queue.deliver(report):
                self._deaths_in_a_row = 0

    def _on_ready(self, info: ModelInfo, weights: FileVersions) -> None:
        if self.info is not None and weights != self.files:
            self._give_up(
                EngineCrashError(
                    f"the engine died, and the files of {self.name} have changed since it was "
                    "loaded, so it is not restarted; load the model again to use the new ones"
                )
            )
            self._send(wire.Shutdown())
            return
        self._ready, self.files, self._last_failure = True, weights, None
        self.info = dataclasses.replace(info, reason=self.info.reason) if self.info else info
        # A restart must bring back this model, whatever the hub's branch has become.
        self._request = msgspec.structs.replace(
            self._request, engine=info.engine, revision=info.revision
        )
        while self._loaders:
            self._loaders.pop().put(self.info)

    def _check(self, worker: WorkerProcess, watchdog: Watchdog) -> None:
        stuck = watchdog.check(
            worker.frames_read + (0 if self._ready else worker.log_bytes_read),
            has_work=self._queue.in_flight or not self._ready,
            device=self.info.device if self._ready and self.info else None,
        )
        # An engine's own children can hold the socket open after the worker has died.
        if stuck or worker.hung_up or worker.has_exited():
            reports = worker.end(grace=0 if stuck else _EXIT_GRACE)
            self._worker = None
            self._handle(reports)
            self._ready = False
            code: ErrorCode | None = "out_of_memory" if worker.lacked_memory and not stuck else None
            self._after_death(stuck or worker.exit_cause(), worker.last_lines(), code=code)

    def _after_death(
        self,
        cause: str,
        last_lines: str,
        *,
        rest: float | None = None,
        code: ErrorCode | None = None,
    ) -> None:
        if self.failure is not None:
            return
        if self.info is None:
            self._give_up(self._load_failure(cause, last_lines, code))
            return
        if self._load_error:
            cause = f"could not load the model again ({self._load_error})"
            code = self._load_error.code
        log.warning("The engine of %s %s", self.name, cause)
        self._queue.worker_died(cause, last_lines, code)
        if self._deaths_in_a_row < len(BACK_OFF):
            self._start_at = time.monotonic() + BACK_OFF[self._deaths_in_a_row]
            self._deaths_in_a_row += 1
        else:
            self._give_up(
                EngineCrashError(
                    f"the engine was restarted {len(BACK_OFF)} times without completing a "
                    f"request, and is given up for now; the last time it {cause}. Fix the cause, "
                    f"and a later call starts it again{last_lines}",
                    code=code,
                )
            )
            self._retry_at = time.monotonic() + (REST if rest is None else rest)

    def _give_up(self, failure: SDKError) -> None:
        self.failure, self._retry_at = failure, math.inf
        self._queue.fail_all(lambda: copy.copy(failure))
        while self._loaders:
            self._loaders.pop().put(copy.copy(failure))

    def _load_failure(self, cause: str, last_lines: str, code: ErrorCode | None) -> SDKError:
        if error := self._load_error:
            has_traceback = "Traceback" in last_lines or '  File "' in last_lines
            return type(error)(f"{error}{last_lines if has_traceback else ''}", code=error.code)
        if "version mismatch" in last_lines or "No module named" in last_lines:
            return EngineUnavailableError(
                f"{self._launch.python} does not have this version of the SDK, {wire.PROTOCOL}; "
                "install the same version in both environments, or restart after an upgrade"
                f"{last_lines}"
            )
        return ModelLoadError(
            f"the engine {cause} while it loaded the model{last_lines}", code=code
        )
