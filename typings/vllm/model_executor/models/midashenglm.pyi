# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.batchnorm import BatchNorm2d  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList, Sequential  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.linear import Identity  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.normalization import LayerNorm  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from typing import Any
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeAlias
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from transformers import BatchFeature  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.inputs import MultiModalDataDict
from vllm.model_executor.layers.conv import Conv2dLayer
from vllm.model_executor.layers.linear import (
    ColumnParallelLinear,
    QKVParallelLinear,
    RowParallelLinear,
)
from vllm.model_executor.layers.quantization import QuantizationConfig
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
from vllm.sequence import IntermediateTensors
from vllm.transformers_utils.configs.midashenglm import DashengConfig
from vllm.utils.tensor_schema import TensorSchema
from vllm.model_executor.models.interfaces import (
    MultiModalEmbeddings,
    SupportsMultiModal,
    SupportsPP,
)
_Tuple2: TypeAlias = int | tuple[int, int] | Sequence[int]
def _resolve_tuple2(x: _Tuple2) -> tuple[int, int]: ...
def calculate_mel_frames_dasheng(
    audio_length_samples: int,
    n_fft: int = 512,
    hop_size: int = 160,
    dasheng_subsampling: int = 4,
    center: Any = True,
    model_subsampling: int = 5,
) -> int: ...
class AudioPatchEmbed(nn.Module):
    def __init__(
        self,
        input_size: _Tuple2 = 64,
        patch_size: _Tuple2 = 16,
        patch_stride: _Tuple2 = 16,
        in_chans: int = 1,
        embed_dim: int = 768,
        norm_layer: Callable[..., Any] | None = None,
        flatten: bool = False,
    ) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    input_size: tuple[int, int]
    patch_size: tuple[int, int]
    patch_stride: tuple[int, int]
    grid_size: tuple[int, int]
    num_patches: int
    flatten: bool
    proj: Conv2dLayer
    norm: Any | Identity
class LayerScale(nn.Module):
    def __init__(self, dim: Any, init_values: Any = 1e-05, inplace: Any = False) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    inplace: Any
    gamma: Parameter
class DashengMlp(nn.Module):
    def __init__(
        self,
        in_features: int,
        hidden_features: int | None = None,
        out_features: int | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    fc1: ColumnParallelLinear
    act: Module
    fc2: RowParallelLinear
class DashengAttention(nn.Module):
    def __init__(
        self,
        dim: int,
        num_heads: int = 8,
        qkv_bias: bool = False,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, x: torch.Tensor, mask: torch.Tensor | None = None) -> Any: ...
    embed_dim: int
    total_num_heads: int
    num_heads: int
    num_kv_heads: int
    head_dim: int
    q_size: int
    kv_size: int
    scale: Any
    qkv: QKVParallelLinear
    proj: RowParallelLinear
class DashengBlock(nn.Module):
    def __init__(
        self,
        dim: int,
        num_heads: int,
        mlp_ratio: float = 4.0,
        qkv_bias: bool = False,
        init_values: float | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, x: torch.Tensor, mask: torch.Tensor | None = None) -> torch.Tensor: ...
    norm1: LayerNorm
    attn: DashengAttention
    ls1: LayerScale | Identity
    norm2: LayerNorm
    mlp: DashengMlp
    ls2: LayerScale | Identity
class DashengFrontend(nn.Module):
    def __init__(self, config: DashengConfig) -> None: ...
    def forward(self, waveform: torch.Tensor) -> torch.Tensor: ...
    config: DashengConfig
    spectrogram_window: Tensor
    melscale_fbanks: Tensor
class DashengAudioTransformer(nn.Module):
    def __init__(
        self,
        config: DashengConfig,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward_features(
        self,
        x: torch.Tensor,
        mask: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def _to_mask(self, lengths: torch.Tensor, max_length: int) -> torch.Tensor: ...
    def forward(
        self,
        x: torch.Tensor,
        x_length: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor | None]: ...
    target_length: int
    hop_length: int
    front_end: DashengFrontend
    init_bn: BatchNorm2d
    patch_embed: AudioPatchEmbed
    time_pos_embed: Parameter
    freq_pos_embed: Parameter
    blocks: ModuleList
    norm: LayerNorm
class AudioProjectorSubsample(nn.Module):
    def __init__(
        self,
        in_dim: int,
        out_dim: int,
        downsample_rate: Any = 5,
        dtype: torch.dtype | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, x: Any, mask: Any = None) -> tuple[Any, Any]: ...
    k: Any
    net: Sequential
class MiDashengLMAudioInputs(TensorSchema):
    input_values: torch.Tensor
    audio_length: torch.Tensor
class MiDashengLMProcessingInfo(BaseProcessingInfo):
    def get_hf_config(self) -> Any: ...
    def get_feature_extractor(self) -> Any: ...
    def get_data_parser(self) -> MultiModalDataParser: ...
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def get_min_audio_len(self) -> int: ...
    def get_max_audio_len(self) -> int: ...
class MiDashengLMDummyInputsBuilder(BaseDummyInputsBuilder[MiDashengLMProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
class MiDashengLMMultiModalProcessor(BaseMultiModalProcessor[MiDashengLMProcessingInfo]):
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
@MULTIMODAL_REGISTRY.register_processor(MiDashengLMMultiModalProcessor, info=MiDashengLMProcessingInfo, dummy_inputs=MiDashengLMDummyInputsBuilder)
class MiDashengLMModel(nn.Module, SupportsMultiModal, SupportsPP, metaclass=ABCMeta):
    packed_modules_mapping: dict[str, list[str]] = ...
    @classmethod
    def get_placeholder_str(cls, modality: str, i: int) -> str | None: ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def _parse_and_validate_audio_input(
        self,
        **kwargs: object,
    ) -> MiDashengLMAudioInputs | None: ...
    def _process_audio_input(
        self,
        audio_input: MiDashengLMAudioInputs,
    ) -> tuple[torch.Tensor, ...]: ...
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
    config: Any
    quant_config: QuantizationConfig | None
    audio_encoder: DashengAudioTransformer
    audio_projector: AudioProjectorSubsample
    decoder: Module
    make_empty_intermediate_tensors: Tensor | Module
