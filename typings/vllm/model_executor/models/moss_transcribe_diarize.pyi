# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch._C import dtype as _torch__C_dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import Sequential  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from typing import ClassVar
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, TypeAlias
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers import BatchFeature  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import ModelConfig, SpeechToTextConfig, VllmConfig
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.config.speech_to_text import SpeechToTextParams
from vllm.inputs import ModalityData, MultiModalDataDict, PromptType
from vllm.model_executor.models.interfaces import (
    DiarizedTranscriptionSegment,
    MultiModalEmbeddings,
    StreamingDiarizedTranscriptParser,
    SupportsMultiModal,
    SupportsPP,
    SupportsTranscription,
)
from vllm.model_executor.models.utils import WeightsMapper
from vllm.model_executor.models.whisper import WhisperEncoder
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.multimodal.inputs import AudioItem, MultiModalFieldConfig, MultiModalKwargsItems
from vllm.multimodal.parse import ModalityDataItems, MultiModalDataItems, MultiModalDataParser
from vllm.multimodal.processing import (
    BaseDummyInputsBuilder,
    BaseMultiModalProcessor,
    BaseProcessingInfo,
    PromptUpdate,
)
from vllm.multimodal.processing.processor import HFMultiModalInputs, ProcessorInputs
from vllm.sequence import IntermediateTensors
from vllm.utils.tensor_schema import TensorSchema
WHISPER_ENCODER_STRIDE: int
MAX_AUDIO_DURATION_S: int
AUDIO_PLACEHOLDER: str
DEFAULT_MOSS_TRANSCRIBE_DIARIZE_PROMPT: str
MOSS_HOTWORDS_HINT: str
_MOSS_DIARIZED_TOKEN_RE: Any
_MOSS_DIARIZED_WHITESPACE_RE: Any
_MOSS_DIARIZED_END_RE: Any
class MossStreamingDiarizedParser(StreamingDiarizedTranscriptParser):
    def __init__(
        self,
        model_cls: type[SupportsTranscription],
        model_config: ModelConfig,
    ) -> None: ...
    def _flush_candidate(self) -> None: ...
    def _append_text(self, text: str) -> None: ...
    def _finish_segment(self) -> DiarizedTranscriptionSegment | None: ...
    def process_delta(
        self,
        text_delta: str,
        finished: bool,
    ) -> Iterator[DiarizedTranscriptionSegment]: ...
    _tail: str
    _header: tuple[float, str] | None
    _body: list[str]
    _timestamp: str | None
    _candidate: list[str]
    _emitted_segment: bool
class MossTranscribeDiarizeAudioInputs(TensorSchema):
    type: Literal['audio_features'] = 'audio_features'
    input_features: torch.Tensor | None
    audio_feature_lengths: torch.Tensor | None
    audio_chunk_counts: torch.Tensor | None
class MossTranscribeDiarizeEmbeddingInputs(TensorSchema):
    type: Literal['audio_embeds'] = 'audio_embeds'
    audio_embeds: list[torch.Tensor]
