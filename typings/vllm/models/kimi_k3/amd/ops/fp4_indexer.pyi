# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
def decode_tile_size(max_model_len: int, width: int, topk: int, heads: int) -> int: ...
def decode_layout(
    seq_lens: torch.Tensor,
    query_lens: torch.Tensor,
    num_rows: int,
    dcp_rank: int = 0,
    dcp_world_size: int = 1,
    interleave: int = 1,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@triton.jit
def _quantize(values: Any) -> tuple[Any, Any]: ...
@triton.jit
def _quantize_query(
    Q: Any,
    Payload: Any,
    Scales: Any,
    QS: tl.constexpr,
    QH: tl.constexpr,
    H: tl.constexpr,
) -> None: ...
@triton.jit
def _quantize_key(K: Any, Cache: Any, Slots: Any, KS: tl.constexpr, CS: tl.constexpr) -> None: ...
def quantize_queries(q: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]: ...
def cache_views(cache: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]: ...
def store_keys(keys: torch.Tensor, cache: torch.Tensor, slots: torch.Tensor) -> None: ...
def score_paged(
    query: torch.Tensor,
    cache: torch.Tensor,
    weights: torch.Tensor,
    block_table: torch.Tensor,
    query_starts: torch.Tensor,
    row_ends: torch.Tensor,
    max_query_len: int,
) -> torch.Tensor: ...
