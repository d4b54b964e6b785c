# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import NamedTuple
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
def _prepare_prefill_indexer(Owners, Positions, Current, Lengths, TopKLengths, Table, Schedules, Selected, ROWS, PAGES, OWNER_STRIDE: tl.constexpr, POSITION_STRIDE: tl.constexpr, NUM_SMS: tl.constexpr, BLOCK_SMS: tl.constexpr, NEED_SCORES: tl.constexpr, REGIONS, BLOCK_REGIONS: tl.constexpr, CHUNK_SIZE: tl.constexpr, SEARCH_STEPS: tl.constexpr, PREPARE_PAGES: tl.constexpr=False, PageOwners=None, PageTable=None, PageIndices=None, PageIndptr=None, PAGE_OWNER_STRIDE: tl.constexpr=0, PAGE_TABLE_ROW: tl.constexpr=0, PAGE_TABLE_COL: tl.constexpr=0, PAGE_INDPTR_STRIDE: tl.constexpr=1, BLOCK_SIZE: tl.constexpr=8, PAGE_STRIDE: tl.constexpr=1, HISTORY_ONLY: tl.constexpr=False, OUTPUT_ROW=0, OUTPUT_HEAD=0, OUTPUT_GROUPS: tl.constexpr=1, OUTPUT_WIDTH=0): ...
def prefill_indexer_chunk_size(regions: int) -> int: ...
def prepare_prefill_indexer(owners: torch.Tensor, positions: torch.Tensor, regions: int, topk: int, num_sms: int, *, paged_prefill: PagedPrefillMetadata | None=None, out: torch.Tensor | None=None, history_only: bool=False) -> list[PrefillIndexerMetadata]: ...
