# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, NamedTuple
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
from vllm.models.step5.common.ops.sparse_indexer import PagedPrefillMetadata
class PrefillIndexerMetadata(NamedTuple):
    current: torch.Tensor
    lengths: torch.Tensor
    topk_lengths: torch.Tensor
    block_table: torch.Tensor
    schedule: torch.Tensor | None
    selected: torch.Tensor | None
@triton.jit(do_not_specialize=['ROWS', 'PAGES', 'REGIONS', 'OUTPUT_ROW', 'OUTPUT_HEAD', 'OUTPUT_WIDTH'])
def _prepare_prefill_indexer(
    Owners: Any,
    Positions: Any,
    Current: Any,
    Lengths: Any,
    TopKLengths: Any,
    Table: Any,
    Schedules: Any,
    Selected: Any,
    ROWS: Any,
    PAGES: Any,
    OWNER_STRIDE: tl.constexpr,
    POSITION_STRIDE: tl.constexpr,
    NUM_SMS: tl.constexpr,
    BLOCK_SMS: tl.constexpr,
    NEED_SCORES: tl.constexpr,
    REGIONS: Any,
    BLOCK_REGIONS: tl.constexpr,
    CHUNK_SIZE: tl.constexpr,
    SEARCH_STEPS: tl.constexpr,
    PREPARE_PAGES: tl.constexpr = False,
    PageOwners: Any = None,
    PageTable: Any = None,
    PageIndices: Any = None,
    PageIndptr: Any = None,
    PAGE_OWNER_STRIDE: tl.constexpr = 0,
    PAGE_TABLE_ROW: tl.constexpr = 0,
    PAGE_TABLE_COL: tl.constexpr = 0,
    PAGE_INDPTR_STRIDE: tl.constexpr = 1,
    BLOCK_SIZE: tl.constexpr = 8,
    PAGE_STRIDE: tl.constexpr = 1,
    HISTORY_ONLY: tl.constexpr = False,
    OUTPUT_ROW: Any = 0,
    OUTPUT_HEAD: Any = 0,
    OUTPUT_GROUPS: tl.constexpr = 1,
    OUTPUT_WIDTH: Any = 0,
) -> None: ...
def prefill_indexer_chunk_size(regions: int) -> int: ...
def prepare_prefill_indexer(
    owners: torch.Tensor,
    positions: torch.Tensor,
    regions: int,
    topk: int,
    num_sms: int,
    *,
    paged_prefill: PagedPrefillMetadata | None = None,
    out: torch.Tensor | None = None,
    history_only: bool = False,
) -> list[PrefillIndexerMetadata]: ...
