"""How much memory the caches may take on a model's devices."""

from typing import NamedTuple

import torch

from sdk._engines.memory import free_host_memory, split_budget

_MIN_ACTIVATION_BYTES = 2**30
_USUAL_PREFIX_BYTES = 3 * 2**30


class CacheBudget(NamedTuple):
    """Limits in bytes. Memory is taken only as requests need it."""

    total: int
    prefixes: int
    """What is kept for later prompts, within the total."""


def cache_budget(given: int | None, devices: set[torch.device]) -> CacheBudget:
    gpus = [device for device in devices if device.type == "cuda"]
    if given is not None or not gpus:
        total = sum(split_budget(given, free_host_memory()))
    else:
        torch.cuda.empty_cache()  # What loading left with the allocator would count as used.
        # The layers are spread about evenly, so the fullest GPU sets the limit.
        free = min(torch.cuda.mem_get_info(gpu)[0] for gpu in gpus)
        total = (free - min(free // 2, max(free // 10, _MIN_ACTIVATION_BYTES))) * len(gpus)
    return CacheBudget(total, total // 4 if given else min(total // 4, _USUAL_PREFIX_BYTES))


def empty_cache(device: torch.device) -> None:
    """Give other processes the memory that torch's allocator holds unused."""
    if device.type == "cuda":
        torch.cuda.empty_cache()
    elif device.type == "mps":
        torch.mps.empty_cache()
