# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from abc import ABCMeta
from vllm.model_executor.models.utils import WeightsMapper
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
import torch  # type: ignore[import-not-found, import-untyped]
from transformers import BatchFeature  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.inputs import MultiModalDataDict
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.multimodal.inputs import MultiModalFieldConfig, MultiModalKwargsItems
from vllm.multimodal.parse import MultiModalDataItems
from vllm.multimodal.processing import PromptUpdate, PromptUpdateDetails
from vllm.multimodal.processing.processor import MultiModalProcessingResult, PlaceholderFeaturesInfo
from vllm.transformers_utils.processors.lfm3_omni import Lfm3OmniProcessor
from vllm.model_executor.models.interfaces import MultiModalEmbeddings
from vllm.model_executor.models.lfm3_audio import (
    Lfm3AudioEncoder,
    Lfm3AudioForConditionalGeneration,
    Lfm3AudioProcessingInfo,
    Lfm3AudioProjector,
)
from vllm.model_executor.models.lfm3_vl import (
    Lfm3VlDummyInputsBuilder,
    Lfm3VlForConditionalGeneration,
    Lfm3VlMultiModalProcessor,
    Lfm3VlProcessingInfo,
)
from vllm.model_executor.models.qwen3_vl import Qwen3VLMultiModalDataParser
class Lfm3OmniProcessingInfo(Lfm3AudioProcessingInfo, Lfm3VlProcessingInfo):
    def get_hf_config(self) -> Any: ...
    def get_hf_processor(self, **kwargs: object) -> Lfm3OmniProcessor: ...
    def get_data_parser(self) -> Qwen3VLMultiModalDataParser: ...
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def get_mm_max_tokens_per_item(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int] | None = None,
    ) -> Mapping[str, int]: ...
class Lfm3OmniDummyInputsBuilder(Lfm3VlDummyInputsBuilder):
    info: Lfm3OmniProcessingInfo
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
@dataclass
class _VideoGroups(PromptUpdateDetails):
    groups: list[list[int]] = field(default_factory=list)
    group_starts: list[float] = field(default_factory=list)
class Lfm3OmniMultiModalProcessor(Lfm3VlMultiModalProcessor):
    info: Lfm3OmniProcessingInfo
    def _get_mm_fields_config(
        self,
        hf_inputs: BatchFeature,
        hf_processor_mm_kwargs: Mapping[str, object],
    ) -> Mapping[str, MultiModalFieldConfig]: ...
    def _postprocess_hf_mm_data(
        self,
        mm_inputs: Mapping[str, object],
        hf_processor_mm_kwargs: Mapping[str, object],
        processed_data: BatchFeature,
    ) -> BatchFeature: ...
    def _span_token_ids(self) -> tuple[int, int]: ...
    def _postprocess_prompt(self, prompt: list[int]) -> list[int]: ...
    def _wrap(self, tokens: list[int]) -> list[int]: ...
    def _with_soundtrack(self, video: _VideoGroups, num_tokens: int) -> PromptUpdateDetails: ...
    def _get_prompt_updates(
        self,
        mm_items: MultiModalDataItems,
        hf_processor_mm_kwargs: Mapping[str, object],
        out_mm_kwargs: MultiModalKwargsItems,
    ) -> Sequence[PromptUpdate]: ...
    def _with_soundtrack_placeholders(self, prompt: list[int], num_audios: int) -> list[int]: ...
    def _soundtracks(self, prompt: list[int]) -> dict[int, int]: ...
    def _maybe_apply_prompt_updates(
        self,
        mm_items: MultiModalDataItems,
        mm_res: MultiModalProcessingResult,
    ) -> tuple[list[int], Mapping[str, list[PlaceholderFeaturesInfo]]]: ...
@MULTIMODAL_REGISTRY.register_processor(Lfm3OmniMultiModalProcessor, info=Lfm3OmniProcessingInfo, dummy_inputs=Lfm3OmniDummyInputsBuilder)
class Lfm3OmniForConditionalGeneration(Lfm3VlForConditionalGeneration, metaclass=ABCMeta):
    hf_to_vllm_mapper: WeightsMapper = ...
    @classmethod
    def get_placeholder_str(cls, modality: str, i: int) -> str | None: ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    _parse_and_validate_audio_input = Lfm3AudioForConditionalGeneration._parse_and_validate_audio_input
    def embed_multimodal(self, **kwargs: object) -> MultiModalEmbeddings: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor | None: ...
    def embed_input_ids(
        self,
        input_ids: torch.Tensor,
        multimodal_embeddings: MultiModalEmbeddings | None = None,
        *,
        is_multimodal: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    audio_encoder: Lfm3AudioEncoder
    audio_projector: Lfm3AudioProjector
