# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from triton.language.core import constexpr  # type: ignore[import-not-found, import-untyped]
from typing import Any, NamedTuple
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.warmup.jit_warmup_triton_helper import (
    DispatchSpec,
    TritonWarmupTensor,
    triton_kernel_dispatcher_with_warmup,
)
from vllm.triton_utils import tl, triton
_ALLOWED_SET_SIZES: tuple[int, int, int]
_MAX_32BIT_BYTES: int
def stability_rows(generation_config: dict[str, Any]) -> int: ...
class _WarmupDims(NamedTuple):
    canvas_length: int
    history_rows: int
    vocab: int
    dtype: torch.dtype
    constrained: bool
    max_tile_rows: int
def _warmup_dims(vllm_config: Any) -> _WarmupDims: ...
def _tile_rows(max_tile_rows: int, cols: int, *itemsizes: int) -> list[int]: ...
def _warmup_tensor(dtype: torch.dtype, *shape: int) -> TritonWarmupTensor: ...
def _empty(like: Any, *shape: int, dtype: torch.dtype) -> Any: ...
@triton.jit(do_not_specialize=['seed', 'CL'])
def _row_stats_kernel(
    logits_ptr: Any,
    logits_stride: Any,
    temps_ptr: Any,
    argmax_ptr: Any,
    sample_ptr: Any,
    entropy_ptr: Any,
    probs_ptr: Any,
    probs_stride: Any,
    seed: Any,
    V: Any,
    CL: Any,
    WRITE_PROBS: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def _row_stats_warmup_inputs(vllm_config: Any) -> list[dict[str, Any]]: ...
@triton_kernel_dispatcher_with_warmup(kernel=_row_stats_kernel, warmup_inputs=_row_stats_warmup_inputs)
def sample_row_stats(
    logits: torch.Tensor,
    temps: torch.Tensor,
    canvas_len: int,
    seed: int,
    probs_dtype: torch.dtype | None,
) -> DispatchSpec: ...
def sample_row_stats_reference(
    logits: torch.Tensor,
    temps: torch.Tensor,
    canvas_len: int,
    probs_dtype: torch.dtype | None,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor | None]: ...
@triton.jit(do_not_specialize=['W'])
def _sample_step_kernel(
    new_tokens_ptr: Any,
    argmax_tokens_ptr: Any,
    token_entropy_ptr: Any,
    random_tokens_ptr: Any,
    decode_slots_ptr: Any,
    decode_idx_ptr: Any,
    valid_canvas_len_ptr: Any,
    canvas_ptr: Any,
    canvas_stride: Any,
    argmax_canvas_ptr: Any,
    argmax_canvas_stride: Any,
    history_ptr: Any,
    history_stride: Any,
    history_stride_1: Any,
    pin_mask_ptr: Any,
    pin_mask_stride: Any,
    seed_canvas_ptr: Any,
    seed_canvas_stride: Any,
    step_ptr: Any,
    is_encoder_phase_ptr: Any,
    confident_ptr: Any,
    history_len_ptr: Any,
    max_steps_ptr: Any,
    read_only_ptr: Any,
    sampled_ptr: Any,
    sampled_stride: Any,
    num_sampled_ptr: Any,
    keep_ptr: Any,
    W: Any,
    confidence_threshold: Any,
    entropy_bound: Any,
    ST: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def _sample_step_warmup_inputs(vllm_config: Any) -> dict[str, Any]: ...
@triton_kernel_dispatcher_with_warmup(kernel=_sample_step_kernel, warmup_inputs=_sample_step_warmup_inputs)
def sample_step(
    *,
    new_tokens: torch.Tensor,
    argmax_tokens: torch.Tensor,
    token_entropy: torch.Tensor,
    random_tokens: torch.Tensor,
    decode_slots: torch.Tensor,
    decode_idx: torch.Tensor,
    valid_canvas_len: torch.Tensor,
    canvas: torch.Tensor,
    argmax_canvas: torch.Tensor,
    history: torch.Tensor,
    pin_mask: torch.Tensor,
    seed_canvas: torch.Tensor,
    step: torch.Tensor,
    is_encoder_phase: torch.Tensor,
    confident: torch.Tensor,
    history_len: torch.Tensor,
    max_steps: torch.Tensor,
    read_only: torch.Tensor,
    sampled: torch.Tensor,
    num_sampled: torch.Tensor,
    confidence_threshold: float,
    entropy_bound: float,
) -> DispatchSpec: ...
def sample_step_reference(
    *,
    new_tokens: torch.Tensor,
    argmax_tokens: torch.Tensor,
    token_entropy: torch.Tensor,
    random_tokens: torch.Tensor,
    decode_slots: torch.Tensor,
    decode_idx: torch.Tensor,
    valid_canvas_len: torch.Tensor,
    canvas: torch.Tensor,
    argmax_canvas: torch.Tensor,
    history: torch.Tensor,
    pin_mask: torch.Tensor,
    seed_canvas: torch.Tensor,
    step: torch.Tensor,
    is_encoder_phase: torch.Tensor,
    confident: torch.Tensor,
    history_len: torch.Tensor,
    max_steps: torch.Tensor,
    read_only: torch.Tensor,
    sampled: torch.Tensor,
    num_sampled: torch.Tensor,
    confidence_threshold: float,
    entropy_bound: float,
) -> torch.Tensor: ...
@triton.jit(do_not_specialize=['logits_stride', 'out_stride', 'V'])
def _softcap_kernel(
    logits_ptr: Any,
    logits_stride: Any,
    out_ptr: Any,
    out_stride: Any,
    V: Any,
    cap: Any,
    BLOCK: tl.constexpr,
) -> None: ...
def _softcap_warmup_inputs(vllm_config: Any) -> list[dict[str, Any]]: ...
@triton_kernel_dispatcher_with_warmup(kernel=_softcap_kernel, warmup_inputs=_softcap_warmup_inputs)
def softcap_logits(logits: torch.Tensor, cap: float) -> DispatchSpec: ...
_LP_BLOCK: int
_LP_BLOCKS_PER_CHUNK: int
_NO_KEY: constexpr
@triton.jit
def _lp_skip(keep_ptr: Any, valid_ptr: Any, j: Any, pos: Any) -> Any: ...
@triton.jit
def _lp_skip_topk(
    keep_ptr: Any,
    valid_ptr: Any,
    slots_ptr: Any,
    num_ids_ptr: Any,
    j: Any,
    pos: Any,
    HAS_IDS: Any,
) -> Any: ...
@triton.jit
def _lp_load(
    logits_ptr: Any,
    logits_stride: Any,
    src_ptr: Any,
    temps_ptr: Any,
    j: Any,
    pos: Any,
    W: Any,
    offs: Any,
    V: Any,
    other: Any,
) -> Any: ...
@triton.jit
def _lp_key32(x: Any) -> Any: ...
@triton.jit
def _lp_max_kernel(
    logits_ptr: Any,
    logits_stride: Any,
    src_ptr: Any,
    keep_ptr: Any,
    valid_ptr: Any,
    temps_ptr: Any,
    chunk_max_ptr: Any,
    chunk_arg_ptr: Any,
    block_max_ptr: Any,
    W: Any,
    V: Any,
    NUM_CHUNKS: Any,
    NUM_BLOCKS: Any,
    BLOCK: tl.constexpr,
    BLOCKS_PER_CHUNK: tl.constexpr,
    STORE_BLOCK_MAX: tl.constexpr,
) -> None: ...
@triton.jit
def _lp_sum_kernel(
    logits_ptr: Any,
    logits_stride: Any,
    src_ptr: Any,
    keep_ptr: Any,
    valid_ptr: Any,
    temps_ptr: Any,
    chunk_max_ptr: Any,
    block_sum_ptr: Any,
    block_cnt_ptr: Any,
    W: Any,
    V: Any,
    NUM_CHUNKS: Any,
    NUM_BLOCKS: Any,
    BLOCK: tl.constexpr,
    BLOCKS_PER_CHUNK: tl.constexpr,
    CHUNKS_POW2: tl.constexpr,
) -> None: ...
@triton.jit
def _lp_topk_kernel(
    logits_ptr: Any,
    logits_stride: Any,
    src_ptr: Any,
    keep_ptr: Any,
    valid_ptr: Any,
    temps_ptr: Any,
    slots_ptr: Any,
    num_ids_ptr: Any,
    block_max_ptr: Any,
    cand_ptr: Any,
    K: Any,
    W: Any,
    V: Any,
    NUM_CHUNKS: Any,
    NUM_BLOCKS: Any,
    HAS_IDS: tl.constexpr,
    BLOCK: tl.constexpr,
    BLOCKS_PER_CHUNK: tl.constexpr,
    BLOCKS_POW2: tl.constexpr,
    KP: tl.constexpr,
) -> None: ...
@triton.jit
def _lp_topk_merge_kernel(
    keep_ptr: Any,
    valid_ptr: Any,
    slots_ptr: Any,
    num_ids_ptr: Any,
    cand_ptr: Any,
    topk_ptr: Any,
    K: Any,
    W: Any,
    NUM_CAND: Any,
    HAS_IDS: tl.constexpr,
    CAND_POW2: tl.constexpr,
) -> None: ...
@triton.jit
def _lp_write_kernel(
    logits_ptr: Any,
    logits_stride: Any,
    src_ptr: Any,
    slots_ptr: Any,
    keep_ptr: Any,
    valid_ptr: Any,
    temps_ptr: Any,
    chunk_max_ptr: Any,
    chunk_arg_ptr: Any,
    block_sum_ptr: Any,
    block_cnt_ptr: Any,
    topk_ptr: Any,
    num_ids_ptr: Any,
    ids_ptr: Any,
    ids_stride: Any,
    out_ids_ptr: Any,
    out_lp_ptr: Any,
    out_rank_ptr: Any,
    num_topk: Any,
    W: Any,
    CL: Any,
    V: Any,
    STASH_W: Any,
    NUM_CHUNKS: Any,
    NUM_BLOCKS: Any,
    HAS_IDS: tl.constexpr,
    LOGITS_MODE: tl.constexpr,
    CHUNKS_POW2: tl.constexpr,
    BLOCKS_POW2: tl.constexpr,
    SUM_GROUP: tl.constexpr,
    COL_BLOCK: tl.constexpr,
) -> None: ...
def stash_converged_logprobs(
    logits: torch.Tensor,
    canvas_len: int,
    src: torch.Tensor,
    slots: torch.Tensor,
    keep: torch.Tensor,
    valid: torch.Tensor,
    temps: torch.Tensor,
    num_topk: int,
    num_token_ids: torch.Tensor,
    token_ids: torch.Tensor | None,
    out_ids: torch.Tensor,
    out_logprobs: torch.Tensor,
    out_ranks: torch.Tensor,
    logits_mode: bool,
) -> None: ...
