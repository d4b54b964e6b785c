# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.warmup.jit_warmup_triton_helper import (
    DispatchSpec,
    triton_kernel_dispatcher_with_warmup,
)
from vllm.triton_utils import tl, triton
INDEX_HEAD_DIM: int
FP8_DTYPE: dtype
FP8_MAX: float
@triton.jit
def _cache_k_offset(
    token_offset: Any,
    dim_offset: Any,
    head_dim: tl.constexpr,
    preshuffle: tl.constexpr,
) -> Any: ...
@triton.jit
def _hadamard128_stage(x: Any, GROUPS: tl.constexpr, STRIDE: tl.constexpr) -> Any: ...
@triton.jit
def _hadamard128(x: Any) -> Any: ...
@triton.jit(do_not_specialize_on_alignment=['loc_ptr'])
def _kpool_softmax_rotate_write_cache_kernel(
    buf_fp8_ptr: Any,
    buf_fp32_ptr: Any,
    slot_k_ptr: Any,
    slot_score_ptr: Any,
    ape_ptr: Any,
    loc_ptr: Any,
    write_mask_ptr: Any,
    compressed_k_ptr: Any,
    compressed_scale_ptr: Any,
    slot_k_stride_0: Any,
    slot_k_stride_1: Any,
    slot_score_stride_0: Any,
    slot_score_stride_1: Any,
    ape_stride_0: Any,
    PAGE_SIZE: tl.constexpr,
    BUF_NUMEL_PER_PAGE: tl.constexpr,
    POOL_SIZE: tl.constexpr,
    HEAD_DIM: tl.constexpr,
    S_OFFSET_NBYTES_IN_PAGE: tl.constexpr,
    FP8_MAX: tl.constexpr,
    PRESHUFFLE: tl.constexpr,
    ROUND_SCALE: tl.constexpr,
    HAS_WRITE_MASK: tl.constexpr,
    RETURN_COMPRESSED: tl.constexpr,
    WRITE_CACHE: tl.constexpr,
    BLOCK_D: tl.constexpr,
) -> None: ...
def _kpool_compress_warmup_inputs(
    *,
    k_cache: Any,
    pool_size: int,
    head_dim: int,
    round_scale: bool,
) -> dict[str, Any]: ...
@triton_kernel_dispatcher_with_warmup(kernel=_kpool_softmax_rotate_write_cache_kernel, warmup_inputs=_kpool_compress_warmup_inputs)
def kpool_compress_dispatch(
    buf_fp8_ptr: Any,
    buf_fp32_ptr: Any,
    slot_k_ptr: Any,
    slot_score_ptr: Any,
    ape_ptr: Any,
    loc_ptr: Any,
    write_mask_ptr: Any,
    compressed_k_ptr: Any,
    compressed_scale_ptr: Any,
    page_size: int,
    buf_numel_per_page: int,
    head_dim: int,
    round_scale: bool,
    has_write_mask: bool,
    return_compressed: bool,
    write_cache: bool,
) -> DispatchSpec: ...
def kpool_compress_and_write_cache(
    kv_cache: torch.Tensor,
    slot_k: torch.Tensor,
    slot_score: torch.Tensor,
    ape: torch.Tensor,
    loc: torch.Tensor,
    pool_size: int,
    head_dim: int = ...,
    write_mask: torch.Tensor | None = None,
    round_scale: bool = True,
    return_compressed: bool = False,
    write_cache: bool = True,
) -> Any: ...
@triton.jit(do_not_specialize=['n_tokens', 'num_tail_blocks'], do_not_specialize_on_alignment=['tslot_ptr'])
def _kpool_tail_seed_kernel(
    key_ptr: Any,
    score_ptr: Any,
    tslot_ptr: Any,
    tail_ptr: Any,
    n_tokens: Any,
    num_tail_blocks: Any,
    TAIL_BLOCK_ELEMS: tl.constexpr,
    KPOOL_HEAD: tl.constexpr,
    HEAD_DIM: tl.constexpr,
    KPOOL: tl.constexpr,
    RING: tl.constexpr,
    BLOCK_D: tl.constexpr,
) -> None: ...
def _kpool_tail_seed_warmup_inputs(
    *,
    tail_cache: Any,
    kpool: int,
    head_dim: int,
) -> dict[str, Any]: ...
@triton_kernel_dispatcher_with_warmup(kernel=_kpool_tail_seed_kernel, warmup_inputs=_kpool_tail_seed_warmup_inputs)
def kpool_tail_seed_dispatch(
    key_ptr: Any,
    score_ptr: Any,
    tslot_ptr: Any,
    tail_ptr: Any,
    n_tokens: int,
    num_tail_blocks: int,
    tail_block_elems: int,
    kpool_head: int,
    head_dim: int,
    kpool: int,
    ring: int,
) -> DispatchSpec: ...
def kpool_seed_tail_cache(
    tail_kv_cache: torch.Tensor,
    key: torch.Tensor,
    gate_score: torch.Tensor,
    tslot: torch.Tensor,
    kpool: int,
    head_dim: int = ...,
) -> None: ...
@triton.jit(do_not_specialize=['num_tail_blocks'])
def _kpool_decode_update_batched_kernel(
    buf_fp8_ptr: Any,
    buf_fp32_ptr: Any,
    tail_kv_ptr: Any,
    tail_slot_mapping_ptr: Any,
    key_ptr: Any,
    key_stride_b: Any,
    key_stride_t: Any,
    slot_score_ptr: Any,
    ss_stride_b: Any,
    ss_stride_t: Any,
    ape_ptr: Any,
    ape_stride_0: Any,
    slot_mapping_ptr: Any,
    positions_ptr: Any,
    NEXT_N: Any,
    num_tail_blocks: Any,
    PAGE_SIZE: tl.constexpr,
    BUF_NUMEL_PER_PAGE: tl.constexpr,
    POOL_SIZE: tl.constexpr,
    RING: tl.constexpr,
    TAIL_BLOCK_ELEMS: tl.constexpr,
    KPOOL_HEAD: tl.constexpr,
    HEAD_DIM: tl.constexpr,
    S_OFFSET_NBYTES_IN_PAGE: tl.constexpr,
    FP8_MAX: tl.constexpr,
    PRESHUFFLE: tl.constexpr,
    ROUND_SCALE: tl.constexpr,
    BLOCK_D: tl.constexpr,
) -> None: ...
def kpool_decode_update_and_maybe_write_cache_batched(
    kv_cache: torch.Tensor,
    tail_kv_cache: torch.Tensor,
    tail_slot_mapping: torch.Tensor,
    key: torch.Tensor,
    slot_score: torch.Tensor,
    ape: torch.Tensor,
    slot_mapping: torch.Tensor,
    positions: torch.Tensor,
    pool_size: int,
    head_dim: int = ...,
    round_scale: bool = True,
) -> None: ...
def history_group_budget_for_topk(topk: int, pool_size: int) -> int: ...
def expand_pools_to_tokens(
    group_ids: torch.Tensor,
    group_valid: torch.Tensor,
    topk: int,
    pool_size: int,
    page_table: torch.Tensor | None = None,
    topk_offsets: torch.Tensor | None = None,
) -> torch.Tensor: ...
def append_tail_to_topk(
    topk_result: torch.Tensor,
    seq_lens: torch.Tensor,
    pool_lens: torch.Tensor,
    pool_size: int,
    page_table: torch.Tensor | None = None,
    topk_offsets: torch.Tensor | None = None,
) -> torch.Tensor: ...
@triton.jit(do_not_specialize_on_alignment=['seq_lens_ptr'])
def _expand_pools_and_append_tail_kernel(
    pool_ids_ptr: Any,
    seq_lens_ptr: Any,
    out_ptr: Any,
    topk: Any,
    out_cols: Any,
    POOL_SIZE: tl.constexpr,
    BLOCK_COLS: tl.constexpr,
    SEQ_LEN_OFFSET: tl.constexpr,
    pid_s0: Any,
    out_s0: Any,
) -> None: ...
def expand_pools_and_append_tail(
    pool_ids: torch.Tensor,
    seq_lens: torch.Tensor,
    pool_size: int,
    *,
    seq_len_offset: int = 0,
    out: torch.Tensor | None = None,
) -> torch.Tensor: ...
