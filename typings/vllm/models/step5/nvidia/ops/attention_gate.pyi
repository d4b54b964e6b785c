# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def _headwise_sigmoid_gate(
    Attention: Any,
    Gate: Any,
    Output: Any,
    Active: Any,
    ACTIVE_STRIDE: tl.constexpr,
    MASK_INACTIVE: tl.constexpr,
    MASK_IS_SLOT: tl.constexpr,
    MASK_ROWS: tl.constexpr,
    WIDTH: tl.constexpr,
    HEAD_DIM: tl.constexpr,
    ATTENTION_ROW: tl.constexpr,
    ATTENTION_COL: tl.constexpr,
    GATE_ROW: tl.constexpr,
    GATE_COL: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def headwise_sigmoid_gate(
    attention: torch.Tensor,
    gate: torch.Tensor,
    active: torch.Tensor | None = None,
    *,
    slot_mapping: torch.Tensor | None = None,
    out: torch.Tensor | None = None,
) -> torch.Tensor: ...
