"""Tell a worker that is stuck from one that is slow."""

import contextlib
import math
import os
import time

from sdk._types.errors import InvalidRequestError

SETTING = "SDK_STALL_TIMEOUT"
_DEFAULT = 30.0
# A silent worker that is using the processor gets this many times as long as an idle one. So
# does a load, which may be waiting for a disk or the network.
_BUSY_FACTOR = 20
# Apple's GPU works while the process sleeps. CUDA's wait spins, and so looks busy.
_APPLE_GPU_FACTOR = 4
_IDLE_SHARE = 0.05


def stall_timeout() -> float:
    """Seconds for which a worker with work to do may be both silent and idle."""
    text = os.environ.get(SETTING, str(_DEFAULT))
    with contextlib.suppress(ValueError):
        if 0 < (seconds := float(text)) <= math.inf:
            return seconds
    raise InvalidRequestError(f"{SETTING} must be a number of seconds above 0, not {text!r}")


class Watchdog:
    """Watches one worker. The engine reports after every step, and a step is bounded."""

    def __init__(self, pid: int, timeout: float) -> None:
        self._pid = pid
        self._timeout = timeout
        self.interval = min(1.0, timeout / 4)
        self._checked_at = time.monotonic()
        self._signs = -1
        self._silent = self._idle = 0.0
        self._cpu: float | None = None

    def check(self, signs_of_life: int, *, has_work: bool, device: str | None) -> str | None:
        """Say why the worker is stuck, if it is. `device` is `None` while it loads."""
        now = time.monotonic()
        passed = now - self._checked_at
        if passed < self.interval:
            return None
        self._checked_at = now
        if signs_of_life != self._signs or not has_work:
            self._signs, self._silent, self._idle, self._cpu = signs_of_life, 0.0, 0.0, None
            return None

        # Time for which the caller itself was suspended does not count.
        passed = min(passed, 2 * self.interval)
        try:
            before, self._cpu = self._cpu, self._cpu_seconds()
        except OSError:  # The caller has no file to spare, which says nothing about the worker.
            return None
        is_busy = before is not None and abs(self._cpu - before) > _IDLE_SHARE * passed
        self._silent += passed
        self._idle = 0.0 if is_busy else self._idle + passed

        idle_limit, silent_limit = self._timeout, self._timeout * _BUSY_FACTOR
        if device is None:
            idle_limit, silent_limit = silent_limit, math.inf
        elif device.startswith(("metal", "mps")):
            idle_limit *= _APPLE_GPU_FACTOR
        if self._idle < idle_limit and self._silent < silent_limit:
            return None
        return (
            f"was stuck, with no progress for {self._silent:.0f} s "
            f"(if it was only slow, raise {SETTING})"
        )

    def _cpu_seconds(self) -> float:
        total = 0.0
        import psutil  # Late, to keep `import sdk` quick.

        with contextlib.suppress(psutil.Error):
            worker = psutil.Process(self._pid)
            for process in (worker, *worker.children(recursive=True)):
                total += sum(process.cpu_times()[:2])
        return total
