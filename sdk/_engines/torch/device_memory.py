"""How much memory the caches may take on a model's devices, and how to tell that it ran out."""

import torch

from sdk._engines.memory import free_host_memory, split_budget

_MIN_ACTIVATION_BYTES = 2**30


def cache_budget(given: int | None, devices: set[torch.device]) -> tuple[int, int]:
    """Bytes for the KV cache, and for the prefix cache."""
    gpus = [device for device in devices if device.type == "cuda"]
    if given is not None or not gpus:
        return split_budget(given, free_host_memory())
    torch.cuda.empty_cache()  # What loading left with the allocator would count as used.
    # The layers are spread about evenly, so the fullest GPU sets the limit.
    free = min(torch.cuda.mem_get_info(gpu)[0] for gpu in gpus)
    # A GPU is not shared as a host's memory is, so only a step's activations need room.
    activations = min(free // 2, max(free // 10, _MIN_ACTIVATION_BYTES))
    return split_budget((free - activations) * len(gpus), free)


def is_out_of_memory(error: RuntimeError) -> bool:
    """MPS and the CPU raise a plain `RuntimeError`."""
    return isinstance(error, torch.OutOfMemoryError) or any(
        words in str(error) for words in ("MPS backend out of memory", "DefaultCPUAllocator")
    )
