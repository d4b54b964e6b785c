"""Refuse to download weights that are larger than all the memory that could hold them.

It compares the least that they can take with the most that there is, so a doubt lets a load go on.
"""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from pathlib import Path

import psutil

from sdk._display.sizes import size_text
from sdk._engines.memory import total_host_memory
from sdk._engines.registry import ENGINES, GGUF_ENGINE
from sdk._engines.selection import Machine, query_gpus
from sdk._models.model_config import has_weights, text_config
from sdk._models.sizing.model_files import ModelFiles
from sdk._models.sizing.safetensors_headers import candidates, read_tensors
from sdk._models.sizing.weights import Weights
from sdk._types.errors import ModelLoadError
from sdk._types.options import EngineName
from sdk._types.request import LoadRequest

# vLLM's options that make the weights smaller, or put them where this machine cannot see.
_ELSEWHERE = "quantization* *offload* hf_overrides load_format nnodes distributed_executor_backend"


def require_room(request: LoadRequest, engine: EngineName) -> None:
    """For a model in Hugging Face's format."""
    from sdk._models import hub

    if Path(request.model).is_absolute():
        return
    if any(fnmatchcase(name, each) for name in request.options for each in _ELSEWHERE.split()):
        return
    if (config := hub.cached(request, "config.json")) and has_weights(config.parent):
        return
    if (files := ModelFiles.on_hub(request)) is None or (room := _room(request, engine)) is None:
        return
    stored = sum(files.sizes[name] for name in candidates(files))
    if stored * (2 if request.dtype == "float32" else 1) <= room[0]:
        return
    try:
        stated = text_config(files.read_json("config.json"))
        weights = Weights(read_tensors(files), {"tie_word_embeddings": True} | stated)
    except ModelLoadError:  # The download or the engine will say what is wrong.
        return
    # A float32 checkpoint is often run in 16 bits.
    _require(request, weights.least("float32" if request.dtype == "float32" else "float16"), *room)


def require_room_for_gguf(request: LoadRequest, parts: list[str]) -> None:
    from sdk._models import hub

    if all(hub.cached(request, name) for name in parts):
        return
    if (files := ModelFiles.on_hub(request)) and (room := _room(request, GGUF_ENGINE)):
        _require(request, sum(files.sizes.get(name, 0) for name in parts), *room)


def _require(request: LoadRequest, needed: int, room: int, place: str) -> None:
    if needed > room:
        raise ModelLoadError(
            f"{request.model} has at least {size_text(needed)} of weights, and {place} "
            f"{size_text(room)}, so they were not downloaded; use a smaller or a quantised model, "
            "or more GPUs (`sdk plan` tells what fits). To try all the same, download it with "
            "`hf download` first",
            code="out_of_memory",
        )


def _room(request: LoadRequest, engine: EngineName) -> tuple[int, str] | None:
    """The bytes, and the words before them. `None` if it cannot be told."""
    host, machine = _host_memory(), Machine.detect()
    device, where = str(request.options.get("device", "")), ENGINES[engine].holds_weights
    if device == "cpu" or (where == "on its GPUs" and machine.vllm_is_cpu_build):
        return host, "this machine's memory is"
    if not machine.gpus:
        has_others = any(Path("/dev").glob(ENGINES[engine].other_gpus))  # Their memory is not seen.
        return None if where == "on its GPUs" or has_others else (host, "this machine's memory is")
    if not (gpus := _gpu_memory()):
        return None
    if where == "anywhere":
        return host + sum(gpus), "this machine's memory, with its GPUs', is"
    asks_for_gpus = device.startswith("cuda") or "device_map" in request.options
    if where == "on one device" and not asks_for_gpus:
        return max(host, gpus[0]), "the larger of this machine's memory and one GPU's is"
    if (count := _gpus_used(request.options, len(gpus))) > len(gpus):
        return None  # vLLM then looks for a Ray cluster.
    return sum(gpus[:count]), f"the memory of {count} of this machine's {len(gpus)} GPUs is"


def _gpus_used(options: Mapping[str, object], present: int) -> int:
    if "device_map" in options:
        return present
    count = 1
    for name, size in options.items():
        count *= size if name.endswith("_parallel_size") and isinstance(size, int) else 1
    return count


def _host_memory() -> int:
    return total_host_memory() + psutil.swap_memory().total


def _gpu_memory() -> list[int]:
    """Of each NVIDIA GPU, the largest first. Empty where one shares the host's memory."""
    sizes = query_gpus("memory.total")
    return (
        sorted((int(n) * 2**20 for n in sizes), reverse=True)
        if all(map(str.isdecimal, sizes))
        else []
    )
