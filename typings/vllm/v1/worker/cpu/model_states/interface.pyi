# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._C import device as _torch__C_device, dtype as _torch__C_dtype  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from typing import Literal
from vllm.config.model import ModelConfig
from vllm.config.scheduler import SchedulerConfig
from abc import ABC, abstractmethod
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.tasks import GenerationTask
from vllm.v1.core.sched.output import NewRequestData
from vllm.v1.kv_cache_interface import KVCacheConfig
from vllm.v1.worker.cpu.block_table import CPUBlockTables
from vllm.v1.worker.cpu.encoder_cache import EncoderCache
from vllm.v1.worker.cpu.encoder_runner import EncoderRunner
from vllm.v1.worker.cpu.input_batch import InputBatch
from vllm.v1.worker.cpu.states import CPURequestState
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
    def remove_request(self, req_id: str) -> None: ...
    def initialize_kv_cache(
        self,
        kv_cache_config: KVCacheConfig,
        block_tables: CPUBlockTables,
    ) -> None: ...
    def preprocess_state(
        self,
        input_batch: InputBatch,
        block_tables: tuple[torch.Tensor, ...],
        kv_cache_config: KVCacheConfig,
        num_computed_tokens: torch.Tensor,
    ) -> None: ...
    @abstractmethod
    def prepare_inputs_embeds(
        self,
        scheduled_encoder_inputs: dict[str, list[int]],
        input_batch: InputBatch,
        req_states: CPURequestState,
    ) -> torch.Tensor | None: ...
    def dummy_inputs_embeds(self, num_tokens: int) -> torch.Tensor | None: ...
    def execute_mm_encoder(self, scheduled_encoder_inputs: dict[str, list[int]]) -> None: ...
    def gather_mm_embeddings(
        self,
        input_batch: InputBatch,
    ) -> tuple[list[torch.Tensor], torch.Tensor]: ...
    @abstractmethod
    def prepare_inputs(
        self,
        input_batch: InputBatch,
        req_states: CPURequestState,
    ) -> dict[str, Any]: ...
    @abstractmethod
    def prepare_dummy_inputs(self, num_reqs: int, num_tokens: int) -> dict[str, Any]: ...
    @abstractmethod
    def prepare_attn(
        self,
        input_batch: InputBatch,
        block_tables: tuple[torch.Tensor, ...],
        slot_mappings: torch.Tensor,
        attn_groups: list[list[AttentionGroup]],
        kv_cache_config: KVCacheConfig,
    ) -> dict[str, Any]: ...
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
