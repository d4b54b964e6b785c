# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch import dtype as _torch_dtype  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from collections.abc import Callable
from torch._C import dtype as _torch__C_dtype  # type: ignore[import-not-found, import-untyped]
from typing import Any, ClassVar, Literal
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers import BatchFeature  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import ModelConfig, SpeechToTextConfig, VllmConfig
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.config.speech_to_text import SpeechToTextParams
from vllm.inputs import MultiModalDataDict, TokensPrompt
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.multimodal.inputs import MultiModalFieldConfig, MultiModalKwargsItems
from vllm.multimodal.parse import MultiModalDataItems, MultiModalDataParser
from vllm.multimodal.processing import (
    BaseDummyInputsBuilder,
    BaseMultiModalProcessor,
    BaseProcessingInfo,
    PromptReplacement,
)
from vllm.sequence import IntermediateTensors
from vllm.transformers_utils.configs.ming_v3_asr import MingAudioConfig, MingV3ASRConfig
from vllm.transformers_utils.processors.ming_audio import MingASRFeatureExtractor
from vllm.model_executor.models.bailing_moe_v3 import BailingMoeV3ForCausalLM
from vllm.model_executor.models.interfaces import (
    HasInnerState,
    IsHybrid,
    MultiModalEmbeddings,
    StreamingTranscriptionPostProcessor,
    SupportsMultiModal,
    SupportsPP,
    SupportsTranscription,
)
from vllm.model_executor.models.ming_audio import MingAudioEncoder, MingAudioProjector
from vllm.model_executor.models.module_mapping import MultiModelKeys
from vllm.model_executor.models.utils import WeightsMapper
ASR_INSTRUCTION: str
_LANGUAGES: dict[str, str]
_OUTPUT_LANGUAGES: tuple[str, str, str, str, str]
_AUDIO_FORMS: tuple[tuple[str, str, str], tuple[str, str, str]]
def _audio_tokens(tokenizer: Any) -> tuple[str, str, str]: ...
def _get_audio_chunk_frames(
    config: MingAudioConfig,
    options: Mapping[str, object],
    samples: int,
) -> int: ...
def _transcript(text: str) -> str: ...
class MingASRStreamingPostProcessor(StreamingTranscriptionPostProcessor):
    def __init__(self) -> None: ...
    def process_delta(self, text_delta: str, finished: bool) -> str: ...
    raw_text: str
    emitted_text: str
class MingASRProcessingInfo(BaseProcessingInfo):
    def get_hf_config(self) -> MingV3ASRConfig: ...
    @cached_property
    def _feature_extractor(self) -> MingASRFeatureExtractor: ...
    def get_feature_extractor(self, **kwargs: object) -> MingASRFeatureExtractor: ...
    def get_supported_mm_processor_kwargs(self) -> dict[str, set[str]]: ...
    def get_audio_options(self, kwargs: Mapping[str, object]) -> Mapping[str, object]: ...
    def get_data_parser(self) -> MultiModalDataParser: ...
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def get_mm_max_tokens_per_item(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
    ) -> Mapping[str, int]: ...
class MingASRDummyInputsBuilder(BaseDummyInputsBuilder[MingASRProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
class MingASRMultiModalProcessor(BaseMultiModalProcessor[MingASRProcessingInfo]):
    def _call_hf_processor(
        self,
        hf_data: Mapping[str, object],
        hf_kwargs: Mapping[str, object],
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
    ) -> Sequence[PromptReplacement]: ...
@MULTIMODAL_REGISTRY.register_processor(MingASRMultiModalProcessor, info=MingASRProcessingInfo, dummy_inputs=MingASRDummyInputsBuilder)
class MingV3ASRForConditionalGeneration(nn.Module, SupportsMultiModal, SupportsTranscription, HasInnerState, IsHybrid, SupportsPP, metaclass=ABCMeta):
    supported_languages: ClassVar[dict[str, str]] = ...
    supports_transcription_only: ClassVar[bool] = ...
    hf_to_vllm_mapper: WeightsMapper = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    @classmethod
    def get_placeholder_str(cls, modality: str, i: int) -> str: ...
    def embed_multimodal(self, **kwargs: object) -> MultiModalEmbeddings: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
        **kwargs: object,
    ) -> torch.Tensor | IntermediateTensors: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    def get_mm_mapping(self) -> MultiModelKeys: ...
    @classmethod
    def get_mamba_state_shape_from_config(
        cls,
        vllm_config: VllmConfig,
    ) -> tuple[tuple[int, int], tuple[int, int, int]]: ...
    @classmethod
    def get_mamba_state_dtype_from_config(
        cls,
        vllm_config: VllmConfig,
    ) -> tuple[_torch_dtype, _torch_dtype]: ...
    @classmethod
    def get_mamba_state_copy_func(cls) -> tuple[Any, ...]: ...
    @classmethod
    def validate_language(cls, language: str | None) -> str | None: ...
    @classmethod
    def get_speech_to_text_config(
        cls,
        model_config: ModelConfig,
        task_type: str,
    ) -> SpeechToTextConfig: ...
    @classmethod
    def get_generation_prompt(cls, stt_params: SpeechToTextParams) -> TokensPrompt: ...
    @classmethod
    def post_process_output(cls, text: str, model_config: ModelConfig) -> str: ...
    @classmethod
    def get_streaming_post_processor_cls(cls) -> Any: ...
    config: Any
    dtype: Literal['auto'] | Literal['half'] | Literal['float16'] | Literal['bfloat16'] | Literal['float'] | Literal['float32'] | _torch__C_dtype
    audio_encoder: MingAudioEncoder
    audio_projector: MingAudioProjector
    language_model: BailingMoeV3ForCausalLM
    make_empty_intermediate_tensors: Callable[..., IntermediateTensors]
