# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from triton.language.core import constexpr  # type: ignore[import-not-found, import-untyped]
import importlib.util
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
SPARSE_BLOCK_KV_CHOICES: tuple[int, int]
def has_deep_select() -> bool: ...
def check_deep_select_layout(num_sparse_cols: int, topk_tokens: int) -> None: ...
_INT32_BIG: constexpr
@triton.jit(do_not_specialize_on_alignment=['end_ptr'])
def _expand_candidates_kernel(
    cand_ptr: Any,
    cand_stride: Any,
    ks_ptr: Any,
    ks_stride: Any,
    ke_ptr: Any,
    ke_stride: Any,
    si_ptr: Any,
    si_stride: Any,
    end_ptr: Any,
    end_stride: Any,
    K: tl.constexpr,
    S: tl.constexpr,
    RATIO: tl.constexpr,
    SBK: tl.constexpr,
) -> None: ...
@triton.jit
def _sparse_topk_remap_kernel(
    col_ptr: Any,
    col_stride: Any,
    si_ptr: Any,
    si_stride: Any,
    ks_ptr: Any,
    ks_stride: Any,
    out_ptr: Any,
    out_stride: Any,
    k: Any,
    width: Any,
    SBK: tl.constexpr,
    K_POW2: tl.constexpr,
) -> None: ...
def pick_sparse_block_kv(candidate_block_size: int) -> int: ...
def candidate_blocks_to_sparse_indices(
    candidate_blocks: torch.Tensor,
    row_ks: torch.Tensor,
    row_ke: torch.Tensor,
    candidate_block_size: int,
    sparse_block_kv: int,
    out: tuple[torch.Tensor, torch.Tensor] | None = None,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def sparse_topk_remap(
    logits: torch.Tensor,
    sparse_indices: torch.Tensor,
    end: torch.Tensor,
    row_ks: torch.Tensor,
    sparse_block_kv: int,
    topk_tokens: int,
    topk_indices: torch.Tensor,
    *,
    col_indices: torch.Tensor,
) -> None: ...
def sparse_mqa_logits_prefill_chunk(
    q: torch.Tensor,
    q_scale: torch.Tensor,
    k_quant: torch.Tensor,
    k_scale: torch.Tensor,
    weights: torch.Tensor,
    cu_seqlen_ks: torch.Tensor,
    cu_seqlen_ke: torch.Tensor,
    candidate_blocks: torch.Tensor,
    candidate_block_size: int,
    sparse_block_kv: int,
    topk_tokens: int,
    topk_indices: torch.Tensor,
    *,
    sparse_indices: torch.Tensor,
    end: torch.Tensor,
    col_indices: torch.Tensor,
    kernel_metadata: torch.Tensor | None = None,
) -> torch.Tensor: ...
def sparse_mqa_logits_paged_decode(
    q: torch.Tensor,
    q_scale: torch.Tensor,
    kv_cache: torch.Tensor,
    weights: torch.Tensor,
    context_lens: torch.Tensor,
    block_table: torch.Tensor,
    row_indices: torch.Tensor,
    candidate_blocks: torch.Tensor,
    candidate_block_size: int,
    sparse_block_kv: int,
    topk_tokens: int,
    topk_indices: torch.Tensor,
    *,
    row_ks: torch.Tensor,
    sparse_indices: torch.Tensor,
    end: torch.Tensor,
    col_indices: torch.Tensor,
    kernel_metadata: torch.Tensor | None = None,
) -> torch.Tensor: ...
