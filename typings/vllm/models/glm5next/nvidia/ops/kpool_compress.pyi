# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
INDEX_HEAD_DIM: int
@triton.jit
def _hadamard128_stage(x: Any, GROUPS: tl.constexpr, STRIDE: tl.constexpr) -> Any: ...
@triton.jit
def _hadamard128(x: Any) -> Any: ...
@triton.jit
def _fwht_stage(x: Any, N: tl.constexpr, GROUPS: tl.constexpr, STRIDE: tl.constexpr) -> Any: ...
@triton.jit
def _fwht_quant_kernel(
    q_ptr: Any,
    qout_ptr: Any,
    sout_ptr: Any,
    n_rows: Any,
    BLOCK_R: tl.constexpr,
) -> None: ...
def fwht128_quant_fp8(q: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]: ...
@triton.jit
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
    ROUND_SCALE: tl.constexpr,
    MX_SCALE: tl.constexpr,
    HAS_WRITE_MASK: tl.constexpr,
    RETURN_COMPRESSED: tl.constexpr,
    WRITE_CACHE: tl.constexpr,
    BLOCK_D: tl.constexpr,
) -> None: ...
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
@triton.jit
def _kpool_tail_seed_kernel(
    key_ptr: Any,
    score_ptr: Any,
    tslot_ptr: Any,
    tail_ptr: Any,
    n_tokens: Any,
    TAIL_BLOCK_ELEMS: tl.constexpr,
    KPOOL_HEAD: tl.constexpr,
    HEAD_DIM: tl.constexpr,
    KPOOL: tl.constexpr,
    RING: tl.constexpr,
    BLOCK_D: tl.constexpr,
) -> None: ...
def kpool_seed_tail_cache(
    tail_kv_cache: torch.Tensor,
    key: torch.Tensor,
    gate_score: torch.Tensor,
    tslot: torch.Tensor,
    kpool: int,
    head_dim: int = ...,
) -> None: ...
@triton.jit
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
    PAGE_SIZE: tl.constexpr,
    BUF_NUMEL_PER_PAGE: tl.constexpr,
    POOL_SIZE: tl.constexpr,
    RING: tl.constexpr,
    TAIL_BLOCK_ELEMS: tl.constexpr,
    KPOOL_HEAD: tl.constexpr,
    HEAD_DIM: tl.constexpr,
    S_OFFSET_NBYTES_IN_PAGE: tl.constexpr,
    ROUND_SCALE: tl.constexpr,
    MX_SCALE: tl.constexpr,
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
@triton.jit
def _expand_pools_and_append_tail_kernel(
    pool_ids_ptr: Any,
    seq_lens_ptr: Any,
    out_ptr: Any,
    topk: Any,
    out_cols: Any,
    POOL_SIZE: tl.constexpr,
    BLOCK_COLS: tl.constexpr,
    SEQ_OFFSET: tl.constexpr,
    pid_s0: Any,
    out_s0: Any,
) -> None: ...
def expand_pools_and_append_tail(
    pool_ids: torch.Tensor,
    seq_lens: torch.Tensor,
    pool_size: int,
    *,
    seq_offset: int = 0,
    out: torch.Tensor | None = None,
) -> torch.Tensor: ...
