# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.activation import GELU, SiLU  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.conv import Conv1d, Conv2d  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.normalization import LayerNorm  # type: ignore[import-not-found, import-untyped]
from typing import Any
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, TypeAlias
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers import BatchFeature  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.inputs import MultiModalDataDict
from vllm.model_executor.layers.linear import ReplicatedLinear
from vllm.model_executor.layers.mamba.mamba_utils import MambaStateCopyFunc
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.multimodal.inputs import MultiModalFieldConfig, MultiModalKwargsItems
from vllm.multimodal.parse import MultiModalDataItems, MultiModalDataParser
from vllm.multimodal.processing import (
    BaseDummyInputsBuilder,
    BaseMultiModalProcessor,
    BaseProcessingInfo,
    PromptUpdate,
)
from vllm.sequence import IntermediateTensors
from vllm.transformers_utils.configs.lfm3_audio import Lfm3AudioConfig, Lfm3AudioEncoderConfig
from vllm.transformers_utils.processors.lfm3_audio import (
    Lfm3AudioFeatureExtractor,
    Lfm3AudioProcessor,
)
from vllm.utils.tensor_schema import TensorSchema
from vllm.model_executor.models.interfaces import (
    HasInnerState,
    IsHybrid,
    MultiModalEmbeddings,
    SupportsMultiModal,
    SupportsPP,
)
from vllm.model_executor.models.utils import WeightsMapper
MAX_AUDIO_SECONDS: int
class Lfm3AudioFeatureInputs(TensorSchema):
    type: Literal['audio_features']
    input_features: torch.Tensor | list[torch.Tensor]
class Lfm3AudioEmbeddingInputs(TensorSchema):
    type: Literal['audio_embeds']
    audio_embeds: torch.Tensor | list[torch.Tensor]
Lfm3AudioInputs: TypeAlias = Lfm3AudioFeatureInputs | Lfm3AudioEmbeddingInputs
def split_audio_features(processed_data: BatchFeature) -> BatchFeature: ...
def suppress_speech_mode(
    config: Lfm3AudioConfig,
    logits: torch.Tensor | None,
) -> torch.Tensor | None: ...
class Lfm3AudioDownsampler(nn.Module):
    def __init__(self, config: Lfm3AudioEncoderConfig) -> None: ...
    def forward(self, input_features: torch.Tensor) -> torch.Tensor: ...
    conv_in: Conv2d
    conv_mid: Conv2d
    lin_mid: Conv2d
    conv_end: Conv2d
    lin_end: Conv2d
    lin_out: Conv1d
    act: SiLU
class Lfm3AudioEncoder(nn.Module):
    def __init__(self, config: Lfm3AudioEncoderConfig) -> None: ...
    def forward(self, input_features: torch.Tensor) -> torch.Tensor: ...
    sliding_window: int
    downsample: Lfm3AudioDownsampler
    lfm: Any
class Lfm3AudioProjector(nn.Module):
    def __init__(self, config: Lfm3AudioConfig, prefix: str = '') -> None: ...
    def forward(self, audio_features: torch.Tensor) -> torch.Tensor: ...
    layer_norm: LayerNorm
    linear_1: ReplicatedLinear
    act: GELU
    linear_2: ReplicatedLinear
class Lfm3AudioProcessingInfo(BaseProcessingInfo):
    def get_hf_config(self) -> Lfm3AudioConfig: ...
    def get_hf_processor(self, **kwargs: object) -> Lfm3AudioProcessor: ...
    def get_feature_extractor(self, **kwargs: object) -> Lfm3AudioFeatureExtractor: ...
    def get_data_parser(self) -> MultiModalDataParser: ...
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def get_max_audio_samples(self) -> int: ...
    def get_mm_max_tokens_per_item(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int] | None = None,
    ) -> Mapping[str, int]: ...
class Lfm3AudioDummyInputsBuilder(BaseDummyInputsBuilder[Lfm3AudioProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
class Lfm3AudioMultiModalProcessor(BaseMultiModalProcessor[Lfm3AudioProcessingInfo]):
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
@MULTIMODAL_REGISTRY.register_processor(Lfm3AudioMultiModalProcessor, info=Lfm3AudioProcessingInfo, dummy_inputs=Lfm3AudioDummyInputsBuilder)
class Lfm3AudioForConditionalGeneration(nn.Module, HasInnerState, IsHybrid, SupportsMultiModal, SupportsPP, metaclass=ABCMeta):
    hf_to_vllm_mapper: WeightsMapper = ...
    @classmethod
    def get_placeholder_str(cls, modality: str, i: int) -> str | None: ...
    @classmethod
    def get_mamba_state_dtype_from_config(
        cls,
        vllm_config: VllmConfig,
    ) -> tuple[torch.dtype, ...]: ...
    @classmethod
    def get_mamba_state_shape_from_config(
        cls,
        vllm_config: VllmConfig,
    ) -> tuple[tuple[int, int]]: ...
    @classmethod
    def get_mamba_state_copy_func(cls) -> tuple[MambaStateCopyFunc]: ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def _parse_and_validate_audio_input(self, **kwargs: object) -> Lfm3AudioInputs | None: ...
    def embed_multimodal(self, **kwargs: object) -> MultiModalEmbeddings: ...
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
    config: Lfm3AudioConfig
    audio_encoder: Lfm3AudioEncoder
    audio_projector: Lfm3AudioProjector
    language_model: Module
    make_empty_intermediate_tensors: Tensor | Module
