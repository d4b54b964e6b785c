# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def mxfp8_quantize_block(x: Any) -> tuple[Any, Any]: ...
@triton.jit
def _expert_mm(
    x: Any,
    weight: Any,
    weight_scale: Any,
    ids: Any,
    routing: Any,
    output: Any,
    TOP: tl.constexpr,
    IN: tl.constexpr,
    OUT: tl.constexpr,
    FIRST: tl.constexpr,
    BEGIN: tl.constexpr,
    END: tl.constexpr,
    CLAMP: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
    MX_BLOCK_SIZE: tl.constexpr,
    MXFP8: tl.constexpr,
) -> None: ...
@triton.jit
def _expert_sum(
    parts: Any,
    ids: Any,
    output: Any,
    TOP: tl.constexpr,
    WIDTH: tl.constexpr,
    BEGIN: tl.constexpr,
    END: tl.constexpr,
    B: tl.constexpr,
) -> None: ...
def routed_experts(
    x: torch.Tensor,
    up: torch.Tensor,
    down: torch.Tensor,
    ids: torch.Tensor,
    weights: torch.Tensor,
    begin: int,
    clamp: float | None,
    up_scale: torch.Tensor | None = None,
    down_scale: torch.Tensor | None = None,
) -> torch.Tensor: ...
