# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass, field
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.v1.hisparse.runtime import HiSparseCacheHandle, HiSparsePrefillStagingPlan
@dataclass
class SparseMLAIndexGroup:
    logical_topk_indices: torch.Tensor
    physical_topk_indices: torch.Tensor
    valid_topk_counts: torch.Tensor
    side_stream: torch.Stream
    logical_topk_ready: torch.Event
    physical_topk_ready: torch.Event
    has_indexer: bool
    num_layers: int = 0
    def _current_stream(self) -> Any: ...
    def register_layer(
        self,
        vllm_config: VllmConfig | None = None,
        *,
        row_width: int | None = None,
        kv_cache_dtype: str | None = None,
    ) -> int: ...
    def set_logical_topk_ready(self, layer_index: int) -> None: ...
    def prepare_for_batch(self, layer_index: int, attn_metadata: Any | None) -> None: ...
    def gather_fp8_prefill(
        self,
        layer_index: int,
        source_cache: torch.Tensor,
        dst: torch.Tensor,
        block_table: torch.Tensor,
        workspace_starts: torch.Tensor,
        batch_size: int,
        attn_metadata: Any,
        request_start: int,
    ) -> torch.Event | None: ...
    def convert_logical_to_physical_topk(
        self,
        layer_index: int,
        logical_topk_indices: torch.Tensor,
        attn_metadata: Any,
        *,
        block_stride_rows: int | None,
        return_valid_counts: bool,
    ) -> torch.Tensor | tuple[torch.Tensor, torch.Tensor]: ...
    def _convert_once(
        self,
        layer_index: int,
        logical_topk_indices: torch.Tensor,
        req_id_per_token: torch.Tensor,
        block_table: torch.Tensor,
        block_size: int,
        *,
        block_stride_rows: int | None,
        return_valid_counts: bool,
        idx_mapping: torch.Tensor | None = None,
    ) -> torch.Tensor | tuple[torch.Tensor, torch.Tensor]: ...
@dataclass
class HiSparseMLAIndexGroup(SparseMLAIndexGroup):
    caches: list[HiSparseCacheHandle] = field(default_factory=list)
    hisparse_group: Any | None = None
    prefill_stream: torch.Stream | None = None
    prefill_ready_events: list[torch.Event] = field(default_factory=list)
    def _current_stream(self) -> Any: ...
    def register_layer(
        self,
        vllm_config: VllmConfig | None = None,
        *,
        row_width: int | None = None,
        kv_cache_dtype: str | None = None,
    ) -> int: ...
    def cache(self, layer_index: int) -> HiSparseCacheHandle: ...
    def physical_kv_cache(self, layer_index: int) -> torch.Tensor: ...
    def prepare_for_batch(self, layer_index: int, attn_metadata: Any | None) -> None: ...
    def convert_logical_to_physical_topk(
        self,
        layer_index: int,
        logical_topk_indices: torch.Tensor,
        attn_metadata: Any,
        *,
        block_stride_rows: int | None,
        return_valid_counts: bool,
    ) -> torch.Tensor | tuple[torch.Tensor, torch.Tensor]: ...
    def stage_prefill_rows(
        self,
        layer_index: int,
        kv_cache: torch.Tensor,
        attn_metadata: Any,
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
    def _prefill_gather_plan(
        self,
        layer_index: int,
        attn_metadata: Any,
    ) -> HiSparsePrefillStagingPlan: ...
    def gather_fp8_prefill(
        self,
        layer_index: int,
        source_cache: torch.Tensor,
        dst: torch.Tensor,
        block_table: torch.Tensor,
        workspace_starts: torch.Tensor,
        batch_size: int,
        attn_metadata: Any,
        request_start: int,
    ) -> torch.Event | None: ...
class SparseMLAIndexGroupBuilder:
    def __init__(
        self,
        logical_topk_indices: torch.Tensor,
        max_decode_rows: int | None = None,
    ) -> None: ...
    def register_layer(
        self,
        is_index_producing_layer: bool,
        vllm_config: VllmConfig | None = None,
        *,
        row_width: int | None = None,
        kv_cache_dtype: str | None = None,
    ) -> tuple[SparseMLAIndexGroup, int]: ...
    logical_topk_indices: Tensor
    max_decode_rows: int
    current_group: SparseMLAIndexGroup | None
def get_sparse_mla_index_group_max_rows(vllm_config: VllmConfig) -> int: ...
