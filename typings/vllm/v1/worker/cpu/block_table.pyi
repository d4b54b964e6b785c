# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from numpy import dtype, ndarray
from numpy._typing._shape import _AnyShape
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
class CPUBlockTables:
    redirect_writes_to_null_block: bool = ...
    def __init__(
        self,
        block_sizes: list[int],
        max_num_reqs: int,
        max_num_batched_tokens: int,
        max_num_blocks_per_group: list[int],
        device: torch.device,
        slot_mapping_enabled: list[bool] | None = None,
        sliding_window_reach: list[int] | None = None,
    ) -> None: ...
    def append_block_ids(
        self,
        req_index: int,
        new_block_ids: tuple[list[int], ...],
        overwrite: bool,
    ) -> None: ...
    def gather_block_tables(
        self,
        idx_mapping: torch.Tensor,
        num_reqs_padded: int,
        out: tuple[torch.Tensor, ...] | None = None,
        num_computed_tokens: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor, ...]: ...
    def get_dummy_block_tables(self, num_reqs: int) -> tuple[torch.Tensor, ...]: ...
    def compute_slot_mappings(
        self,
        idx_mapping: torch.Tensor,
        query_start_loc: torch.Tensor,
        positions: torch.Tensor,
        num_tokens_padded: int,
        out: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def get_dummy_slot_mappings(self, num_tokens: int) -> torch.Tensor: ...
    block_sizes: list[int]
    max_num_reqs: int
    max_num_batched_tokens: int
    device: _torch__C_device
    num_kv_cache_groups: int
    _slot_mapping_enabled: list[bool]
    _sliding_window_reach: list[int]
    has_sliding_window_groups: bool
    block_tables: list[Tensor]
    block_tables_np: list[ndarray[_AnyShape, dtype[Any]]]
    num_blocks: Tensor
    num_blocks_np: ndarray[_AnyShape, dtype[Any]]
    input_block_tables: list[Tensor]
    _num_dirty_rows: int
    slot_mappings: Tensor
