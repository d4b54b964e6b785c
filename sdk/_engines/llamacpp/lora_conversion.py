"""Write a PEFT adapter as GGUF, without the torch that llama.cpp's own converter needs."""

import struct
from pathlib import Path
from typing import TypeAlias

import llama_cpp
import numpy as np
from numpy.typing import NDArray
from safetensors import deserialize

from sdk._engines.llamacpp.model import LlamaModel
from sdk._engines.lora import Adapter, Shapes
from sdk._engines.tensor_files import load_tensors
from sdk._types.errors import ModelLoadError

ARCHITECTURES = ("llama", "qwen2", "qwen3", "gemma3", "qwen2vl", "qwen3vl")
"""Their graphs apply LoRA to each of `PROJECTIONS`, and their files hold those unscaled."""

PROJECTIONS = {
    "self_attn.q_proj": "attn_q",
    "self_attn.k_proj": "attn_k",
    "self_attn.v_proj": "attn_v",
    "self_attn.o_proj": "attn_output",
    "mlp.gate_proj": "ffn_gate",
    "mlp.up_proj": "ffn_up",
    "mlp.down_proj": "ffn_down",
}
MERGE = "merge it with PEFT's `merge_and_unload` and convert the result, or use another engine"

_Tensors: TypeAlias = dict[str, NDArray[np.float32]]
_FLOATS = {"F64": "<f8", "F32": "<f4", "F16": "<f2", "BF16": "<u2"}
_VERSION, _STRING, _ALIGNMENT = 3, 8, 32


def unsupported_layer(adapter: Adapter, name: str) -> ModelLoadError:
    return adapter.refusal(
        f"changes {name}, and on llama.cpp only the projections of attention and of a dense MLP "
        "take LoRA",
        MERGE,
    )


def write_gguf(adapter: Adapter, model: LlamaModel, path: Path) -> None:
    """GGUF has one alpha for all layers, so it is left out, and each layer's B holds its scale."""
    for name in adapter.used(adapter.layers, sees_images=False):
        if not name.endswith(tuple(PROJECTIONS)):
            raise unsupported_layer(adapter, name)
    for name in adapter.used(adapter.saved, sees_images=False):
        raise adapter.refusal(f"replaces the tensor {name}, which llama.cpp cannot do", MERGE)
    head_size, shapes = _shapes(model)
    remedy = "load it on the model that it was trained on"
    placed = adapter.place(adapter.layers, shapes, sees_images=False, remedy=remedy)
    saved, tensors = _read(adapter), _Tensors()
    for name, layer in placed.items():
        _, block, projection = name.split(".", 2)
        own, up = PROJECTIONS[projection], saved[layer.b] * np.float32(layer.scale)
        if model.architecture == "llama" and own in ("attn_q", "attn_k"):
            # Its RoPE turns neighbouring rows, where transformers pairs the halves of a head.
            up = up.reshape(-1, 2, head_size // 2, layer.rank).swapaxes(1, 2).reshape(up.shape)
        tensors[f"blk.{block}.{own}.weight.lora_a"] = saved[layer.a]
        tensors[f"blk.{block}.{own}.weight.lora_b"] = up
    _write(path, model.architecture, tensors)


def _shapes(model: LlamaModel) -> tuple[int, Shapes]:
    """The size of a head, and each projection's shape."""

    def number(key: str) -> int:
        return int(model.setting(key) or 0)

    width, inner = number("embedding_length"), number("feed_forward_length")
    heads = number("attention.head_count")
    head_size = number("attention.key_length") or width // heads
    q, kv = heads * head_size, (number("attention.head_count_kv") or heads) * head_size
    attention = [(q, width), (kv, width), (kv, width), (width, q)]
    shapes = [*attention, (inner, width), (inner, width), (width, inner)]
    return head_size, {
        f"layers.{block}.{projection}": shape
        for block in range(number("block_count"))
        for projection, shape in zip(PROJECTIONS, shapes, strict=True)
    }


def _read(adapter: Adapter) -> _Tensors:
    if adapter.weights.suffix == ".bin":
        return {key: each.float().numpy() for key, each in load_tensors(adapter.weights).items()}
    tensors = _Tensors()
    for key, saved in deserialize(adapter.weights.read_bytes()):  # type: ignore[no-untyped-call]
        if saved["dtype"] not in _FLOATS:
            raise adapter.refusal(f"has {key} in {saved['dtype']}", "save it again in float32")
        values = np.frombuffer(saved["data"], _FLOATS[saved["dtype"]])
        if saved["dtype"] == "BF16":  # numpy lacks it. It is the upper half of a float32.
            values = (values.astype(np.uint32) << 16).view(np.float32)
        tensors[key] = values.astype(np.float32).reshape(saved["shape"])
    return tensors


def _write(path: Path, architecture: str, tensors: _Tensors) -> None:
    def text(value: str) -> bytes:
        return struct.pack("=Q", len(value)) + value.encode()

    def padded(data: bytes) -> bytes:
        return data + bytes(-len(data) % _ALIGNMENT)

    settings = {
        "general.type": "adapter",
        "general.architecture": architecture,
        "adapter.type": "lora",
    }
    header, data = b"GGUF" + struct.pack("=IQQ", _VERSION, len(tensors), len(settings)), bytearray()
    for key, value in settings.items():
        header += text(key) + struct.pack("=I", _STRING) + text(value)
    for name, tensor in tensors.items():
        entry = (2, *reversed(tensor.shape), llama_cpp.GGML_TYPE_F32, len(data))
        header += text(name) + struct.pack("=IQQIQ", *entry)
        data += padded(tensor.tobytes())
    path.write_bytes(padded(header) + data)
