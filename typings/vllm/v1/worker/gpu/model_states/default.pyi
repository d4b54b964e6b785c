# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import ClassVar
from vllm.v1.worker.gpu.mm.rope import RopeState
from vllm.v1.worker.gpu.model_states.mm_pruning import MultiModalPruner
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.compilation import CUDAGraphMode
from vllm.v1.core.sched.output import NewRequestData
from vllm.v1.kv_cache_interface import KVCacheConfig
from vllm.v1.worker.gpu.input_batch import InputBatch
from vllm.v1.worker.gpu.mm.encoder_cache import EncoderCache
from vllm.v1.worker.gpu.model_states.interface import ModelSpecificAttnMetadata, ModelState
from vllm.v1.worker.gpu.model_states.prompt_embeds import PromptEmbedsState
from vllm.v1.worker.gpu.states import RequestState
from vllm.v1.worker.utils import AttentionGroup
class DefaultModelState(ModelState):
    supports_prompt_embeds: ClassVar[bool] = ...
    def __init__(
        self,
        vllm_config: VllmConfig,
        model: nn.Module,
        encoder_cache: EncoderCache | None,
        device: torch.device,
    ) -> None: ...
    def add_request(self, req_index: int, new_req_data: NewRequestData) -> None: ...
    def get_mrope_position_delta(self, req_index: int) -> int | None: ...
    def remove_request(self, req_id: str) -> None: ...
    def apply_staged_writes(self) -> None: ...
    def dummy_inputs_embeds(
        self,
        num_tokens: int,
        input_ids: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def prepare_inputs_embeds(
        self,
        scheduled_encoder_inputs: dict[str, list[int]],
        input_batch: InputBatch,
        req_states: RequestState,
    ) -> torch.Tensor: ...
    def gather_mm_embeddings(
        self,
        input_batch: InputBatch,
        draft_lookahead: int = 0,
    ) -> tuple[list[torch.Tensor], torch.Tensor]: ...
    def prepare_inputs(
        self,
        input_batch: InputBatch,
        req_states: RequestState,
    ) -> dict[str, torch.Tensor | None]: ...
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
    prompt_embeds_state: PromptEmbedsState | None
    inputs_embeds: Tensor
    rope_state: RopeState | None
    mm_pruner: MultiModalPruner | None
    mm_prefix_ranges: dict[str, list[tuple[int, int]]] | None
