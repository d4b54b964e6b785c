# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit(do_not_specialize=['SIZE'])
def _output_gate_kernel(
    X: Any,
    G: Any,
    B: Any,
    Y: Any,
    SIZE: Any,
    G_STRIDE: tl.constexpr,
    HEADS: tl.constexpr,
    DIM: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def beam_output_gate(
    attn_output: torch.Tensor,
    gate: torch.Tensor,
    gate_bias: torch.Tensor,
    *,
    num_heads: int,
    head_dim: int,
) -> torch.Tensor: ...
@triton.jit(do_not_specialize=['M', 'NUM_SLOTS'], do_not_specialize_on_alignment=['POS'])
def _qk_norm_rope_kernel(
    Q: Any,
    K: Any,
    QW: Any,
    KW: Any,
    POS: Any,
    CACHE: Any,
    OQ: Any,
    OK: Any,
    M: Any,
    V: Any,
    KV_CACHE: Any,
    SLOTS: Any,
    NUM_SLOTS: Any,
    WRITE_CACHE: tl.constexpr,
    V_STRIDE: tl.constexpr,
    CACHE_BLOCK_STRIDE: tl.constexpr,
    CACHE_HEAD_STRIDE: tl.constexpr,
    CACHE_TOKEN_STRIDE: tl.constexpr,
    PAGE_SIZE: tl.constexpr,
    TOKENS: tl.constexpr,
    Q_HEADS: tl.constexpr,
    K_HEADS: tl.constexpr,
    DIM: tl.constexpr,
    Q_STRIDE: tl.constexpr,
    K_STRIDE: tl.constexpr,
    EPS: tl.constexpr,
    ROTARY: tl.constexpr,
    NEOX: tl.constexpr,
    SSMAX: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def beam_qk_norm_rope(
    q: torch.Tensor,
    k: torch.Tensor,
    q_weight: torch.Tensor,
    k_weight: torch.Tensor,
    eps: float,
    positions: torch.Tensor,
    cos_sin_cache: torch.Tensor | None,
    head_dim: int,
    rotary_dim: int = 0,
    is_neox_style: bool = True,
    *,
    ssmax: bool = False,
    value: torch.Tensor | None = None,
    kv_cache: torch.Tensor | None = None,
    slot_mapping: torch.Tensor | None = None,
) -> tuple[torch.Tensor, torch.Tensor]: ...
