# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any, NamedTuple
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit(do_not_specialize=['REGION_COUNT'])
def _gather_prefill_kv(
    Cache: Any,
    Regions: Any,
    Table: Any,
    Owners: Any,
    Positions: Any,
    CuKV: Any,
    Key: Any,
    Value: Any,
    KScale: Any,
    VScale: Any,
    FP8_CACHE: tl.constexpr,
    CACHE_PAGE: tl.constexpr,
    CACHE_TOKEN: tl.constexpr,
    CACHE_DIM: tl.constexpr,
    REGION_ROW: tl.constexpr,
    REGION_COL: tl.constexpr,
    REGION_COUNT: Any,
    TABLE_ROW: tl.constexpr,
    TABLE_COL: tl.constexpr,
    OWNER_STRIDE: tl.constexpr,
    POSITION_STRIDE: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
    DIM: tl.constexpr,
    TILE: tl.constexpr,
    BLOCK_D: tl.constexpr,
) -> None: ...
def make_indptr(positions: list[int], region_count: int) -> torch.Tensor: ...
def gather_prefill_kv(
    cache: Any,
    regions: Any,
    block_table: Any,
    owners: Any,
    positions: Any,
    cu_kv: Any,
    total_tokens: Any,
    max_length: Any,
    *,
    output_dtype: Any = None,
    k_scale: Any = None,
    v_scale: Any = None,
) -> tuple[Any, Tensor]: ...
class PrefillChunk(NamedTuple):
    cu_q: torch.Tensor
    cu_k: torch.Tensor
    cu_k_device: torch.Tensor
    total_tokens: int
    max_length: int
def make_prefill_chunks(
    positions: list[int],
    topk: int,
    device: torch.device,
) -> list[PrefillChunk]: ...
