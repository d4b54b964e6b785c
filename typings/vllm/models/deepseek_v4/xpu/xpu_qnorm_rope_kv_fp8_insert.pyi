# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
HEAD_DIM: int
ROPE_DIM: int
NOPE_DIM: int
HALF_ROPE: int
@triton.jit
def _xpu_qnorm_rope_kernel(
    q_ptr: Any,
    kv_ptr: Any,
    kv_out_ptr: Any,
    position_ids_ptr: Any,
    cos_sin_cache_ptr: Any,
    eps: tl.constexpr,
    num_tokens: Any,
    num_heads: tl.constexpr,
    HEAD_DIM: tl.constexpr,
    ROPE_DIM: tl.constexpr,
    NOPE_DIM: tl.constexpr,
    HALF_ROPE: tl.constexpr,
) -> None: ...
def xpu_qnorm_rope_kv_fp8_insert(
    q: torch.Tensor,
    kv: torch.Tensor,
    swa_kv_cache: torch.Tensor,
    slot_mapping: torch.Tensor,
    positions: torch.Tensor,
    cos_sin_cache: torch.Tensor,
    eps: float,
    block_size: int,
) -> None: ...
