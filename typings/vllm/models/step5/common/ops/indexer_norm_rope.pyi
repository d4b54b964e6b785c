# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def _rms_norm_variance(x: Any) -> Any: ...
@triton.jit
def _combine_stats(
    mean_b: Any,
    variance_b: Any,
    count_b: Any,
    mean_a: Any,
    variance_a: Any,
    count_a: Any,
) -> tuple[Any, Any, Any]: ...
@triton.jit
def _layer_norm_stats(x: Any) -> tuple[Any, Any]: ...
@triton.jit(do_not_specialize=['CSA_ROWS', 'TOKENS'])
def _indexer_norm_rope(
    Q: Any,
    K: Any,
    W: Any,
    QWeight: Any,
    KWeight: Any,
    KBias: Any,
    Rope: Any,
    Positions: Any,
    QOut: Any,
    KOut: Any,
    WOut: Any,
    Z: Any,
    Slots: Any,
    Mean: Any,
    Ring: Any,
    RingBase: Any,
    UPDATE_CSA: tl.constexpr,
    CSA_ROWS: Any,
    Z_STRIDE: tl.constexpr,
    SLOT_STRIDE: tl.constexpr,
    RING_CAPACITY: tl.constexpr,
    MEAN_BLOCK: tl.constexpr,
    MEAN_BLOCK_SIZE: tl.constexpr,
    Q_STRIDE: tl.constexpr,
    K_STRIDE: tl.constexpr,
    W_STRIDE: tl.constexpr,
    HEADS: tl.constexpr,
    PAD_HEADS: tl.constexpr,
    GROUPS: tl.constexpr,
    TOKENS: Any,
    ROTARY: tl.constexpr,
    ROPE_STRIDE: tl.constexpr,
    EPS: tl.constexpr,
    WEIGHT_BIAS: tl.constexpr,
    NATIVE_ROPE: tl.constexpr,
) -> None: ...
def indexer_norm_rope(
    query: torch.Tensor,
    key: torch.Tensor,
    weights: torch.Tensor,
    q_weight: torch.Tensor,
    k_weight: torch.Tensor,
    k_bias: torch.Tensor,
    cos_sin_cache: torch.Tensor,
    positions: torch.Tensor,
    eps: float,
    zero_centered: bool,
    native_rope: bool = False,
    *,
    num_groups: int = 1,
    decode_cache: Any = None,
    decode_ring: Any = None,
    decode_z: torch.Tensor | None = None,
    decode_slots: torch.Tensor | None = None,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
