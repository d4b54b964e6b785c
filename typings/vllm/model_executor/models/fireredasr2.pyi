# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch._C import dtype as _torch__C_dtype  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from typing import Any, ClassVar, Literal
from vllm.logger import _VllmLogger
from collections.abc import Iterable, Mapping, Sequence
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers import BatchFeature, Qwen2Config  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import ModelConfig, SpeechToTextConfig, VllmConfig
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.config.speech_to_text import SpeechToTextParams
from vllm.inputs import MultiModalDataDict, PromptType
from vllm.model_executor.layers.linear import ReplicatedLinear
from vllm.model_executor.layers.logits_processor import LogitsProcessor
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.multimodal.inputs import MultiModalFieldConfig, MultiModalKwargsItems
from vllm.multimodal.parse import MultiModalDataItems, MultiModalDataParser
from vllm.multimodal.processing import (
    BaseDummyInputsBuilder,
    BaseMultiModalProcessor,
    BaseProcessingInfo,
    PromptUpdate,
)
from vllm.multimodal.processing.processor import HFMultiModalInputs
from vllm.transformers_utils.processors.fireredasr2 import FireRedASR2FeatureExtractor
from vllm.utils.tensor_schema import TensorSchema
from vllm.model_executor.models.conformer_encoder import ConformerEncoder
from vllm.model_executor.models.interfaces import (
    MultiModalEmbeddings,
    SupportsMultiModal,
    SupportsTranscription,
)
from vllm.model_executor.models.utils import WeightsMapper
logger: _VllmLogger
class FireRedASR2AudioInputs(TensorSchema):
    input_features: list[torch.Tensor] | None
    speech_lengths: list[torch.Tensor] | None
    fake_token_lengths: list[torch.Tensor] | None
class FireRedASR2Adapter(nn.Module):
    def __init__(self, encoder_dim: int, llm_dim: int, downsample_rate: int = 2) -> None: ...
    def forward(self, x: Any, x_lens: Any) -> tuple[Any, Any]: ...
    ds: int
    linear1: ReplicatedLinear
    relu: Module
    linear2: ReplicatedLinear
class FireRedASR2Encoder(nn.Module):
    def __init__(self, *, vllm_config: VllmConfig) -> None: ...
    audio_encoder: ConformerEncoder
class FireRedASR2Model(nn.Module):
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def get_encoder_outputs(
        self,
        speech: torch.Tensor | list[torch.Tensor] | None,
        speech_lengths: torch.Tensor | list[torch.Tensor] | None,
    ) -> torch.Tensor | None: ...
    encoder: FireRedASR2Encoder
    encoder_projector: FireRedASR2Adapter
    decoder: Module
class FireRedASR2ProcessingInfo(BaseProcessingInfo):
    def get_hf_config(self) -> Qwen2Config: ...
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def get_feature_extractor(self, **kwargs: object) -> FireRedASR2FeatureExtractor: ...
    def get_data_parser(self) -> MultiModalDataParser: ...
    def get_target_channels(self) -> int: ...
class FireRedASR2DummyInputsBuilder(BaseDummyInputsBuilder[FireRedASR2ProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
class FireRedASR2MultiModalProcessor(BaseMultiModalProcessor[FireRedASR2ProcessingInfo]):
    def _get_hf_mm_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def _get_hf_mm_inputs(
        self,
        mm_items: MultiModalDataItems,
        hf_kwargs: Mapping[str, object],
    ) -> HFMultiModalInputs: ...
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
@MULTIMODAL_REGISTRY.register_processor(FireRedASR2MultiModalProcessor, info=FireRedASR2ProcessingInfo, dummy_inputs=FireRedASR2DummyInputsBuilder)
class FireRedASR2ForConditionalGeneration(nn.Module, SupportsTranscription, SupportsMultiModal, metaclass=ABCMeta):
    packed_modules_mapping: dict[str, list[str]] = ...
    hf_to_vllm_mapper: WeightsMapper = ...
    supports_transcription_only: ClassVar[bool] = ...
    supports_segment_timestamp: ClassVar[bool] = ...
    supported_languages: ClassVar[dict[str, str]] = ...
    @classmethod
    def validate_language(cls, language: str | None) -> str | None: ...
    @classmethod
    def get_generation_prompt(cls, stt_params: SpeechToTextParams) -> PromptType: ...
    @classmethod
    def get_speech_to_text_config(
        cls,
        model_config: ModelConfig,
        task_type: str,
    ) -> SpeechToTextConfig: ...
    @classmethod
    def get_num_audio_tokens(
        cls,
        audio_duration_s: float,
        stt_config: SpeechToTextConfig,
        model_config: ModelConfig,
    ) -> int | None: ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        inputs_embeds: torch.Tensor | None = None,
        **kwargs: Any,
    ) -> torch.Tensor: ...
    def embed_multimodal(self, **kwargs: object) -> MultiModalEmbeddings: ...
    def embed_input_ids(
        self,
        input_ids: torch.Tensor,
        multimodal_embeddings: MultiModalEmbeddings | None = None,
        *,
        is_multimodal: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def _parse_and_validate_audio_input(self, **kwargs: object) -> FireRedASR2AudioInputs: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: Any
    dtype: Literal['auto'] | Literal['half'] | Literal['float16'] | Literal['bfloat16'] | Literal['float'] | Literal['float32'] | _torch__C_dtype
    model: FireRedASR2Model
    logits_processor: LogitsProcessor
