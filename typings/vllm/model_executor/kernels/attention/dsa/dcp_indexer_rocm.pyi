# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
FP8_DTYPE: dtype
@triton.jit
def _pack_candidates_kernel(
    logits: Any,
    indices: Any,
    row_starts: Any,
    output: Any,
    rank: Any,
    rows: tl.constexpr,
    k: tl.constexpr,
    width: tl.constexpr,
    logits_stride0: tl.constexpr,
    logits_stride1: tl.constexpr,
    indices_stride0: tl.constexpr,
    indices_stride1: tl.constexpr,
    starts_stride: tl.constexpr,
    world_size: tl.constexpr,
    interleave: tl.constexpr,
    has_offsets: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def pack_dcp_candidates(
    logits: torch.Tensor,
    indices: torch.Tensor,
    rank: int,
    world_size: int,
    interleave: int,
    row_starts: torch.Tensor | None = None,
) -> torch.Tensor: ...
@triton.jit
def _decode_selected_candidates(
    Keys: Any,
    Output: Any,
    Width: tl.constexpr,
    Count: tl.constexpr,
    KS: tl.constexpr,
    OS: tl.constexpr,
    OCOL: tl.constexpr,
    B: tl.constexpr,
) -> None: ...
def select_dcp_candidates(gathered: torch.Tensor, out: torch.Tensor) -> None: ...
