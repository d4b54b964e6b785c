# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_any_value: Any
import functools
import torch  # type: ignore[import-not-found, import-untyped]
MAX_SLOTS: int
def _pow2_ceil(n: int) -> int: ...
@functools.lru_cache(maxsize=_any_value)
def _get_prefill_kernel(strips: int) -> Any: ...
@functools.lru_cache(maxsize=1)
def _get_decode_kernel() -> Any: ...
def supports_index_topk(topk_blocks: int, block_size: int) -> bool: ...
def _check(score: torch.Tensor, topk_idx: torch.Tensor, max_seq_len: int) -> int: ...
def minimax_m3_index_topk_prefill_indices(
    score: torch.Tensor,
    topk_idx: torch.Tensor,
    *,
    max_seq_len: int,
    num_valid_pages: torch.Tensor,
) -> None: ...
def minimax_m3_index_topk_decode_indices(
    score: torch.Tensor,
    topk_idx: torch.Tensor,
    seq_lens: torch.Tensor,
    *,
    max_seq_len: int,
    query_len: int,
) -> None: ...
