# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import triton.language
from typing import Any
import triton
import triton.language as tl
from triton.tools.tensor_descriptor import TensorDescriptor
def create_ragged_descriptor(T: Any, block_shape: Any, ragged_dim: Any = 0) -> TensorDescriptor: ...
@triton.jit
def to_ragged_indices(slice_off: Any, slice_size: Any, row: Any) -> tuple[int, Any, Any]: ...
@triton.jit
def load_ragged(
    TMA: Any,
    slice_off: Any,
    slice_size: Any,
    coords: Any,
    ragged_dim: tl.constexpr = 0,
) -> Any: ...
@triton.jit
def store_ragged(
    TMA: Any,
    slice_off: Any,
    slice_size: Any,
    coords: Any,
    data: Any,
    ragged_dim: tl.constexpr = 0,
) -> None: ...
@triton.jit
def atomic_add_ragged(
    TMA: Any,
    slice_off: Any,
    slice_size: Any,
    coords: Any,
    data: Any,
    ragged_dim: tl.constexpr = 0,
) -> None: ...
