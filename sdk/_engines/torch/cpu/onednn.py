"""Give an encoder's float32 linear layers oneDNN's matmul, from a second copy of the weights."""

import functools
import os
from collections.abc import Callable

import torch

from sdk._engines.torch.cpu.linear import has_room_to_pack, plain_layers


def is_quicker() -> bool:
    """torch multiplies float32 with MKL, which leaves AVX-512 unused on AMD's processors."""
    cpu = torch.cpu.get_capabilities()
    return bool(cpu.get("avx512_f")) and "AMD" in cpu["cpu_name"]


@torch.inference_mode()
def install(model: torch.nn.Module) -> None:
    # Each keeps code for 1,024 shapes of input otherwise, in some 600 MB.
    for cache in ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"):
        os.environ.setdefault(cache, "64")
    layers = plain_layers(model, torch.float32)
    if has_room_to_pack(sum(layer.weight.nbytes for layer in layers)):
        for layer, forward in [(layer, _packed(layer)) for layer in layers]:  # All or none.
            vars(layer)["forward"] = forward


def _packed(layer: torch.nn.Linear) -> Callable[[torch.Tensor], torch.Tensor]:
    weight = torch.ops.mkldnn._reorder_linear_weight(layer.weight.detach(), None)
    forward = functools.partial(_forward, weight, layer.bias)
    trial = torch.ones(2, layer.in_features)
    torch.testing.assert_close(forward(trial), layer(trial), rtol=1e-3, atol=1e-3)
    return forward


def _forward(weight: torch.Tensor, bias: torch.Tensor | None, inputs: torch.Tensor) -> torch.Tensor:
    outputs: torch.Tensor = torch.ops.mkldnn._linear_pointwise(inputs, weight, bias, "none", [], "")
    return outputs
