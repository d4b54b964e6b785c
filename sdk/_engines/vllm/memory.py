"""vLLM's share of a GPU. Its own default is nearly all of it, whatever else is or will be there."""

import json
from collections.abc import Mapping
from pathlib import Path

from sdk._engines.interface import EngineConfig
from sdk._engines.memory import room_for_others

# With one of these the user has decided, or several GPUs are used.
_DECIDING = (
    *("gpu_memory_utilization", "device_memory_utilization", "kv_cache_memory_bytes"),
    *("num_gpu_blocks_override", "tensor_parallel_size", "pipeline_parallel_size"),
    "data_parallel_size",
)
_SLACK_BYTES = 2**28  # vLLM measures what is free again, once it has set itself up.
_ENCODER_OVERHEAD_BYTES = 2 * 2**30  # Its activations and its graphs.


def is_ours_to_set(options: Mapping[str, object]) -> bool:
    return not options.keys() & _DECIDING


def share(config: EngineConfig, free: int, total: int) -> float:
    """An encoder takes what it needs. A language model takes what is free, but for some room."""
    weights = sum(file.stat().st_size for file in config.path.glob("*.safetensors"))
    wanted = free - room_for_others(free - weights)
    if config.pooling is not None:
        kv = _token_bytes(config.path) * config.context_length
        wanted = min(free - _SLACK_BYTES, weights + kv + _ENCODER_OVERHEAD_BYTES)
    return max(wanted / total, 0.001)


def _token_bytes(folder: Path) -> int:
    """A decoder that embeds has a KV cache. This is enough for it in float32."""
    config = json.loads((folder / "config.json").read_bytes())
    text = config.get("text_config") or config
    heads = text.get("num_attention_heads", 1)
    width = text.get("head_dim") or text.get("hidden_size", 0) // heads
    return int(
        2 * 4 * text.get("num_hidden_layers", 0) * text.get("num_key_value_heads", heads) * width
    )