MossTranscribeDiarizeInputs: TypeAlias = MossTranscribeDiarizeAudioInputs | MossTranscribeDiarizeEmbeddingInputs
def _compute_total_audio_tokens(
    num_samples: int,
    feature_extractor: Any,
    audio_merge_size: int,
) -> int: ...
def _get_max_audio_samples(feature_extractor: Any) -> int: ...
def _as_audio_embedding_list(audio_embeds: object) -> list[torch.Tensor]: ...
def _get_required_token_id(tokenizer: Any, token: str) -> int: ...
def _get_audios_from_mm_data(mm_data: Mapping[str, object]) -> list[Any]: ...
def _add_vllm_audio_metadata(processed: BatchFeature, num_audios: int) -> BatchFeature: ...
class MossTranscribeDiarizeWhisperEncoder(WhisperEncoder):
    packed_modules_mapping: dict[str, list[str]] = ...
    hf_to_vllm_mapper: WeightsMapper = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    def forward(
        self,
        input_features: torch.Tensor,
        audio_feature_lengths: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    audio_merge_size: int
    max_encoder_batch: int | None
class MossTranscribeDiarizeVQAdaptor(nn.Module):
    def __init__(self, input_dim: int, hidden_size: int, eps: float) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    layers: Sequential
def _mtd_field_config(
    hf_inputs: Mapping[str, torch.Tensor],
) -> Mapping[str, MultiModalFieldConfig]: ...
class MossTranscribeDiarizeMultiModalDataParser(MultiModalDataParser):
    def _parse_audio_data(
        self,
        data: dict[str, torch.Tensor] | ModalityData[AudioItem],
    ) -> ModalityDataItems[Any, Any] | None: ...
class MossTranscribeDiarizeProcessingInfo(BaseProcessingInfo):
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def get_hf_processor(self, **kwargs: object) -> Any: ...
    def get_feature_extractor(self, **kwargs: object) -> Any: ...
    def get_data_parser(self) -> MultiModalDataParser: ...
    def get_mm_max_tokens_per_item(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
    ) -> Mapping[str, int]: ...
class MossTranscribeDiarizeDummyInputsBuilder(BaseDummyInputsBuilder[MossTranscribeDiarizeProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
class MossTranscribeDiarizeMultiModalProcessor(BaseMultiModalProcessor[MossTranscribeDiarizeProcessingInfo]):
    def get_dummy_inputs(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> ProcessorInputs: ...
    def _get_hf_mm_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def _get_hf_mm_inputs(
        self,
        mm_items: MultiModalDataItems,
        hf_kwargs: Mapping[str, object],
    ) -> HFMultiModalInputs: ...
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
@MULTIMODAL_REGISTRY.register_processor(MossTranscribeDiarizeMultiModalProcessor, info=MossTranscribeDiarizeProcessingInfo, dummy_inputs=MossTranscribeDiarizeDummyInputsBuilder)
class MossTranscribeDiarizeForConditionalGeneration(nn.Module, SupportsMultiModal, SupportsPP, SupportsTranscription, metaclass=ABCMeta):
    supports_transcription: ClassVar[bool] = ...
    supports_transcription_only: ClassVar[bool] = ...
    supports_segment_timestamp: ClassVar[bool] = ...
    supports_diarized_transcription: ClassVar[bool] = ...
    supported_languages: ClassVar[dict[str, str]] = ...
    hf_to_vllm_mapper: WeightsMapper = ...
    @classmethod
    def get_placeholder_str(cls, modality: str, i: int) -> str | None: ...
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
    @classmethod
    def get_generation_prompt(cls, stt_params: SpeechToTextParams) -> PromptType: ...
    @classmethod
    def post_process_output(cls, text: str, model_config: ModelConfig) -> str: ...
    @classmethod
    def parse_diarized_transcript(
        cls,
        text: str,
        model_config: ModelConfig,
    ) -> list[DiarizedTranscriptionSegment]: ...
    @classmethod
    def get_streaming_diarized_parser_cls(cls) -> type[MossStreamingDiarizedParser]: ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def _time_merge(self, features: torch.Tensor) -> torch.Tensor: ...
    def _parse_and_validate_audio_input(
        self,
        **kwargs: object,
    ) -> MossTranscribeDiarizeInputs | None: ...
    def _process_audio_input(
        self,
        audio_input: MossTranscribeDiarizeInputs,
    ) -> list[torch.Tensor]: ...
    def embed_multimodal(self, **kwargs: object) -> MultiModalEmbeddings: ...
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
    ) -> torch.Tensor | IntermediateTensors: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor | None: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: Any
    dtype: Literal['auto'] | Literal['half'] | Literal['float16'] | Literal['bfloat16'] | Literal['float'] | Literal['float32'] | _torch__C_dtype
    whisper_encoder: MossTranscribeDiarizeWhisperEncoder
    vq_adaptor: MossTranscribeDiarizeVQAdaptor
    language_model: Module
    make_empty_intermediate_tensors: Tensor | Module
