# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit(do_not_specialize=['ROWS'])
def _transform_context_kv_kernel(
    KV: Any,
    WEIGHT: Any,
    POSITIONS: Any,
    ROPE: Any,
    KEY_OUT: Any,
    VALUE_OUT: Any,
    ROWS: Any,
    LAYERS: tl.constexpr,
    HEADS: tl.constexpr,
    DIM: tl.constexpr,
    EPS: tl.constexpr,
    VALUE_SCALE: tl.constexpr,
    NEOX: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def transform_context_kv(
    kv: torch.Tensor,
    weight: torch.Tensor,
    positions: torch.Tensor,
    rope: torch.Tensor,
    eps: float,
    value_scale: float,
    is_neox: bool,
) -> tuple[torch.Tensor, torch.Tensor]: ...
