# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.linear import Linear  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.pooling import AvgPool1d  # type: ignore[import-not-found, import-untyped]
from vllm.config.multimodal import MultiModalConfig
from vllm.model_executor.layers.quantization.base_config import QuantizationConfig
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, TypeAlias
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from transformers import BatchFeature, PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.models.qwen2_audio import Qwen2AudioEncoder  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.inputs import ModalityData, MultiModalDataDict
from vllm.model_executor.models.module_mapping import MultiModelKeys
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.multimodal.inputs import MultiModalFieldConfig, MultiModalKwargsItems
from vllm.multimodal.parse import ModalityDataItems, MultiModalDataItems, MultiModalDataParser
from vllm.multimodal.processing import (
    BaseDummyInputsBuilder,
    BaseMultiModalProcessor,
    BaseProcessingInfo,
    PromptUpdate,
)
from vllm.sequence import IntermediateTensors
from vllm.utils.tensor_schema import TensorSchema
from vllm.model_executor.models.interfaces import (
    MultiModalEmbeddings,
    SupportsLoRA,
    SupportsMultiModal,
    SupportsPP,
)
class AudioFlamingo3FeatureInputs(TensorSchema):
    type: Literal['audio_features']
    input_features: torch.Tensor | list[torch.Tensor]
    feature_attention_mask: torch.Tensor
    chunk_counts: torch.Tensor
class AudioFlamingo3EmbeddingInputs(TensorSchema):
    type: Literal['audio_embeds'] = 'audio_embeds'
    audio_embeds: list[torch.Tensor]
AudioFlamingo3Inputs: TypeAlias = AudioFlamingo3FeatureInputs | AudioFlamingo3EmbeddingInputs
class AudioFlamingo3Encoder(Qwen2AudioEncoder):
    def __init__(self, config: PreTrainedConfig) -> None: ...
    def forward(
        self,
        input_features: torch.Tensor | list[torch.Tensor],
        attention_mask: torch.Tensor = None,
    ) -> Any: ...
    def _get_feat_extract_output_lengths(self, input_lengths: torch.Tensor) -> tuple[Any, Any]: ...
    avg_pooler: AvgPool1d
class AudioFlamingo3MultiModalProjector(nn.Module):
    def __init__(self, config: PreTrainedConfig) -> None: ...
    def forward(self, audio_features: Any) -> Any: ...
    linear_1: Linear
    act: Module
    linear_2: Linear
class AudioFlamingo3ProcessingInfo(BaseProcessingInfo):
    def get_hf_config(self) -> Any: ...
    def get_hf_processor(self, **kwargs: object) -> Any: ...
    def get_feature_extractor(self, **kwargs: object) -> Any: ...
    def get_data_parser(self) -> MultiModalDataParser: ...
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
class AudioFlamingo3DummyInputsBuilder(BaseDummyInputsBuilder[AudioFlamingo3ProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
def _audioflamingo3_field_config(hf_inputs: Mapping[str, torch.Tensor]) -> Any: ...
def _get_audio_post_pool_output_lengths(input_lengths: torch.Tensor) -> torch.Tensor: ...
def _build_audio_encoder_attention_mask(
    feature_attention_mask: torch.Tensor,
    *,
    dtype: torch.dtype,
    device: torch.device,
) -> torch.Tensor: ...
def _flatten_valid_audio_embeddings(
    audio_embeddings: torch.Tensor,
    feature_attention_mask: torch.Tensor,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def _count_audio_tokens_from_mask(
    feature_attention_mask: torch.Tensor | list[torch.Tensor],
    chunk_counts: torch.Tensor | list[torch.Tensor] | list[int] | None,
    item_idx: int,
) -> int: ...
class AudioFlamingo3MultiModalDataParser(MultiModalDataParser):
    embedding_fields: dict[str, dict[str, Literal['values'] | Literal['metadata']]] = ...
    def _parse_audio_data(
        self,
        data: dict[str, torch.Tensor] | ModalityData[Any],
    ) -> ModalityDataItems[Any, Any] | None: ...
class AudioFlamingo3MultiModalProcessor(BaseMultiModalProcessor[AudioFlamingo3ProcessingInfo]):
    def _get_hf_mm_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def _postprocess_hf_mm_data(
        self,
        mm_data: Mapping[str, object],
        hf_processor_mm_kwargs: Mapping[str, object],
        processed_data: BatchFeature,
    ) -> BatchFeature: ...
    def _get_mm_fields_config(
        self,
        hf_inputs: BatchFeature,
        hf_processor_mm_kwargs: Mapping[str, object],
    ) -> Mapping[str, MultiModalFieldConfig]: ...
    def _get_prompt_updates(
        self,
        mm_items: MultiModalDataItems,
        hf_processor_mm_kwargs: Mapping[str, object],
        out_mm_kwargs: MultiModalKwargsItems,
    ) -> Sequence[PromptUpdate]: ...
@MULTIMODAL_REGISTRY.register_processor(AudioFlamingo3MultiModalProcessor, info=AudioFlamingo3ProcessingInfo, dummy_inputs=AudioFlamingo3DummyInputsBuilder)
class AudioFlamingo3ForConditionalGeneration(nn.Module, SupportsMultiModal, SupportsPP, SupportsLoRA, metaclass=ABCMeta):
    packed_modules_mapping: dict[str, list[str]] = ...
    def get_mm_mapping(self) -> MultiModelKeys: ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def _parse_and_validate_audio_input(self, **kwargs: object) -> AudioFlamingo3Inputs | None: ...
    def _process_audio_input(
        self,
        audio_input: AudioFlamingo3Inputs,
    ) -> torch.Tensor | tuple[torch.Tensor, ...]: ...
    def _normalize_audio_feature_inputs(
        self,
        audio_input: AudioFlamingo3FeatureInputs,
    ) -> tuple[torch.Tensor, torch.Tensor, list[int]]: ...
    def _encode_audio_features(
        self,
        input_features: torch.Tensor,
        feature_attention_mask: torch.Tensor,
    ) -> torch.Tensor: ...
    def _group_audio_embeddings(
        self,
        audio_features: torch.Tensor,
        feature_attention_mask: torch.Tensor,
        chunk_counts: list[int],
    ) -> tuple[torch.Tensor, ...]: ...
    def embed_multimodal(self, **kwargs: object) -> MultiModalEmbeddings: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
        **kwargs: object,
    ) -> torch.Tensor | IntermediateTensors: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor | None: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: Any
    multimodal_config: MultiModalConfig | None
    quant_config: QuantizationConfig | None
    audio_tower: AudioFlamingo3Encoder
    multi_modal_projector: AudioFlamingo3MultiModalProjector
    language_model: Module
    make_empty_intermediate_tensors: Tensor | Module
