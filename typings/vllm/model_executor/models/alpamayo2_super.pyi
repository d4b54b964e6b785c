# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from abc import ABCMeta
from typing import Any
from collections.abc import Mapping
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.models.qwen3_vl import (
    Qwen3VLDummyInputsBuilder,
    Qwen3VLForConditionalGeneration,
    Qwen3VLMultiModalProcessor,
    Qwen3VLProcessingInfo,
    Qwen3VLProcessor,
)
from vllm.model_executor.models.utils import WeightsMapper
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.transformers_utils.configs.alpamayo2_super import Alpamayo2SuperConfig
class Alpamayo2SuperProcessingInfo(Qwen3VLProcessingInfo):
    def get_hf_config(self) -> Alpamayo2SuperConfig: ...
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def get_mm_max_tokens_per_item(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
    ) -> Mapping[str, int]: ...
    def get_supported_mm_processor_kwargs(self) -> dict[str, set[str]]: ...
    def get_hf_processor(self, **kwargs: object) -> Qwen3VLProcessor: ...
@MULTIMODAL_REGISTRY.register_processor(Qwen3VLMultiModalProcessor, info=Alpamayo2SuperProcessingInfo, dummy_inputs=Qwen3VLDummyInputsBuilder)
class Alpamayo2SuperForConditionalGeneration(Qwen3VLForConditionalGeneration, metaclass=ABCMeta):
    hf_to_vllm_mapper: WeightsMapper = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor | None: ...
    traj_vocab_start: Any | None
    traj_vocab_size: Any
