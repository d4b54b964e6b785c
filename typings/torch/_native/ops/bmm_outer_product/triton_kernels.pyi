# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import triton.language as tl  # type: ignore[import-not-found, import-untyped]
import torch
from torch._native.instrumentation import instrumented_triton_cache
def _bmm_log_key(
    a: Any,
    b: Any,
    out: Any,
    B: Any,
    M: Any,
    N: Any,
    *strides: Any,
    BLOCK_M: Any,
    BLOCK_N: Any,
) -> str: ...
@instrumented_triton_cache('aten::bmm', key_fn=_bmm_log_key)
def _bmm_outer_product_kernel(
    A_ptr: Any,
    B_ptr: Any,
    OUT_ptr: Any,
    B_dim: Any,
    M: Any,
    N: Any,
    stride_ab: Any,
    stride_am: Any,
    stride_bb: Any,
    stride_bn: Any,
    stride_ob: Any,
    stride_om: Any,
    stride_on: Any,
    BLOCK_M: tl.constexpr,
    BLOCK_N: tl.constexpr,
) -> None: ...
def _pick_block_sizes(m: int, n: int) -> tuple[int, int]: ...
def bmm_outer_product(a: torch.Tensor, b: torch.Tensor) -> torch.Tensor: ...
