# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import ClassVar
from vllm.config.multimodal import MultiModalConfig
from vllm.logger import _VllmLogger
from vllm.model_executor.layers.quantization.base_config import QuantizationConfig
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers import BatchFeature  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.models.gemma3n import (  # type: ignore[attr-defined, import-not-found, import-untyped]
    Gemma3nAudioConfig,
    Gemma3nAudioFeatureExtractor,
    Gemma3nProcessor,
    Gemma3nTextConfig,
    Gemma3nVisionConfig,
)
from vllm.config import ModelConfig, SpeechToTextConfig, VllmConfig
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.config.speech_to_text import SpeechToTextParams
from vllm.inputs import MultiModalDataDict, PromptType
from vllm.model_executor.layers.layernorm import RMSNorm
from vllm.model_executor.layers.linear import RowParallelLinear
from vllm.model_executor.layers.vocab_parallel_embedding import VocabParallelEmbedding
from vllm.model_executor.models.gemma3n import Gemma3nForCausalLM
from vllm.model_executor.models.module_mapping import MultiModelKeys
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.multimodal.inputs import MultiModalFieldConfig, MultiModalKwargsItems
from vllm.multimodal.parse import MultiModalDataItems, MultiModalDataParser
from vllm.multimodal.processing import BaseDummyInputsBuilder
from vllm.multimodal.processing.processor import (
    BaseMultiModalProcessor,
    BaseProcessingInfo,
    MultiModalPromptUpdates,
    MultiModalPromptUpdatesApplyResult,
    PlaceholderFeaturesInfo,
    PromptUpdate,
    PromptUpdateDetails,
)
from vllm.sequence import IntermediateTensors
from vllm.utils.tensor_schema import TensorSchema
from vllm.model_executor.models.interfaces import (
    MultiModalEmbeddings,
    SupportsMultiModal,
    SupportsTranscription,
)
from vllm.model_executor.models.utils import WeightsMapper
logger: _VllmLogger
class Gemma3nImagePixelInputs(TensorSchema):
    type: Literal['pixel_values'] = 'pixel_values'
    pixel_values: torch.Tensor
def batch_audio_features(
    input_features: torch.Tensor | list[torch.Tensor],
    input_features_mask: torch.Tensor | list[torch.Tensor],
) -> tuple[torch.Tensor, torch.Tensor]: ...
class Gemma3nAudioInputs(TensorSchema):
    type: Literal['audio'] = 'audio'
    input_features_padded: torch.Tensor
    input_features_mask: torch.Tensor
Gemma3nImageInputs = Gemma3nImagePixelInputs
class Gemma3nProcessingInfo(BaseProcessingInfo):
    def get_hf_config(self) -> Any: ...
    def get_hf_processor(self, **kwargs: object) -> Any: ...
    def get_feature_extractor(self, **kwargs: object) -> Gemma3nAudioFeatureExtractor: ...
    def get_data_parser(self) -> MultiModalDataParser: ...
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def get_image_repl(
        self,
        *,
        image_width: int,
        image_height: int,
        processor: Gemma3nProcessor,
    ) -> PromptUpdateDetails: ...
    def get_audio_repl(self, *, processor: Gemma3nProcessor) -> PromptUpdateDetails: ...
