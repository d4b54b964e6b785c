"""Keep what autotuning chose on this machine, so that every load rounds the same way."""

import contextlib
import fcntl
import hashlib
import platform
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import IO, TypeVar

import msgspec

from sdk._engines.torch.cache_folder import cache_folder

_LOCK_SECONDS = 15  # Then its holder is taken to be suspended.
_CPU_FIELDS = ("model name", "cpu family", "model", "flags", "CPU part", "Features")

_Name = TypeVar("_Name", bound=str)


def load_or_tune(
    key: object, allowed: Sequence[Sequence[_Name]], tune: Callable[[], list[_Name]]
) -> list[_Name]:
    """One name from each of `allowed`. Of loads that race, one tunes and the rest read that."""
    with contextlib.ExitStack() as stack:
        file = None
        with contextlib.suppress(OSError, RuntimeError):  # The second: there is no home folder.
            path = _path(key)
            if found := _read(path, allowed):
                return found
            path.parent.mkdir(parents=True, exist_ok=True)
            file = stack.enter_context(path.open("ab", buffering=0))
            _lock(file)
            if found := _read(path, allowed):
                return found
        choice = tune()
        if file is not None:
            with contextlib.suppress(OSError):  # A part of the text is not JSON, so is never used.
                file.truncate(0)
                file.write(msgspec.json.encode(choice))
                return choice
        print("The autotune cache cannot be written; set SDK_CACHE_DIR", file=sys.stderr)
        return choice


def _read(path: Path, allowed: Sequence[Sequence[_Name]]) -> list[_Name] | None:
    try:
        names = msgspec.json.decode(path.read_bytes(), type=list[str])
        return [own[own.index(name)] for name, own in zip(names, allowed, strict=True)]
    except (OSError, ValueError, msgspec.DecodeError):
        return None


def _lock(file: IO[bytes]) -> None:
    deadline = time.monotonic() + _LOCK_SECONDS
    while time.monotonic() < deadline:
        with contextlib.suppress(BlockingIOError):
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return
        time.sleep(0.05)


def _path(key: object) -> Path:
    digest = hashlib.sha256(msgspec.json.encode([_processor(), key])).hexdigest()
    return cache_folder() / "autotune" / f"{digest[:32]}.json"


def _processor() -> list[str]:
    """Machines may share a home folder, and a virtual one's name can be as vague as "AMD EPYC"."""
    try:
        lines = Path("/proc/cpuinfo").read_text(errors="replace").splitlines()
    except OSError:
        return [platform.machine(), platform.processor()]
    return sorted({line for line in lines if line.partition(":")[0].strip() in _CPU_FIELDS})
