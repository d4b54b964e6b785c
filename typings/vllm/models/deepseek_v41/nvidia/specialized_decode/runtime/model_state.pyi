# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.cuda  # type: ignore[import-not-found, import-untyped]
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Event, Stream  # type: ignore[import-not-found, import-untyped]
from typing import Any
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import CUDAGraphMode, VllmConfig
from vllm.v1.kv_cache_interface import KVCacheConfig
from vllm.v1.worker.gpu.block_table import BlockTables
from vllm.v1.worker.gpu.input_batch import InputBatch, InputBuffers
from vllm.v1.worker.gpu.mm.encoder_cache import EncoderCache
from vllm.v1.worker.gpu.states import RequestState
from vllm.v1.worker.utils import AttentionGroup
from vllm.models.deepseek_v41.nvidia.model_state import DeepseekV41ModelState
from vllm.models.deepseek_v41.nvidia.specialized_decode.runtime.metadata_graphs import (
    AttnMetadataCudaGraphs,
    GraphKey,
)
def padded_decode_batch(
    key: GraphKey,
    input_buffers: InputBuffers,
    max_model_len: int,
) -> InputBatch: ...
class DeepseekV41MetadataGraphModelState(DeepseekV41ModelState):
    def __init__(
        self,
        vllm_config: VllmConfig,
        model: nn.Module,
        encoder_cache: EncoderCache | None,
        device: torch.device,
    ) -> None: ...
    def initialize_kv_cache(
        self,
        kv_cache_config: KVCacheConfig,
        block_tables: BlockTables,
    ) -> None: ...
    def _upload_replay_start(self, values: np.ndarray, num_reqs: int) -> torch.Tensor: ...
    def prepare_inputs(
        self,
        input_batch: InputBatch,
        req_states: RequestState,
    ) -> dict[str, torch.Tensor | None]: ...
    def _stage_lookback(self, input_batch: InputBatch) -> None: ...
    def _join_staged_lookback(self) -> InputBatch | None: ...
    def _fill_lookback(self, input_batch: InputBatch, req_states: RequestState) -> None: ...
    def _build_attn_metadata(  # type: ignore[override]
        self,
        input_batch: InputBatch,
        cudagraph_mode: CUDAGraphMode,
        block_tables: tuple[torch.Tensor, ...],
        slot_mappings: torch.Tensor,
        attn_groups: list[list[AttentionGroup]],
        kv_cache_config: KVCacheConfig,
        for_capture: bool = False,
        ubatch_idx: int = 0,
        **kwargs: Any,
    ) -> dict[str, Any]: ...
    def capture_inner_cudagraphs(
        self,
        input_buffers: InputBuffers,
        block_tables: BlockTables,
        attn_groups: list[list[AttentionGroup]],
        kv_cache_config: KVCacheConfig,
        stream: torch.cuda.Stream | None = None,
    ) -> None: ...
    graphs: AttnMetadataCudaGraphs
    _zero_replay_starts: int
    _recording: GraphKey | None
    _req_states: RequestState | None
    _lookback_side: tuple[Stream, Event] | None
    _staged_lookback: tuple[InputBatch, Event] | None
class DeepseekV41SpecializedDecodeModelState(DeepseekV41MetadataGraphModelState):
    def __init__(
        self,
        vllm_config: VllmConfig,
        model: nn.Module,
        encoder_cache: EncoderCache | None,
        device: torch.device,
    ) -> None: ...
    decode: Any