class Gemma3nDummyInputsBuilder(BaseDummyInputsBuilder[Gemma3nProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
class Gemma3nMultiModalProcessor(BaseMultiModalProcessor[Gemma3nProcessingInfo]):
    def _get_hf_mm_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def _postprocess_hf_mm_data(
        self,
        mm_data: Mapping[str, object],
        hf_processor_mm_kwargs: Mapping[str, object],
        processed_data: BatchFeature,
    ) -> BatchFeature: ...
    def _get_num_audio_frames_alone(self, num_samples: int) -> int: ...
    def _get_mm_fields_config(
        self,
        hf_inputs: BatchFeature,
        hf_processor_mm_kwargs: Mapping[str, object],
    ) -> Mapping[str, MultiModalFieldConfig]: ...
    def _get_prompt_updates(
        self,
        mm_items: MultiModalDataItems,
        hf_processor_mm_kwargs: Mapping[str, Any],
        out_mm_kwargs: MultiModalKwargsItems,
    ) -> Sequence[PromptUpdate]: ...
    def _apply_token_matches(
        self,
        prompt: list[int],
        mm_prompt_updates: MultiModalPromptUpdates,
    ) -> tuple[list[int], MultiModalPromptUpdatesApplyResult]: ...
    def _apply_token_matches_with_placeholders(
        self,
        token_ids: list[int],
        mm_prompt_updates: MultiModalPromptUpdates,
    ) -> tuple[list[int], MultiModalPromptUpdatesApplyResult, Mapping[str, list[PlaceholderFeaturesInfo]]]: ...
    def _find_mm_placeholders(
        self,
        new_token_ids: list[int],
        mm_prompt_updates: MultiModalPromptUpdates,
    ) -> Mapping[str, list[PlaceholderFeaturesInfo]]: ...
class Gemma3nMultimodalEmbedder(nn.Module):
    def __init__(
        self,
        multimodal_config: Gemma3nAudioConfig | Gemma3nVisionConfig,
        text_config: Gemma3nTextConfig,
    ) -> None: ...
    def forward(
        self,
        input_ids: torch.LongTensor | None = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    multimodal_hidden_size: Any
    eps: Any
    vocab_offset: Any
    vocab_size: Any
    text_hidden_size: Any
    embedding: VocabParallelEmbedding
    hard_embedding_norm: RMSNorm
    soft_embedding_norm: RMSNorm
    embedding_projection: RowParallelLinear
    embedding_post_projection_norm: RMSNorm
@MULTIMODAL_REGISTRY.register_processor(Gemma3nMultiModalProcessor, info=Gemma3nProcessingInfo, dummy_inputs=Gemma3nDummyInputsBuilder)
class Gemma3nForConditionalGeneration(nn.Module, SupportsMultiModal, SupportsTranscription, metaclass=ABCMeta):
    supported_languages: ClassVar[dict[str, str]] = ...
    packed_modules_mapping: dict[str, list[str]] = ...
    hf_to_vllm_mapper: WeightsMapper = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def _parse_and_validate_image_input(self, **kwargs: object) -> Gemma3nImageInputs | None: ...
    def _parse_and_validate_audio_input(self, **kwargs: object) -> Gemma3nAudioInputs | None: ...
    def _parse_and_validate_multimodal_inputs(self, **kwargs: object) -> dict[Any, Any]: ...
    def _process_image_input(self, image_input: Gemma3nImageInputs) -> list[torch.Tensor]: ...
    def _process_audio_input(self, audio_input: Gemma3nAudioInputs) -> list[torch.Tensor]: ...
    def embed_multimodal(self, **kwargs: object) -> MultiModalEmbeddings: ...
    def _per_layer_embeddings_on(self, device: torch.device) -> torch.Tensor: ...
    def embed_input_ids(
        self,
        input_ids: torch.Tensor,
        multimodal_embeddings: MultiModalEmbeddings | None = None,
        *,
        is_multimodal: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
        **kwargs: object,
    ) -> IntermediateTensors: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor | None: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    def get_mm_mapping(self) -> MultiModelKeys: ...
    @classmethod
    def get_placeholder_str(cls, modality: str, i: int) -> str | None: ...
    @classmethod
    def get_generation_prompt(cls, stt_params: SpeechToTextParams) -> PromptType: ...
    @classmethod
    def get_speech_to_text_config(
        cls,
        model_config: ModelConfig,
        task_type: str,
    ) -> SpeechToTextConfig: ...
    config: Any
    quant_config: QuantizationConfig | None
    multimodal_config: MultiModalConfig | None
    vocab_size: Any
    vision_tower: Any
    embed_vision: Gemma3nMultimodalEmbedder
    audio_tower: Any
    embed_audio: Gemma3nMultimodalEmbedder
    language_model: Gemma3nForCausalLM
    per_layer_embeddings: Tensor
    _audio_padding_toks_cache: dict[Any, Any]
