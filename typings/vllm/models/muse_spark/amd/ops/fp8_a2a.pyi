# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_HEADS_PER_PROGRAM: int
_NUM_WARPS: int
def row_bytes(cols: int, head_dim: int) -> int: ...
@triton.jit
def _quant_pack_kernel(
    x_ptr: Any,
    x_stride: Any,
    q_ptr: Any,
    s_ptr: Any,
    num_rows: Any,
    rows_per_group: Any,
    cols: Any,
    row_bytes: Any,
    total_heads: Any,
    HEAD: tl.constexpr,
    HPP: tl.constexpr,
    FP8_MAX: tl.constexpr,
) -> None: ...
@triton.jit
def _dequant_unpack_kernel(
    q_ptr: Any,
    s_ptr: Any,
    y_ptr: Any,
    y_stride: Any,
    rows_per_group: Any,
    cols: Any,
    row_bytes: Any,
    total_heads: Any,
    HEAD: tl.constexpr,
    HPP: tl.constexpr,
) -> None: ...
def quant_pack(
    x: torch.Tensor,
    groups: int,
    rows_per_group: int,
    head_dim: int,
) -> torch.Tensor: ...
def dequant_unpack(
    packed: torch.Tensor,
    num_rows: int,
    cols: int,
    head_dim: int,
    dtype: torch.dtype,
) -> torch.Tensor: ...
