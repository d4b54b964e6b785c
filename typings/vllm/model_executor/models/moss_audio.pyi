# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from collections.abc import Callable
from torch.nn.modules.activation import GELU  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.conv import Conv2d  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.normalization import LayerNorm  # type: ignore[import-not-found, import-untyped]
from vllm.config.multimodal import MultiModalConfig
_any_value: Any
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers import BatchFeature, PreTrainedConfig, Qwen3Config  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.models.whisper import WhisperFeatureExtractor  # type: ignore[attr-defined, import-not-found, import-untyped]
from typing_extensions import TypedDict
from vllm.compilation.decorators import support_torch_compile
from vllm.config import VllmConfig
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.inputs import ModalityData, MultiModalDataDict
from vllm.model_executor.layers.activation import SiluAndMul
from vllm.model_executor.layers.linear import (
    ColumnParallelLinear,
    MergedColumnParallelLinear,
    ReplicatedLinear,
    RowParallelLinear,
)
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.multimodal.inputs import AudioItem, MultiModalFieldConfig, MultiModalKwargsItems
from vllm.multimodal.parse import ModalityDataItems, MultiModalDataItems, MultiModalDataParser
from vllm.multimodal.processing import (
    BaseDummyInputsBuilder,
    BaseMultiModalProcessor,
    BaseProcessingInfo,
    InputProcessingContext,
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
from vllm.model_executor.models.module_mapping import MultiModelKeys
from vllm.model_executor.models.qwen3 import Qwen3ForCausalLM, Qwen3Model
from vllm.model_executor.models.utils import WeightsMapper
MOSS_AUDIO_TOKEN: str
MOSS_AUDIO_BOS_TOKEN: str
MOSS_AUDIO_EOS_TOKEN: str
MOSS_AUDIO_TOKEN_ID: int
MOSS_AUDIO_BOS_TOKEN_ID: int
MOSS_AUDIO_EOS_TOKEN_ID: int
DEFAULT_MAX_AUDIO_SECONDS: int
DEFAULT_MOSS_AUDIO_MEL_CONFIG: dict[str, int]
class MossAudioProcessorKwargs(TypedDict):
    audio_token_id: int
    audio_start_id: int
    audio_end_id: int
    enable_time_marker: bool
    mel_config: dict[str, int]
MOSS_AUDIO_PLACEHOLDER: str
MOSS_AUDIO_SPAN_RE: Any
MOSS_AUDIO_PROCESSOR_CONFIG_KEYS: set[str]
MOSS_AUDIO_PLACEHOLDER_TOKENS: tuple[str, str, str]
def _ensure_moss_audio_placeholder_tokens(tokenizer: object) -> None: ...
class MossAudioAudioInputs(TensorSchema):
    audio_data: torch.Tensor
    audio_data_seqlens: torch.Tensor
def _normalize_moss_audio_mel_config(
    mel_config: Mapping[str, object] | None = None,
) -> dict[str, int]: ...
def _extract_moss_audio_mel_config(
    mel_config: Mapping[str, object] | None = None,
) -> dict[str, int]: ...
def _filter_moss_audio_processor_config(
    config: Mapping[str, object] | None,
) -> dict[str, object]: ...
def _merge_moss_audio_processor_configs(
    *configs: Mapping[str, object] | None,
) -> dict[str, object]: ...
@dataclass(slots=True)
class MossAudioEncoderConfig:
    d_model: int = 1280
    output_dim: int = 1280
    num_mel_bins: int = 128
    encoder_layers: int = 32
    encoder_attention_heads: int = 20
    encoder_ffn_dim: int = 5120
    downsample_rate: int = 8
    downsample_hidden_size: int = 480
    encoder_attention_window_size: int = 100
    max_source_positions: int = 1500
    dropout: float = 0.1
    attention_dropout: float = 0.1
    activation_dropout: float = 0.0
    activation_function: str = 'gelu'
    layer_norm_eps: float = 1e-05
    _attn_implementation: str = 'eager'
    pretrained_path: str = ''
    n_window: int = 200
    conv_chunksize: int = 64
    deepstack_encoder_layer_indexes: list[int] = field(default_factory=_any_value)
    @classmethod
    def from_config(cls, config: object) -> MossAudioEncoderConfig: ...
class MossAudioConfig(PreTrainedConfig):
    model_type: str = ...
    is_composition: bool = ...
    def __init__(
        self,
        audio_config: Mapping[str, object] | MossAudioEncoderConfig | None = None,
        language_config: Mapping[str, object] | Qwen3Config | None = None,
        adapter_hidden_size: int = 8192,
        ignore_index: int = -100,
        deepstack_num_inject_layers: int | None = None,
        **kwargs: object,
    ) -> None: ...
    def get_text_config(self, decoder: bool = False) -> Qwen3Config: ...
    audio_config: MossAudioEncoderConfig
    language_config: Any
    adapter_hidden_size: int
    ignore_index: int
    deepstack_num_inject_layers: int | None
class SinusoidsPositionEmbedding(nn.Module):
    def __init__(self, num_positions: int, embedding_dim: int) -> None: ...
    def forward(self, seq_len: int, device: torch.device) -> torch.Tensor: ...
class MossAudioAttention(nn.Module):
    def __init__(
        self,
        config: MossAudioEncoderConfig,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        attention_mask: torch.Tensor,
    ) -> torch.Tensor: ...
    embed_dim: int
    num_heads: int
    head_dim: int
    num_local_heads: int
    q_proj: ColumnParallelLinear
    k_proj: ColumnParallelLinear
    v_proj: ColumnParallelLinear
    out_proj: RowParallelLinear
class MossAudioEncoderLayer(nn.Module):
    def __init__(
        self,
        config: MossAudioEncoderConfig,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        attention_mask: torch.Tensor,
    ) -> torch.Tensor: ...
    self_attn: MossAudioAttention
    self_attn_layer_norm: LayerNorm
    activation_fn: Module
    activation_dropout: float
    dropout: float
    fc1: ColumnParallelLinear
    fc2: RowParallelLinear
    final_layer_norm: LayerNorm
class MossAudioEncoder(nn.Module):
    def __init__(
        self,
        config: MossAudioEncoderConfig,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    @property
    def dtype(self) -> torch.dtype: ...
    @staticmethod
    def _compute_downsampled_length(lengths: torch.Tensor) -> torch.Tensor: ...
    @staticmethod
    def compute_num_audio_tokens(raw_mel_len: int) -> int: ...
    def _encode_chunk_batch(
        self,
        input_features: torch.Tensor,
        seq_lengths: torch.Tensor,
        output_deepstack_hidden_states: bool = True,
    ) -> tuple[torch.Tensor, list[torch.Tensor]]: ...
    def forward(
        self,
        input_features: torch.Tensor,
        feature_lens: torch.Tensor | None = None,
        output_deepstack_hidden_states: bool = True,
    ) -> tuple[torch.Tensor, tuple[torch.Tensor, ...] | None]: ...
    config: MossAudioEncoderConfig
    gelu: GELU
    conv1: Conv2d
    conv2: Conv2d
    conv3: Conv2d
    stem_proj: ReplicatedLinear
    embed_positions: SinusoidsPositionEmbedding
    layers: ModuleList
    layer_norm: LayerNorm
    out_proj: ReplicatedLinear | Any
    deepstack_encoder_layer_indexes: list[int]
    _deepstack_capture_map: dict[int, int]
    n_window: int
    chunk_frames: int
    conv_chunksize: int
class GatedMLP(nn.Module):
    def __init__(
        self,
        input_size: int,
        hidden_size: int,
        output_size: int,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    gate_up_proj: MergedColumnParallelLinear
    down_proj: RowParallelLinear
    act_fn: SiluAndMul
@support_torch_compile(dynamic_arg_dims=_any_value)
class MossQwen3Model(Qwen3Model):
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
        deepstack_input_embeds: IntermediateTensors | None = None,
    ) -> torch.Tensor | IntermediateTensors: ...
    deepstack_inject_layer_indices: Iterable[int]
class MossQwen3ForCausalLM(Qwen3ForCausalLM):
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def make_empty_intermediate_tensors(
        self,
        batch_size: int,
        dtype: torch.dtype,
        device: torch.device,
    ) -> IntermediateTensors: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
        deepstack_input_embeds: IntermediateTensors | None = None,
    ) -> torch.Tensor | IntermediateTensors: ...
    deepstack_inject_layer_indices: Iterable[int]
def _moss_audio_field_config(
    hf_inputs: Mapping[str, torch.Tensor],
) -> Mapping[str, MultiModalFieldConfig]: ...
class MossAudioMultiModalDataParser(MultiModalDataParser):
    def _parse_audio_data(
        self,
        data: dict[str, torch.Tensor] | ModalityData[AudioItem],
    ) -> ModalityDataItems[Any, Any] | None: ...
class MossAudioProcessor:
    model_input_names: list[str] = ...
    def __init__(
        self,
        tokenizer: object,
        *,
        audio_token_id: int = ...,
        audio_start_id: int = ...,
        audio_end_id: int = ...,
        enable_time_marker: bool = False,
        mel_config: Mapping[str, object] | None = None,
    ) -> None: ...
    @staticmethod
    def conv3_downsample_len(raw_mel_len: int) -> int: ...
    def _extract_mel(self, audio: np.ndarray | torch.Tensor) -> torch.Tensor: ...
    def _get_default_audio_prompt(self) -> str: ...
    def _ensure_audio_placeholders(self, prompt_text: str, num_audios: int) -> str: ...
    def _build_audio_tokens_with_time_markers(self, audio_seq_len: int) -> list[int]: ...
    def build_audio_placeholder_ids(self, num_audio_tokens: int) -> list[int]: ...
    def __call__(
        self,
        text: str | Sequence[str] | None = None,
        audios: Sequence[np.ndarray | torch.Tensor] | None = None,
        audio: Sequence[np.ndarray | torch.Tensor] | None = None,
        return_tensors: str = 'pt',
        **kwargs: object,
    ) -> BatchFeature: ...
    def decode(self, *args: object, **kwargs: object) -> str: ...
    def batch_decode(self, *args: object, **kwargs: object) -> list[str]: ...
    tokenizer: object
    audio_token_id: int
    audio_start_id: int
    audio_end_id: int
    enable_time_marker: bool
    mel_config: dict[str, int]
    feature_extractor: Any
    audio_tokens_per_second: float
    time_marker_every_seconds: int
    time_marker_every_audio_tokens: int
    _digit_token_ids: dict[str, int]
class MossAudioProcessingInfo(BaseProcessingInfo):
    def __init__(self, ctx: InputProcessingContext) -> None: ...
    def get_hf_config(self) -> MossAudioConfig: ...
    def _get_processor_config_defaults(self) -> dict[str, object]: ...
    @staticmethod
    def _get_processor_cache_key(kwargs: Mapping[str, object]) -> tuple[object, ...]: ...
    def get_hf_processor(self, **kwargs: object) -> MossAudioProcessor: ...
    def get_feature_extractor(self, **kwargs: object) -> WhisperFeatureExtractor: ...
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def get_data_parser(self) -> MultiModalDataParser: ...
    def get_mm_max_tokens_per_item(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
    ) -> Mapping[str, int] | None: ...
    _processor_config_defaults: dict[str, object]
    _hf_processor_cache: dict[Any, Any]
class MossAudioDummyInputsBuilder(BaseDummyInputsBuilder[MossAudioProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
class MossAudioMultiModalProcessor(BaseMultiModalProcessor[MossAudioProcessingInfo]):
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
    ) -> Sequence[PromptUpdate]: ...
@MULTIMODAL_REGISTRY.register_processor(MossAudioMultiModalProcessor, info=MossAudioProcessingInfo, dummy_inputs=MossAudioDummyInputsBuilder)
class MossAudioModel(nn.Module, SupportsMultiModal, SupportsPP, SupportsLoRA, metaclass=ABCMeta):
    packed_modules_mapping: dict[str, list[str]] = ...
    embedding_modules: dict[str, str] = ...
    hf_to_vllm_mapper: WeightsMapper = ...
    def get_mm_mapping(self) -> MultiModelKeys: ...
    @classmethod
    def get_placeholder_str(cls, modality: str, i: int) -> str | None: ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    @staticmethod
    def _validate_audio_batch_size(
        audio_batch_size: int,
        audio_data_seqlens: torch.Tensor,
    ) -> None: ...
    @staticmethod
    def _pad_audio_data_list(
        audio_data: list[torch.Tensor],
        audio_data_seqlens: torch.Tensor,
    ) -> torch.Tensor: ...
    def _parse_and_validate_audio_input(self, **kwargs: object) -> MossAudioAudioInputs | None: ...
    def _process_audio_input(
        self,
        audio_input: MossAudioAudioInputs,
    ) -> tuple[torch.Tensor, ...]: ...
    def embed_multimodal(self, **kwargs: object) -> MultiModalEmbeddings: ...
    def _split_multimodal_embeddings(
        self,
        multimodal_embeddings: MultiModalEmbeddings,
        hidden_size: int,
    ) -> tuple[tuple[torch.Tensor, ...], tuple[tuple[torch.Tensor, ...], ...]]: ...
    def _cache_deepstack_input_embeds(
        self,
        inputs_embeds: torch.Tensor,
        deepstack_embeddings: tuple[tuple[torch.Tensor, ...], ...],
        is_multimodal: torch.Tensor,
    ) -> None: ...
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
    vllm_config: VllmConfig
    config: MossAudioConfig
    quant_config: QuantizationConfig | None
    multimodal_config: MultiModalConfig | None
    audio_token_id: int
    deepstack_input_embeds: IntermediateTensors | None
    audio_encoder: MossAudioEncoder
    audio_adapter: GatedMLP
    deepstack_audio_merger_list: ModuleList
    language_model: MossQwen3ForCausalLM
    make_empty_intermediate_tensors: Callable[..., IntermediateTensors]
