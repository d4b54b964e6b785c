# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.compilation.breakable_cudagraph import eager_break_during_capture
from vllm.triton_utils import tl, triton
@eager_break_during_capture
def _bind_token_rope(rotary_emb: nn.Module, rows: tuple[torch.Tensor, torch.Tensor]) -> None: ...
def set_token_rope(rotary_emb: nn.Module, positions: torch.Tensor, x: torch.Tensor) -> None: ...
def token_rope(
    rotary_emb: nn.Module,
    positions: torch.Tensor,
    cos_sin_cache: torch.Tensor,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def apply_mrope(
    rotary_emb: nn.Module,
    positions: torch.Tensor,
    query: torch.Tensor,
    key: torch.Tensor,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@triton.jit
def _rope_into(
    POS: Any,
    SRC: Any,
    SRC_S0: Any,
    SRC_S1: Any,
    CS: Any,
    CS_S0: Any,
    DST: Any,
    DST_S0: Any,
    DST_S1: Any,
    HALF: tl.constexpr,
    HB: tl.constexpr,
) -> None: ...
def rope_into(
    positions: torch.Tensor,
    src: torch.Tensor,
    cos_sin_cache: torch.Tensor,
    dst: torch.Tensor,
) -> None: ...
def fused_mrope_norm(
    rotary_emb: Any,
    positions: Any,
    q_c: Any,
    kv_lora: Any,
    q_norm: Any,
    kv_norm: Any,
) -> tuple[Tensor, Tensor, Any, Any, Any]: ...
