# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
ASM_PAGE_SIZE: int
PAGES_PER_SPARSE_BLOCK: int
_FP8_DTYPES: set[Any]
def _is_fp8_kv_cache_tensor(kv_cache: torch.Tensor) -> bool: ...
@triton.jit
def _write_sparse_block_table_row_from_values(
    blk: Any,
    bt_row: Any,
    sbt_row: Any,
    ctx_ptr: Any,
    abs_pos: Any,
    max_topk: Any,
    SPARSE_BLOCK_SIZE_C: tl.constexpr,
    PAGES_PER_BLOCK: tl.constexpr,
    BLOCK_PAGE_STRIDE: tl.constexpr,
    BLOCK_SIZE_T: tl.constexpr,
) -> None: ...
@triton.jit
def _write_sparse_block_table_row(
    topk_row: Any,
    bt_row: Any,
    sbt_row: Any,
    ctx_ptr: Any,
    abs_pos: Any,
    max_topk: Any,
    stride_topk_k: Any,
    SPARSE_BLOCK_SIZE_C: tl.constexpr,
    PAGES_PER_BLOCK: tl.constexpr,
    BLOCK_PAGE_STRIDE: tl.constexpr,
    BLOCK_SIZE_T: tl.constexpr,
) -> None: ...
@triton.jit
def _build_sparse_block_table_kernel(
    topk_ptr: Any,
    block_table_ptr: Any,
    seq_lens_ptr: Any,
    sparse_bt_ptr: Any,
    sparse_ctx_ptr: Any,
    max_topk: Any,
    stride_topk_n: Any,
    stride_topk_k: Any,
    stride_bt_b: Any,
    stride_sbt_b: Any,
    SPARSE_BLOCK_SIZE_C: tl.constexpr,
    PAGES_PER_BLOCK: tl.constexpr,
    BLOCK_PAGE_STRIDE: tl.constexpr,
    BLOCK_SIZE_T: tl.constexpr,
    DECODE_QUERY_LEN: tl.constexpr,
) -> None: ...
@triton.jit
def _build_sparse_block_table_prefill_kernel(
    topk_ptr: Any,
    block_table_ptr: Any,
    req_id_ptr: Any,
    abs_pos_ptr: Any,
    sparse_bt_ptr: Any,
    sparse_ctx_ptr: Any,
    max_topk: Any,
    stride_topk_n: Any,
    stride_topk_k: Any,
    stride_bt_b: Any,
    stride_sbt_n: Any,
    SPARSE_BLOCK_SIZE_C: tl.constexpr,
    PAGES_PER_BLOCK: tl.constexpr,
    BLOCK_PAGE_STRIDE: tl.constexpr,
    BLOCK_SIZE_T: tl.constexpr,
) -> None: ...
def minimax_m3_alloc_sparse_block_table(
    topk_idx: torch.Tensor,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@torch.no_grad()
def minimax_m3_build_sparse_block_table_prefill(
    topk_idx: torch.Tensor,
    block_table: torch.Tensor,
    query_req_id: torch.Tensor,
    query_abs_pos: torch.Tensor,
    block_page_stride: int = ...,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@torch.no_grad()
def minimax_m3_build_sparse_block_table_decode(
    topk_idx: torch.Tensor,
    block_table: torch.Tensor,
    seq_lens: torch.Tensor,
    decode_query_len: int = 1,
    block_page_stride: int = ...,
) -> tuple[torch.Tensor, torch.Tensor]: ...
minimax_m3_build_sparse_block_table = minimax_m3_build_sparse_block_table_decode
@triton.jit
def _insert_index_cache_kernel(
    index_k_ptr: Any,
    index_cache_ptr: Any,
    slot_mapping_ptr: Any,
    stride_k_t: Any,
    stride_k_d: Any,
    stride_c_b: Any,
    stride_c_t: Any,
    stride_c_d: Any,
    stride_slot_t: Any,
    CACHE_BLOCK_SIZE: tl.constexpr,
    HEAD_DIM: tl.constexpr,
    BLOCK_D: tl.constexpr,
    FP8_MAX: tl.constexpr,
) -> None: ...
@torch.no_grad()
def minimax_m3_insert_index_cache(
    index_k: torch.Tensor,
    index_cache: torch.Tensor,
    index_slot_mapping: torch.Tensor,
) -> None: ...
def _sides_are_packed(k_cache: torch.Tensor, v_cache: torch.Tensor) -> bool: ...
def minimax_m3_sparse_block_page_stride(k_cache: torch.Tensor, v_cache: torch.Tensor) -> int: ...
PAGE16_SIDES_PER_BLOCK: int
def minimax_m3_rebase_block_table_to_page16(
    block_table: torch.Tensor,
    out: torch.Tensor | None = None,
) -> torch.Tensor: ...
def _gluon_scale_arg(
    scale: torch.Tensor | None,
    *,
    num_phys_pages: int,
    num_kv_heads: int,
) -> torch.Tensor | None: ...
@torch.no_grad()
def minimax_m3_sparse_attn_decode_aiter(
    q: torch.Tensor,
    k_cache: torch.Tensor,
    v_cache: torch.Tensor,
    topk_idx: torch.Tensor,
    block_table: torch.Tensor,
    seq_lens: torch.Tensor,
    num_kv_heads: int,
    sm_scale: float,
    output: torch.Tensor,
    k_scale: torch.Tensor | None = None,
    v_scale: torch.Tensor | None = None,
    decode_query_len: int = 1,
    sparse_block_table: torch.Tensor | None = None,
    sparse_context_lens: torch.Tensor | None = None,
) -> None: ...
@torch.no_grad()
def minimax_m3_sparse_attn_prefill_aiter(
    q: torch.Tensor,
    k_cache: torch.Tensor,
    v_cache: torch.Tensor,
    topk_idx: torch.Tensor,
    block_table: torch.Tensor,
    query_req_id: torch.Tensor,
    query_abs_pos: torch.Tensor,
    num_kv_heads: int,
    sm_scale: float,
    output: torch.Tensor,
    k_scale: torch.Tensor | None = None,
    v_scale: torch.Tensor | None = None,
    sparse_bt: torch.Tensor | None = None,
    sparse_ctx: torch.Tensor | None = None,
) -> None: ...
def _run_gluon_decode(
    q: torch.Tensor,
    k_cache: torch.Tensor,
    v_cache: torch.Tensor,
    sparse_bt: torch.Tensor,
    sparse_ctx: torch.Tensor,
    num_kv_heads: int,
    sm_scale: float,
    output: torch.Tensor,
    k_scale: torch.Tensor | None,
    v_scale: torch.Tensor | None,
) -> None: ...
