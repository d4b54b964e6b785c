# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.layernorm import LayerNorm
from vllm.triton_utils import tl, triton
@triton.jit
def _fused_indexer_q_rope_quant_kernel(
    positions: Any,
    q: Any,
    q_s0: Any,
    q_s1: Any,
    cos_sin_cache: Any,
    cos_sin_s0: Any,
    q_fp8: Any,
    q_fp8_s0: Any,
    q_fp8_s1: Any,
    weights: Any,
    weights_s0: Any,
    weights_s1: Any,
    weights_out: Any,
    weights_out_s0: Any,
    weights_out_s1: Any,
    softmax_scale: Any,
    head_scale: Any,
    fp8_min: tl.constexpr,
    fp8_max: tl.constexpr,
    is_neox: tl.constexpr,
) -> None: ...
def fused_indexer_q_rope_quant(
    positions: torch.Tensor,
    q: torch.Tensor,
    cos_sin_cache: torch.Tensor,
    weights: torch.Tensor,
    softmax_scale: float,
    head_scale: float,
    is_neox: bool,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@triton.jit
def _k_norm_rope(
    K: Any,
    W: Any,
    B: Any,
    POS: Any,
    CACHE: Any,
    OUT: Any,
    M: Any,
    KS: tl.constexpr,
    CS: tl.constexpr,
    EPS: tl.constexpr,
    NEOX: tl.constexpr,
) -> None: ...
def fused_indexer_k_norm_rope(
    k: torch.Tensor,
    norm: LayerNorm,
    positions: torch.Tensor,
    cos_sin_cache: torch.Tensor,
    is_neox_style: bool,
) -> torch.Tensor: ...
