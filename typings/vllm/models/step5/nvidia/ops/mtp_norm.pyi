# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def _norm_concat(
    E: Any,
    H: Any,
    EW: Any,
    HW: Any,
    Output: Any,
    ES: tl.constexpr,
    HS: tl.constexpr,
    D: tl.constexpr,
    EPS: tl.constexpr,
    ZERO_CENTERED: tl.constexpr,
    ROUND_BF16: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def norm_concat(
    embeds: torch.Tensor,
    hidden: torch.Tensor,
    embed_weight: torch.Tensor,
    hidden_weight: torch.Tensor,
    eps: float,
    zero_centered: bool,
    fp32_residual_connection: bool,
) -> torch.Tensor: ...
