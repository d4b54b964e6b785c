"""How much memory an engine may give to its caches, and how to tell that it ran out."""

import contextlib
import ctypes
import re
from pathlib import Path

import psutil

_CGROUP = Path("/sys/fs/cgroup")
_SHORT_OF_MEMORY = re.compile(
    "MemoryError|out of memory|allocate memory|(free|available) (kv cache )?memory"
    "|memory available|none for the kv cache|bad_alloc|alloc_failed|(failed|unable) to allocate"
    "|DefaultCPUAllocator|metal::malloc|insufficient memory",
    re.IGNORECASE,
)


def is_out_of_memory(error: BaseException) -> bool:
    """Most allocators raise a plain `RuntimeError` or `ValueError`."""
    return bool(_SHORT_OF_MEMORY.search(f"{type(error).__name__}: {error}"))


def free_host_memory() -> int:
    """Bytes. In a container, the machine's own figure can be far more than is allowed."""
    free = psutil.virtual_memory().available
    with contextlib.suppress(OSError, ValueError, KeyError):
        limit = int((_CGROUP / "memory.max").read_text())
        usage = dict(map(str.split, (_CGROUP / "memory.stat").read_text().splitlines()))
        free = min(free, limit - int(usage["anon"]))
    return max(free, 0)


def total_host_memory() -> int:
    """Bytes, or a container's limit if that is lower."""
    total = psutil.virtual_memory().total
    with contextlib.suppress(OSError, ValueError):
        total = min(total, int((_CGROUP / "memory.max").read_text()))
    return total


def trim_heap() -> None:
    """glibc keeps what a process has freed, unless it is asked."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)


def room_for_others(spare: int) -> int:
    """What vLLM leaves free, of the bytes that a model's weights do not take of a GPU's."""
    return max(min(spare // 4, 4 * 2**30), 2**30)


def split_budget(given: int | None, free: int) -> tuple[int, int]:
    """Bytes for the KV cache, and for the prefix cache. Unset, they share half of what is free."""
    total = free // 2 if given is None else given
    return total - total // 4, total // 4
