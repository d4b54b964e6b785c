# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from collections.abc import Iterator
from dataclasses import dataclass
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.v1.worker.gpu.block_table import BlockTables
from vllm.v1.worker.gpu.input_batch import InputBatch, InputBuffers
from vllm.v1.worker.gpu.cudagraph_utils import BatchExecutionDescriptor
from vllm.v1.worker.gpu.spec_decode.draft_logits import DraftLogitsCache
logger: _VllmLogger
@dataclass(frozen=True, slots=True)
class PCPBatchMetadata:
    global_num_tokens: int
    global_query_lens_np: np.ndarray
    global_seq_lens_cpu_upper_bound_np: np.ndarray
    dcp_local_seq_lens_cpu_upper_bound: torch.Tensor | None = None
@dataclass(frozen=True, slots=True)
class RankSegment:
    global_batch_req_idx: int
    global_batch_slice: slice
    rank_local_batch_slice: slice
    @property
    def num_tokens(self) -> int: ...
class PCPManager:
    def __init__(
        self,
        pcp_world_size: int,
        pcp_rank: int,
        device: torch.device,
        shard_decode_requests: bool,
        max_num_reqs: int | None = None,
        max_num_tokens: int | None = None,
        block_tables: BlockTables | None = None,
        dcp_world_size: int = 1,
        dcp_rank: int = 0,
        cp_interleave: int = 1,
        moe_gathers_tokens: bool = False,
    ) -> None: ...
    def set_block_tables(self, block_tables: BlockTables | None) -> None: ...
    @staticmethod
    def validate_config(vllm_config: VllmConfig, supports_mm_inputs: bool) -> None: ...
    @staticmethod
    def _reorder_segments(
        segments: list[RankSegment],
        is_prefilling: np.ndarray,
    ) -> list[RankSegment]: ...
    def replicated_requests(
        self,
        num_scheduled_tokens: np.ndarray,
        is_prefilling: np.ndarray,
    ) -> np.ndarray: ...
    def _iter_rank_chunks(
        self,
        rank: int,
        num_scheduled_tokens: np.ndarray,
        is_prefilling: np.ndarray,
    ) -> Iterator[tuple[int, int, int]]: ...
    def _get_rank_segments(
        self,
        rank: int,
        num_scheduled_tokens: np.ndarray,
        is_prefilling: np.ndarray,
        query_start_loc_np: np.ndarray,
    ) -> list[RankSegment]: ...
    def _build_batch_layout(
        self,
        num_scheduled_tokens: np.ndarray,
        num_computed_tokens: np.ndarray,
        is_prefilling: np.ndarray,
        query_start_loc_np: np.ndarray,
        padded_num_tokens: int | None = None,
    ) -> tuple[list[list[RankSegment]], list[int]]: ...
    def get_num_tokens_for_dispatch(
        self,
        num_scheduled_tokens: np.ndarray,
        is_prefilling: np.ndarray,
    ) -> int: ...
    @staticmethod
    def _resolve_num_reqs_after_padding(
        input_batch: InputBatch,
        padded_num_reqs: int | None,
        num_local_reqs: int,
    ) -> int: ...
    @property
    def input_buffers(self) -> InputBuffers: ...
    @property
    def global_batch(self) -> InputBatch: ...
    def partition_batch(
        self,
        input_batch: InputBatch,
        batch_desc: BatchExecutionDescriptor,
    ) -> InputBatch: ...
    def prepare_inputs_for_capture_or_profile(self, input_batch: InputBatch) -> InputBatch: ...
    def moe_is_padding(self, is_padding: torch.Tensor) -> torch.Tensor: ...
    def get_dummy_block_tables(self, num_reqs: int) -> tuple[torch.Tensor, ...]: ...
    def prepare_attn(
        self,
        input_batch: InputBatch,
    ) -> tuple[tuple[torch.Tensor, ...], torch.Tensor]: ...
    def prepare_slot_mappings(self) -> torch.Tensor: ...
    def get_dummy_slot_mappings(self, num_tokens: int) -> torch.Tensor: ...
    def _convert_to_gathered_slot_mappings(
        self,
        global_batch_slot_mappings: torch.Tensor,
    ) -> torch.Tensor: ...
    def restore_hidden_states(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    def get_draft_input_buffers(
        self,
        input_buffers: InputBuffers,
        num_tokens: int,
    ) -> tuple[InputBatch | InputBuffers, torch.Tensor]: ...
    def prepare_draft_prefill(self, input_batch: InputBatch, input_ids: torch.Tensor) -> None: ...
    def restore_draft_prefill(
        self,
        last_hidden_states: torch.Tensor,
        hidden_states: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def sync_drafts(
        self,
        draft_tokens: torch.Tensor,
        idx_mapping: torch.Tensor,
        draft_logits: DraftLogitsCache | None,
    ) -> None: ...
    def restore_for_sampling(
        self,
        hidden_states: torch.Tensor,
        aux_hidden_states: list[torch.Tensor] | None,
    ) -> tuple[torch.Tensor, list[torch.Tensor] | None, InputBatch]: ...
    pcp_world_size: int
    pcp_rank: int
    device: _torch__C_device
    dcp_world_size: int
    dcp_rank: int
    cp_interleave: int
    shard_decode_requests: bool
    _global_batch: InputBatch | None
    _local_batch: InputBatch | None
    _local_gather_idx: Tensor | None
    draft_prefill_batch: InputBatch | None
    _hidden_restore_idx: Tensor | None
    _padded_gather_idx: Tensor | None
    _gathered_kv_write_mask: Tensor | None
    _pad_slot_id: Tensor
    _moe_is_padding: Tensor | None
    _input_buffers: InputBuffers | None
    _max_num_local_reqs: int | None
    _max_num_tokens: int | None
    _block_tables: BlockTables | None
    _local_block_tables: tuple[Tensor, ...] | None
    _local_block_table_ptrs: Tensor | None
    _global_batch_slot_mappings: Tensor | None
    _gathered_kv_slot_mappings: Tensor | None
def maybe_build_pcp_manager(
    vllm_config: VllmConfig,
    device: torch.device,
    supports_mm_inputs: bool,
    block_tables: BlockTables | None = None,
    cls: type[PCPManager] = ...,
) -> PCPManager | None: ...
