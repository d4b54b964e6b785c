# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
_any_value: Any
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.warmup.jit_warmup_triton_helper import (
    DispatchSpec,
    triton_kernel_dispatcher_with_warmup,
)
from vllm.triton_utils import tl, triton
_TRITON_TABLE_CACHE: dict[tuple[torch.device], tuple[torch.Tensor, torch.Tensor]]
_TRITON_BUFFER_CACHE: dict[tuple[torch.device, torch.dtype, int], torch.Tensor]
_NORMAL_CDF_TO_SIGMA_TABLE: list[float]
_PERCENTILE_TO_STD_TABLE: list[float]
@triton.jit
def _update_min_larger_stats(
    data: Any,
    above_mask: Any,
    min_larger: Any,
    num_min_larger: Any,
    sentinel: Any,
) -> tuple[Any, Any]: ...
@triton.heuristics(_any_value)
@triton.jit(do_not_specialize_on_alignment=['BATCH_SIZE'])
def _topk_topp_kernel(
    LOGITS: Any,
    LOGITS_STRIDE_0: Any,
    BUFFER: Any,
    PERCENTILE_TO_STD_TABLE: Any,
    NORMAL_CDF_TO_SIGMA_TABLE: Any,
    K: Any,
    P: Any,
    BATCH_SIZE: Any,
    VOCAB_SIZE: tl.constexpr,
    MASK_VALUE: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
    BLOCK_SIZE_TRUNC: tl.constexpr,
    TOPK_ENABLED: tl.constexpr,
    TOPP_ENABLED: tl.constexpr,
    SPLIT_COVERS_PONLY: tl.constexpr,
) -> None: ...
def _max_sampler_batch_size(vllm_config: Any) -> int: ...
def _topk_topp_warmup_inputs(vllm_config: Any) -> dict[str, Any]: ...
@triton_kernel_dispatcher_with_warmup(kernel=_topk_topp_kernel, warmup_inputs=_topk_topp_warmup_inputs)
def _topk_topp(
    logits: torch.Tensor,
    buffer: torch.Tensor,
    percentile_to_std_table: torch.Tensor,
    normal_cdf_to_sigma_table: torch.Tensor,
    k: torch.Tensor | None,
    p: torch.Tensor | None,
    mask_value: float,
    num_sm: int,
) -> DispatchSpec: ...
_SPLIT_MAX_BATCH: int
_SPLIT_MAX_SPLITS: int
_SPLIT_FANOUT: int
_SPLIT_ROUNDS: int
_SPLIT_MIN_SLICE: int
_TRITON_SPLIT_CACHE: dict[torch.device, dict[str, torch.Tensor]]
def _topp_split_count(batch_size: int, vocab_size: int, num_sm: int) -> int: ...
@triton.jit
def _topp_sb_stats_kernel(
    LOGITS: Any,
    LOGITS_STRIDE_0: Any,
    STATS: Any,
    K: Any,
    P: Any,
    HAS_K: tl.constexpr,
    VOCAB_SIZE: tl.constexpr,
    S: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def _topp_split_stats_warmup_inputs(vllm_config: Any) -> dict[str, Any]: ...
@triton_kernel_dispatcher_with_warmup(kernel=_topp_sb_stats_kernel, warmup_inputs=_topp_split_stats_warmup_inputs)
def _topp_split_stats(
    logits: torch.Tensor,
    stats: torch.Tensor,
    k: torch.Tensor | None,
    p: torch.Tensor,
    num_sm: int,
) -> DispatchSpec: ...
@triton.jit
def _topp_sb_row_stats(STATS: Any, row: Any, S: tl.constexpr) -> tuple[Any, Any, Any, Any]: ...
@triton.jit
def _topp_sb_ladder(lo: Any, hi: Any, F: tl.constexpr) -> Any: ...
@triton.jit
def _topp_sb_combine(
    PART_BASE: Any,
    Z: Any,
    p: Any,
    lo: Any,
    hi: Any,
    best: Any,
    best_mass: Any,
    best_minl: Any,
    best_nmin: Any,
    S: tl.constexpr,
    F: tl.constexpr,
    IS_LAST: tl.constexpr,
) -> tuple[Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any]: ...
@triton.jit(do_not_specialize_on_alignment=['ROUND'])
def _topp_sb_step_kernel(
    LOGITS: Any,
    LOGITS_STRIDE_0: Any,
    STATS: Any,
    PARTS: Any,
    K: Any,
    P: Any,
    ROUND: Any,
    HAS_K: tl.constexpr,
    S: tl.constexpr,
    F: tl.constexpr,
    NUM_ROUNDS: tl.constexpr,
    VOCAB_SIZE: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def _topp_split_step_warmup_inputs(vllm_config: Any) -> dict[str, Any]: ...
@triton_kernel_dispatcher_with_warmup(kernel=_topp_sb_step_kernel, warmup_inputs=_topp_split_step_warmup_inputs)
def _topp_split_step(
    logits: torch.Tensor,
    stats: torch.Tensor,
    parts: torch.Tensor,
    k: torch.Tensor | None,
    p: torch.Tensor,
    round: int,
    num_sm: int,
) -> DispatchSpec: ...
@triton.jit
def _topp_sb_mask_kernel(
    LOGITS: Any,
    LOGITS_STRIDE_0: Any,
    STATS: Any,
    PARTS: Any,
    K: Any,
    P: Any,
    HAS_K: tl.constexpr,
    MASK_VALUE: tl.constexpr,
    S: tl.constexpr,
    F: tl.constexpr,
    NUM_ROUNDS: tl.constexpr,
    VOCAB_SIZE: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def _topp_split_mask_warmup_inputs(vllm_config: Any) -> dict[str, Any]: ...
@triton_kernel_dispatcher_with_warmup(kernel=_topp_sb_mask_kernel, warmup_inputs=_topp_split_mask_warmup_inputs)
def _topp_split_mask(
    logits: torch.Tensor,
    stats: torch.Tensor,
    parts: torch.Tensor,
    k: torch.Tensor | None,
    p: torch.Tensor,
    mask_value: float,
    num_sm: int,
) -> DispatchSpec: ...
def _apply_topp_split(
    logits: torch.Tensor,
    k: torch.Tensor | None,
    p: torch.Tensor,
    mask_value: float,
    num_sm: int,
) -> None: ...
def apply_top_k_top_p_triton(
    logits: torch.Tensor,
    k: torch.Tensor | None,
    p: torch.Tensor | None,
    mask_value: float = ...,
    has_topp_only_rows: bool = True,
) -> torch.Tensor: ...
def reset_buffer_cache() -> None: ...
