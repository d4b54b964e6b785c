"""Give a model's 16-bit linear layers the matmul kernels that are quickest on this CPU."""

import functools
from bisect import bisect_left

import torch

from sdk._engines.memory import total_host_memory
from sdk._engines.torch.cpu import autotune
from sdk._engines.torch.cpu.autotune import KERNELS, ROWS, Kernel, KernelName
from sdk._engines.torch.cpu.autotune_cache import load_or_tune

_MIN_WEIGHTS = 2**22  # A smaller model spends its time elsewhere.
_MAX_PACKED_BYTES = 2 * 2**30


def install_kernels(model: torch.nn.Module, threads: int) -> None:
    """`threads` is the number allowed, which unlike the number in use is the same at each load."""
    layers = plain_layers(model, torch.bfloat16, torch.float16)
    weights = [layer.weight.detach() for layer in layers]
    if sum(weight.numel() for weight in weights) < _MIN_WEIGHTS:
        return
    choice = _choose(weights, threads)
    forwards = []
    for layer, weight in zip(layers, weights, strict=True):
        built = {name: KERNELS[name](weight) for name in set(choice) - {"default"}}
        kernels = [built.get(name) for name in choice]
        forwards.append(functools.partial(_forward, kernels, weight, layer.bias))
    for layer, forward in zip(layers, forwards, strict=True):  # All or none.
        vars(layer)["forward"] = forward


def plain_layers(model: torch.nn.Module, *dtypes: torch.dtype) -> list[torch.nn.Linear]:
    """A quantised weight is of a class of its own, and has its own kernels."""
    return [
        module
        for module in model.modules()
        if type(module) is torch.nn.Linear
        and type(module.weight) is torch.nn.Parameter
        and module.weight.dtype in dtypes
    ]


def has_room_to_pack(size: int) -> bool:
    """Not by the memory that is free, which would make the rounding differ between loads."""
    return size <= min(_MAX_PACKED_BYTES, total_host_memory() // 8)


def _choose(weights: list[torch.Tensor], threads: int) -> list[KernelName]:
    may_pack = has_room_to_pack(sum(weight.nbytes for weight in weights))
    allowed = [autotune.candidates(rows, may_pack) for rows in ROWS]
    shapes = [(str(weight.dtype), *weight.shape) for weight in weights]
    build = str(torch.__version__), torch.backends.cpu.get_cpu_capability()
    key = build, threads, shapes, ROWS, allowed
    return load_or_tune(key, allowed, lambda: autotune.tune(weights, may_pack))


def _forward(
    kernels: list[Kernel | None],
    weight: torch.Tensor,
    bias: torch.Tensor | None,
    inputs: torch.Tensor,
) -> torch.Tensor:
    rows = inputs.shape[:-1].numel()
    kernel = kernels[bisect_left(ROWS, rows, hi=len(ROWS) - 1)]
    if kernel is None or not rows:
        return torch.nn.functional.linear(inputs, weight, bias)
    outputs = kernel(inputs.reshape(rows, -1)).view(*inputs.shape[:-1], -1)
    return outputs if bias is None else outputs.add_(bias)
