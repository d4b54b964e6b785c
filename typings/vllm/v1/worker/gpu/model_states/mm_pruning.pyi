# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import ModelConfig
from vllm.v1.worker.gpu.input_batch import InputBatch
from vllm.v1.worker.gpu.mm.encoder_cache import EncoderCache
from vllm.v1.worker.gpu.mm.rope import RopeState
from vllm.v1.worker.gpu.states import RequestState
class MultiModalPruner:
    def __init__(
        self,
        model: nn.Module,
        rope_state: RopeState,
        encoder_cache: EncoderCache,
        inputs_embeds_size: int,
    ) -> None: ...
    def strip(self, mm_embeds: list[torch.Tensor]) -> list[torch.Tensor]: ...
    def recompute(
        self,
        mm_embeds: list[torch.Tensor],
        input_batch: InputBatch,
        req_states: RequestState,
    ) -> list[torch.Tensor]: ...
    def _num_window_embeds(self, req_id: str, query_start: int, query_end: int) -> int: ...
    model: Module
    rope_state: RopeState
    encoder_cache: EncoderCache
    inputs_embeds_size: int
def uses_multimodal_pruning(model_config: ModelConfig, model: nn.Module) -> bool: ...
def maybe_create_mm_pruner(
    model_config: ModelConfig,
    model: nn.Module,
    rope_state: RopeState | None,
    encoder_cache: EncoderCache | None,
) -> MultiModalPruner | None: ...
