# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.cuda  # type: ignore[import-not-found, import-untyped]
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._C import device as _torch__C_device, dtype as _torch__C_dtype  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from typing import Literal
from vllm.config.model import ModelConfig
from vllm.config.scheduler import SchedulerConfig
from abc import ABC, abstractmethod
from typing import Any, ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.compilation import CUDAGraphMode
from vllm.tasks import GenerationTask
from vllm.v1.attention.backend import AttentionCGSupport
from vllm.v1.core.sched.output import NewRequestData
from vllm.v1.kv_cache_interface import KVCacheConfig
from vllm.v1.worker.gpu.block_table import BlockTables
from vllm.v1.worker.gpu.input_batch import InputBatch, InputBuffers
from vllm.v1.worker.gpu.mm.encoder_cache import EncoderCache
from vllm.v1.worker.gpu.mm.encoder_runner import EncoderRunner
from vllm.v1.worker.gpu.states import RequestState
from vllm.v1.worker.utils import AttentionGroup
class ModelSpecificAttnMetadata:
    def get_extra_common_attn_kwargs(
        self,
        kv_cache_group_id: int,
        num_reqs: int,
    ) -> dict[str, Any]: ...
    def get_extra_attn_kwargs(
        self,
        attn_metadata_builder: Any,
        num_reqs: int,
    ) -> dict[str, Any]: ...
class ModelState(ABC):
    supports_prompt_embeds: ClassVar[bool] = False
    positions_depend_on_encoder: bool = False
    def __init__(
        self,
        vllm_config: VllmConfig,
        model: nn.Module,
        encoder_cache: EncoderCache | None,
        device: torch.device,
    ) -> None: ...
    @property
    def max_model_len(self) -> int: ...
    def get_supported_generation_tasks(self) -> tuple[GenerationTask, ...]: ...
    def add_request(self, req_index: int, new_req_data: NewRequestData) -> None: ...
    def get_mrope_position_delta(self, req_index: int) -> int | None: ...
    def remove_request(self, req_id: str) -> None: ...
    def apply_staged_writes(self) -> None: ...
    def initialize_kv_cache(
        self,
        kv_cache_config: KVCacheConfig,
        block_tables: BlockTables,
    ) -> None: ...
    def capture_inner_cudagraphs(
        self,
        input_buffers: InputBuffers,
        block_tables: BlockTables,
        attn_groups: list[list[AttentionGroup]],
        kv_cache_config: KVCacheConfig,
        stream: torch.cuda.Stream | None = None,
    ) -> None: ...
    def get_additional_cg_support(self) -> tuple[AttentionCGSupport, str | None]: ...
    def preprocess_state(
        self,
        input_batch: InputBatch,
        block_tables: tuple[torch.Tensor, ...],
        kv_cache_config: KVCacheConfig,
        num_computed_tokens: torch.Tensor,
    ) -> None: ...
    def postprocess_state(
        self,
        idx_mapping: torch.Tensor,
        num_sampled: torch.Tensor,
        num_computed_tokens: torch.Tensor | None = None,
    ) -> None: ...
    @abstractmethod
    def prepare_inputs_embeds(
        self,
        scheduled_encoder_inputs: dict[str, list[int]],
        input_batch: InputBatch,
        req_states: RequestState,
    ) -> torch.Tensor | None: ...
    def dummy_inputs_embeds(
        self,
        num_tokens: int,
        input_ids: torch.Tensor | None = None,
    ) -> torch.Tensor | None: ...
    def execute_mm_encoder(self, scheduled_encoder_inputs: dict[str, list[int]]) -> None: ...
    def gather_mm_embeddings(
        self,
        input_batch: InputBatch,
        draft_lookahead: int = 0,
    ) -> tuple[list[torch.Tensor], torch.Tensor]: ...
    @abstractmethod
    def prepare_inputs(
        self,
        input_batch: InputBatch,
        req_states: RequestState,
    ) -> dict[str, Any]: ...
    @abstractmethod
    def prepare_dummy_inputs(self, num_reqs: int, num_tokens: int) -> dict[str, Any]: ...
    @abstractmethod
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
    ) -> dict[str, Any]: ...
    def custom_sampler(self, sampler: Any) -> tuple[Any, Any] | None: ...
    def compute_sample_logits(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    def dummy_sampler_run(self, sampler: Any, hidden_states: torch.Tensor) -> bool: ...
    num_new_sampled_tokens_per_step: int = 1
    vllm_config: VllmConfig
    model_config: ModelConfig
    scheduler_config: SchedulerConfig
    model: Module
    device: _torch__C_device
    max_num_reqs: int
    max_num_tokens: int
    inputs_embeds_size: int
    dtype: Literal['auto'] | Literal['half'] | Literal['float16'] | Literal['bfloat16'] | Literal['float'] | Literal['float32'] | _torch__C_dtype
    supports_mm_inputs: bool
    encoder_cache: EncoderCache
    encoder_runner: EncoderRunner
