# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.cuda  # type: ignore[import-not-found, import-untyped]
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch import Tensor as _torch_Tensor  # type: ignore[import-not-found, import-untyped]
from numpy import bool as _numpy_bool, dtype, ndarray, signedinteger
from numpy._typing._nbit_base import _32Bit
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import CUDAGraphMode, VllmConfig
from vllm.models.deepseek_v41.decoder_replay_layers import DecoderReplayLayers
from vllm.models.deepseek_v41.nvidia.decoder_replay_cudagraph import DecoderReplayCudaGraphManager
from vllm.triton_utils import tl, triton
from vllm.v1.core.sched.output import NewRequestData
from vllm.v1.kv_cache_interface import KVCacheConfig
from vllm.v1.worker.gpu.block_table import BlockTables
from vllm.v1.worker.gpu.buffer_utils import UvaBufferPool
from vllm.v1.worker.gpu.cudagraph_utils import BatchExecutionDescriptor
from vllm.v1.worker.gpu.input_batch import InputBatch, InputBuffers
from vllm.v1.worker.gpu.mm.encoder_cache import EncoderCache
from vllm.v1.worker.gpu.model_states.default import DefaultModelState
from vllm.v1.worker.gpu.model_states.interface import ModelSpecificAttnMetadata
from vllm.v1.worker.gpu.states import RequestState
from vllm.v1.worker.utils import AttentionGroup
@triton.jit
def _gather_lookback_kernel(
    lookback_ptr: Any,
    idx_mapping_ptr: Any,
    query_start_loc_ptr: Any,
    positions_ptr: Any,
    all_token_ids_ptr: Any,
    all_token_ids_stride: Any,
    num_reqs: Any,
    DEPTH: tl.constexpr,
    BLOCK_DEPTH: tl.constexpr,
) -> None: ...
@triton.jit
def _pad_replayed_slots_kernel(
    slot_mappings_ptr: Any,
    group_stride: Any,
    cacheable_groups_ptr: Any,
    query_start_loc_ptr: Any,
    positions_ptr: Any,
    replay_start_ptr: Any,
    window: Any,
    pad_slot_id: Any,
    NUM_GROUPS: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
@triton.jit
def _gather_replay_batch_kernel(
    query_start_loc_ptr: Any,
    dropped_before_ptr: Any,
    kv_floor_ptr: Any,
    replay_start_ptr: Any,
    positions_ptr: Any,
    slot_mappings_ptr: Any,
    slot_mappings_stride: Any,
    rows_ptr: Any,
    kept_query_start_loc_ptr: Any,
    kept_positions_ptr: Any,
    kept_slot_mappings_ptr: Any,
    kept_slot_mappings_stride: Any,
    kept_kv_start_ptr: Any,
    NUM_GROUPS: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
class ReplayAttnMetadata(ModelSpecificAttnMetadata):
    def __init__(self, replay_start: torch.Tensor) -> None: ...
    def get_extra_attn_kwargs(
        self,
        attn_metadata_builder: Any,
        num_reqs: int,
    ) -> dict[str, Any]: ...
    replay_start: Tensor
def _skip_tail_min_remaining(vllm_config: VllmConfig, window: int) -> int | None: ...
class DeepseekV41ModelState(DefaultModelState):
    def __init__(
        self,
        vllm_config: VllmConfig,
        model: nn.Module,
        encoder_cache: EncoderCache | None,
        device: torch.device,
    ) -> None: ...
    def add_request(self, req_index: int, new_req_data: NewRequestData) -> None: ...
    def prepare_inputs(
        self,
        input_batch: InputBatch,
        req_states: RequestState,
    ) -> dict[str, torch.Tensor | None]: ...
    def _fill_lookback(self, input_batch: InputBatch, req_states: RequestState) -> None: ...
    def prepare_dummy_inputs(self, num_reqs: int, num_tokens: int) -> dict[str, Any]: ...
    def prepare_attn(
        self,
        input_batch: InputBatch,
        cudagraph_mode: CUDAGraphMode,
        block_tables: tuple[torch.Tensor, ...],
        slot_mappings: torch.Tensor,
        attn_groups: list[list[AttentionGroup]],
        kv_cache_config: KVCacheConfig,
        for_capture: bool = False,
        ubatch_idx: int = 0,
        model_specific_attn_metadata: ModelSpecificAttnMetadata | None = None,
    ) -> dict[str, Any]: ...
    def _upload_replay_start(self, values: np.ndarray, num_reqs: int) -> torch.Tensor: ...
    def _build_attn_metadata(
        self,
        *args: Any,
        input_batch: InputBatch = ...,
        cudagraph_mode: CUDAGraphMode | str = ...,
        block_tables: tuple[_torch_Tensor, ...] = ...,
        slot_mappings: _torch_Tensor = ...,
        attn_groups: list[list[AttentionGroup]] = ...,
        kv_cache_config: KVCacheConfig = ...,
        for_capture: bool = ...,
        ubatch_idx: int = ...,
        model_specific_attn_metadata: ModelSpecificAttnMetadata | None = ...,
    ) -> dict[str, Any]: ...
    def _warm_up_replay_kernels(
        self,
        input_batch: InputBatch,
        slot_mappings: torch.Tensor,
    ) -> None: ...
    def _prepare_replay_batch(
        self,
        input_batch: InputBatch,
        cudagraph_mode: CUDAGraphMode,
        block_tables: tuple[torch.Tensor, ...],
        slot_mappings: torch.Tensor,
        attn_groups: list[list[AttentionGroup]],
        kv_cache_config: KVCacheConfig,
        replay_start: torch.Tensor,
        capture_desc: BatchExecutionDescriptor | None = None,
    ) -> None: ...
    def capture_inner_cudagraphs(
        self,
        input_buffers: InputBuffers,
        block_tables: BlockTables,
        attn_groups: list[list[AttentionGroup]],
        kv_cache_config: KVCacheConfig,
        stream: torch.cuda.Stream | None = None,
    ) -> None: ...
    def _kept_input_batch(
        self,
        input_batch: InputBatch,
        slot_mappings: torch.Tensor,
        replay_start: torch.Tensor,
        kept_lens: np.ndarray,
        kv_floor: np.ndarray,
        num_padded: int,
    ) -> tuple[InputBatch, torch.Tensor]: ...
    def _agree_across_dp(
        self,
        needs_replay_batch: bool,
        num_tokens: int,
    ) -> tuple[bool, torch.Tensor | None]: ...
    def _init_replay_attn_groups(
        self,
        attn_groups: list[list[AttentionGroup]],
        kv_cache_config: KVCacheConfig,
    ) -> None: ...
    def _copy_attn_groups(
        self,
        attn_groups: list[list[AttentionGroup]],
        kv_cache_config: KVCacheConfig,
        prefixes: set[str],
    ) -> list[list[AttentionGroup]]: ...
    pcp_size: int
    lookback_token_ids: Tensor | None
    _replay_start_np: ndarray[tuple[int], dtype[signedinteger[_32Bit]]]
    _replay_start: Tensor
    _replay_start_staging: UvaBufferPool
    _replay: tuple[int, Tensor] | None
    decoder_replay_layers: DecoderReplayLayers | None
    _keeps_rows_np: ndarray[tuple[int], dtype[_numpy_bool[Any]]]
    _dropped_before: UvaBufferPool
    _kv_floor: UvaBufferPool
    _kept_rows: Tensor
    _kept_query_start_loc: Tensor
    _kept_positions: Tensor
    _kept_is_padding: Tensor
    _kept_slot_mappings: Tensor | None
    _kept_kv_start: Tensor
    _replay_attn_groups: tuple[list[list[AttentionGroup]], list[list[AttentionGroup]]] | None
    replay_cudagraphs: DecoderReplayCudaGraphManager | None
    _skip_tail_min_remaining: int | None
