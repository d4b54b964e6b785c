# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, NamedTuple
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
class DecodeIndexerMetadata(NamedTuple):
    active: torch.Tensor
    positions: torch.Tensor
    current: torch.Tensor
    lengths: torch.Tensor
    block_table: torch.Tensor
    topk_lengths: torch.Tensor
    schedule: torch.Tensor | None = None
class PagedPrefillMetadata(NamedTuple):
    owners: torch.Tensor
    block_table: torch.Tensor
    indices: torch.Tensor
    indptr: torch.Tensor
    block_size: int
    page_stride: int
@triton.jit
def _emit_prefill_pages(
    selected: Any,
    col: Any,
    row: Any,
    Owners: Any,
    Table: Any,
    Pages: Any,
    Indptr: Any,
    K: Any,
    OWNER_STRIDE: tl.constexpr,
    TABLE_ROW: tl.constexpr,
    TABLE_COL: tl.constexpr,
    INDPTR_STRIDE: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
    PAGE_STRIDE: tl.constexpr,
) -> None: ...
@triton.jit
def _emit_indexer_schedule(
    context: Any,
    Schedule: Any,
    batch: Any,
    BLOCK_BATCH: tl.constexpr,
    NUM_SMS: tl.constexpr,
    BLOCK_SMS: tl.constexpr,
    SEARCH_STEPS: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['BATCH'])
def _emit_decode_schedule(
    Slots: Any,
    SeqLens: Any,
    Schedule: Any,
    SLOT_STRIDE: tl.constexpr,
    SEQ_STRIDE: tl.constexpr,
    BATCH: Any,
    BLOCK_BATCH: tl.constexpr,
    NUM_SMS: tl.constexpr,
    BLOCK_SMS: tl.constexpr,
    SEARCH_STEPS: tl.constexpr,
) -> None: ...
@triton.jit
def _copy_summary_page(
    Mean: Any,
    Table: Any,
    Packed: Any,
    Scales: Any,
    request: Any,
    page: Any,
    REGIONS: Any,
    PAGES: Any,
    CACHE_PAGES: tl.constexpr,
    REGIONS_PER_BLOCK: tl.constexpr,
    MEAN_BLOCK: tl.constexpr,
    TABLE_COLS: tl.constexpr,
    TABLE_STRIDE: tl.constexpr,
) -> None: ...
@triton.jit
def _copy_summary_tile(
    Mean: Any,
    Table: Any,
    Packed: Any,
    Scales: Any,
    request: Any,
    page: Any,
    REGIONS: Any,
    PAGES: Any,
    CACHE_PAGES: tl.constexpr,
    REGIONS_PER_BLOCK: tl.constexpr,
    MEAN_BLOCK: tl.constexpr,
    TABLE_COLS: tl.constexpr,
    TABLE_STRIDE: tl.constexpr,
    TILE_PAGES: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['REGIONS', 'PAGES', 'BATCH'])
def _pack_summary_pages(
    Mean: Any,
    Table: Any,
    Packed: Any,
    Scales: Any,
    Slots: Any,
    SeqLens: Any,
    Active: Any,
    Positions: Any,
    Current: Any,
    Lengths: Any,
    IndexTable: Any,
    TopKLengths: Any,
    Schedule: Any,
    REGIONS: Any,
    PAGES: Any,
    CACHE_PAGES: tl.constexpr,
    REGIONS_PER_BLOCK: tl.constexpr,
    MEAN_BLOCK: tl.constexpr,
    TABLE_COLS: tl.constexpr,
    TABLE_STRIDE: tl.constexpr,
    DECODE: tl.constexpr,
    SLOT_STRIDE: tl.constexpr,
    SEQ_STRIDE: tl.constexpr,
    BATCH: Any,
    BLOCK_BATCH: tl.constexpr,
    NUM_SMS: tl.constexpr,
    BLOCK_SMS: tl.constexpr,
    SEARCH_STEPS: tl.constexpr,
    LIVE_ONLY: tl.constexpr = False,
    BLOCK_PAGES: tl.constexpr = 1,
    TILE_PAGES: tl.constexpr = 1,
) -> None: ...
def _pack_summaries(
    mean: Any,
    block_table: Any,
    regions: Any,
    slots: Any = None,
    seq_lens: Any = None,
    num_sms: Any = 0,
    *,
    live_only: Any = False,
) -> tuple[Any, Any, Any]: ...
def pack_summary_pages(
    mean: torch.Tensor,
    block_table: torch.Tensor,
    regions: int,
) -> tuple[torch.Tensor, int]: ...
def pack_decode_summary_pages(
    mean: torch.Tensor,
    block_table: torch.Tensor,
    regions: int,
    slots: torch.Tensor,
    seq_lens: torch.Tensor,
    *,
    num_sms: int = 0,
    live_only: bool = False,
) -> tuple[torch.Tensor, DecodeIndexerMetadata]: ...
@triton.jit
def _all_region_ids(current: Any, col: Any, K: Any, HISTORY_ONLY: tl.constexpr) -> Any: ...
@triton.jit
def _emit_all_regions(
    current: Any,
    Output: Any,
    K: Any,
    BLOCK: tl.constexpr,
    HISTORY_ONLY: tl.constexpr = False,
    OUTPUT_WIDTH: Any = 0,
) -> None: ...
@triton.jit
def _all_regions(
    Current: Any,
    Output: Any,
    K: tl.constexpr,
    BLOCK: tl.constexpr,
    HISTORY_ONLY: tl.constexpr = False,
    OUTPUT_ROW: tl.constexpr = 0,
    OUTPUT_WIDTH: tl.constexpr = 0,
) -> None: ...
def _selection_output(
    rows: Any,
    capacity: Any,
    device: Any,
    out: Any,
    history_only: Any,
) -> Any: ...
def select_all_regions(
    current: torch.Tensor,
    capacity: int,
    *,
    out: torch.Tensor | None = None,
    history_only: bool = False,
) -> torch.Tensor: ...
@triton.jit(do_not_specialize=['SCORE_STRIDE'])
def _stable_topk_regions(
    Scores: Any,
    Current: Any,
    Indices: Any,
    Scratch: Any,
    Output: Any,
    SCORE_STRIDE: Any,
    INDEX_STRIDE: tl.constexpr,
    K: tl.constexpr,
    BLOCK_K: tl.constexpr,
    BLOCK_SCAN: tl.constexpr,
    BLOCK_SORT: tl.constexpr,
    Table: Any = None,
    Pages: Any = None,
    Indptr: Any = None,
    TABLE_ROW: tl.constexpr = 0,
    TABLE_COL: tl.constexpr = 0,
    BLOCK_SIZE: tl.constexpr = 8,
    PAGE_STRIDE: tl.constexpr = 1,
    PREPARE_PREFILL: tl.constexpr = False,
    Owners: Any = None,
    OWNER_STRIDE: tl.constexpr = 0,
    INDPTR_STRIDE: tl.constexpr = 1,
    SORT: tl.constexpr = True,
    HISTORY_ONLY: tl.constexpr = False,
    OUTPUT_ROW: tl.constexpr = 0,
    OUTPUT_WIDTH: tl.constexpr = 0,
) -> None: ...
def select_regions(
    scores: torch.Tensor,
    current: torch.Tensor,
    topk: int,
    backend: str = 'auto',
    *,
    topk_lengths: torch.Tensor | None = None,
    paged_prefill: PagedPrefillMetadata | None = None,
    sort: bool = True,
    out: torch.Tensor | None = None,
    history_only: bool = False,
) -> torch.Tensor: ...
