# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch import Tensor as _torch_Tensor  # type: ignore[import-not-found, import-untyped]
from torch._C import Size  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Event  # type: ignore[import-not-found, import-untyped]
from typing import Any, NamedTuple
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit(do_not_specialize=['REGION_COUNT', 'REGION_ROW'])
def _compact_prefill_pages(
    Regions: Any,
    Table: Any,
    Owners: Any,
    Indptr: Any,
    Pages: Any,
    Query: Any,
    ContiguousQuery: Any,
    QUERY_ROW: tl.constexpr,
    QUERY_HEAD: tl.constexpr,
    QUERY_DIM: tl.constexpr,
    HEAD_DIM: tl.constexpr,
    QUERY_WIDTH: tl.constexpr,
    REGION_COUNT: Any,
    REGION_ROW: Any,
    REGION_COL: tl.constexpr,
    TABLE_ROW: tl.constexpr,
    TABLE_COL: tl.constexpr,
    OWNER_STRIDE: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
    PAGE_STRIDE: tl.constexpr,
    TILE: tl.constexpr,
) -> None: ...
def fill_prefill_pages(
    regions: Any,
    table: Any,
    owners: Any,
    indptr: Any,
    pages: Any,
    block_size: Any,
    query: Any,
    contiguous_query: Any,
    page_stride: Any,
) -> None: ...
def kv_page_stride(cache: torch.Tensor) -> int: ...
def view_sparse_kv_pages(cache: Any) -> Any: ...
def compact_page_metadata(
    positions: Any,
    region_count: Any,
) -> tuple[_torch_Tensor, _torch_Tensor]: ...
class CompactPagedPrefill:
    def __init__(self, workspace: Any) -> None: ...
    def plan(
        self,
        query_shape: Any,
        dtype: Any,
        device: Any,
        positions: Any,
        region_count: Any,
        scale: Any,
        block_size: Any,
        *,
        contiguous_query: Any = True,
    ) -> None: ...
    def fixup_positions(self, positions: torch.Tensor) -> None: ...
    def page_metadata(
        self,
        table: Any,
        owners: Any,
        page_stride: Any,
        start: Any = 0,
        end: Any = None,
    ) -> Any: ...
    def prepare_chunk(
        self,
        start: Any,
        query: Any,
        cache: Any,
        regions: Any,
        table: Any,
        owners: Any,
    ) -> None: ...
    def finish(self, query: Any, cache: Any, out: Any) -> None: ...
    wrapper: Any
    _plan_event: Event
    pages: Tensor
    indptr: Any
    region_count: Any
    block_size: Any
    query_shape: Size
    query_buffer: None | Tensor
class StagedPrefillPages(NamedTuple):
    pages: torch.Tensor
    table: torch.Tensor
def plan_staged_prefill_pages(
    table: torch.Tensor,
    lengths: list[int],
    block_size: int,
) -> StagedPrefillPages: ...
@triton.jit
def _stage_prefill_pages(
    Cache: Any,
    Pages: Any,
    Output: Any,
    KScale: Any,
    VScale: Any,
    CACHE_PAGE: tl.constexpr,
    CACHE_TOKEN: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
    DIM: tl.constexpr,
    BLOCK_D: tl.constexpr,
    FP8_CACHE: tl.constexpr,
) -> None: ...
def stage_prefill_pages(
    cache: torch.Tensor,
    staged: StagedPrefillPages,
    dtype: torch.dtype,
    k_scale: torch.Tensor | None = None,
    v_scale: torch.Tensor | None = None,
) -> torch.Tensor: ...
