# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def _dmel_embed_sum_norm_kernel(
    idx_ptr: Any,
    w_ptr: Any,
    norm_w_ptr: Any,
    out_ptr: Any,
    eps: Any,
    D: Any,
    stride_idx_t: Any,
    NB: tl.constexpr,
    VOCAB: tl.constexpr,
    D_P2: tl.constexpr,
    HAS_NORM: tl.constexpr,
) -> None: ...
def dmel_embed_sum_norm(
    dmel_idx: torch.Tensor,
    weight: torch.Tensor,
    norm_weight: torch.Tensor | None,
    eps: float,
) -> torch.Tensor: ...
@triton.jit
def _rmsnorm_gelu_kernel(
    x_ptr: Any,
    w_ptr: Any,
    out_ptr: Any,
    eps: Any,
    R: Any,
    D: Any,
    D_P2: tl.constexpr,
    BLOCK_M: tl.constexpr,
    HAS_GELU: tl.constexpr,
    FOLD: tl.constexpr,
    FT: tl.constexpr,
    FH: tl.constexpr,
    FW: tl.constexpr,
    TF: tl.constexpr,
    HF: tl.constexpr,
) -> None: ...
def rmsnorm_gelu(
    x: torch.Tensor,
    weight: torch.Tensor,
    eps: float,
    gelu: bool = True,
    fold: tuple[int, int] | None = None,
) -> torch.Tensor: ...
