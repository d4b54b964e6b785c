# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def index_rope_kernel(
    q_ptr: Any,
    k_ptr: Any,
    positions_ptr: Any,
    cos_sin_cache_ptr: Any,
    H: Any,
    stride_qt: Any,
    stride_qh: Any,
    stride_kt: Any,
    stride_pos: Any,
    stride_cache: Any,
    HALF: tl.constexpr,
    CACHE_HALF: tl.constexpr,
    BLOCK_HALF: tl.constexpr,
    INTERLEAVE: tl.constexpr,
) -> None: ...
def index_rope(
    index_q: torch.Tensor,
    index_k: torch.Tensor,
    positions: torch.Tensor,
    cos_sin_cache: torch.Tensor,
    rope_dim: int,
    interleave: bool,
) -> None: ...
