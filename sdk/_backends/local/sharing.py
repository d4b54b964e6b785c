"""Identical loads share one worker, which lives until the last of them is closed."""

import os
import threading
from dataclasses import dataclass
from pathlib import Path

import msgspec

from sdk._backends.local.process import Launch
from sdk._backends.local.supervisor import Supervisor
from sdk._models.file_versions import file_versions, projectors_near
from sdk._types.request import LoadRequest

# Variables that change what a load gives. Notebooks change others all the time.
_RELEVANT = (
    *("CUDA_", "GGML_", "HF_", "LLAMA_", "MLX_", "OMP_"),
    *("PYTHONPATH", "PYTORCH_", "SDK_", "TORCH_", "VLLM_"),
)


@dataclass
class _Entry:
    key: bytes
    references: int = 0


_entries: dict[Supervisor, _Entry] = {}
# Re-entrant, because the garbage collector may release a model at any point.
_lock = threading.RLock()


def acquire(request: LoadRequest, launch: Launch) -> Supervisor:
    key = _identity(request, launch)
    with _lock:
        for supervisor, entry in _entries.copy().items():
            # The key cannot cover an adapter's base, which only the worker finds.
            is_same = entry.key == key and not any(f.is_outdated() for f in supervisor.files)
            if is_same and supervisor.failure is None:
                entry.references += 1
                if supervisor in _entries:
                    return supervisor
        supervisor = Supervisor(request, launch)
        _entries[supervisor] = _Entry(key, references=1)
        return supervisor


def release(supervisor: Supervisor) -> bool:
    """Drop a reference, without blocking. Return whether that stopped the worker."""
    with _lock:
        if (entry := _entries.get(supervisor)) is None:
            return False
        entry.references -= 1
        if entry.references:
            return False
        del _entries[supervisor]
    supervisor.stop()
    return True


def open_models() -> list[str]:
    with _lock:
        return [f"{s.name} ({s.info.engine})" for s in _entries.copy() if s.info and not s.failure]


def _identity(request: LoadRequest, launch: Launch) -> bytes:
    settings = {k: v.encode(errors="replace") for k, v in launch.environment.items()}
    relevant = {name: value for name, value in settings.items() if name.startswith(_RELEVANT)}
    # A folder or a file that has been saved over holds another model.
    paths = [*map(Path, [request.model, *request.adapters.values()]), *projectors_near(request)]
    versions = file_versions((path for path in paths if path.is_absolute()), "*")
    return msgspec.msgpack.encode([request, launch.python, relevant, versions], order="sorted")


def stop_all() -> None:
    with _lock:
        supervisors = list(_entries)
        _entries.clear()
    for supervisor in supervisors:
        supervisor.stop()
    for supervisor in supervisors:
        supervisor.join()


def _forget_all() -> None:
    global _lock
    _lock = threading.RLock()
    _entries.clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_all)
