# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from typing import Any
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
def _gather_sort(x: Any, indices: Any) -> tuple[Any, Any, array]: ...
def _scatter_unsort(x: Any, inv_order: Any, shape: Any = None) -> Any: ...
def _quantize_experts(
    w: Any,
    *,
    group_size: Any,
    bits: Any,
    mode: Any,
) -> tuple[array, array, Any]: ...
class QuantizedSwitchLinear(nn.Module):
    def __init__(
        self,
        input_dims: int,
        output_dims: int,
        num_experts: int,
        bias: bool = True,
        group_size: int = 64,
        bits: int = 4,
        mode: str = 'affine',
        global_scale: bool = False,
    ) -> None: ...
    def _quantize(self, weight: Any, global_scale: Any = False) -> None: ...
    @property
    def input_dims(self) -> Any: ...
    @property
    def output_dims(self) -> Any: ...
    @property
    def num_experts(self) -> Any: ...
    def __call__(self, x: Any, indices: Any, sorted_indices: Any = False) -> Any: ...
    group_size: int
    bits: int
    mode: str
    bias: array
    weight: Any
    scales: Any
    global_scale: Any
    biases: array | None
class SwitchLinear(nn.Module):
    def __init__(
        self,
        input_dims: int,
        output_dims: int,
        num_experts: int,
        bias: bool = True,
    ) -> None: ...
    @property
    def input_dims(self) -> Any: ...
    @property
    def output_dims(self) -> Any: ...
    @property
    def num_experts(self) -> Any: ...
    def __call__(self, x: Any, indices: Any, sorted_indices: Any = False) -> Any: ...
    def to_quantized(
        self,
        group_size: int = 64,
        bits: int = 4,
        mode: str = 'affine',
        global_scale: bool = False,
    ) -> QuantizedSwitchLinear: ...
    weight: array
    bias: array
class SwiGLU(nn.Module):
    def __init__(self) -> None: ...
    def __call__(self, x: Any, gate: Any) -> Any: ...
class SwitchGLU(nn.Module):
    def __init__(
        self,
        input_dims: int,
        hidden_dims: int,
        num_experts: int,
        activation: Any = ...,
        bias: bool = False,
    ) -> None: ...
    def __call__(self, x: Any, indices: Any) -> mx.array: ...
    gate_proj: SwitchLinear
    up_proj: SwitchLinear
    down_proj: SwitchLinear
    activation: Any
class SwitchMLP(nn.Module):
    def __init__(
        self,
        input_dims: int,
        hidden_dims: int,
        num_experts: int,
        activation: Any = ...,
        bias: bool = False,
    ) -> None: ...
    def __call__(self, x: Any, indices: Any) -> mx.array: ...
    fc1: SwitchLinear
    fc2: SwitchLinear
    activation: Any
