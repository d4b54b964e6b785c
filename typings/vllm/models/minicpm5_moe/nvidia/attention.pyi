# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.rotary_embedding.base import RotaryEmbedding
from vllm.triton_utils import tl, triton
@triton.jit
def _attention_gate_kernel(
    OUT: Any,
    GATE: Any,
    RESULT: Any,
    N: tl.constexpr,
    WIDTH: tl.constexpr,
    HEAD_DIM: tl.constexpr,
    OUT_STRIDE_0: tl.constexpr,
    OUT_STRIDE_1: tl.constexpr,
    GATE_STRIDE_0: tl.constexpr,
    GATE_STRIDE_1: tl.constexpr,
    GATE_STRIDE_2: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def apply_attention_gate(out: torch.Tensor, gate: torch.Tensor) -> torch.Tensor: ...
def apply_interleaved_rope(
    positions: torch.Tensor,
    query: torch.Tensor,
    key: torch.Tensor,
    rotary_emb: RotaryEmbedding,
) -> tuple[torch.Tensor, torch.Tensor]: ...
