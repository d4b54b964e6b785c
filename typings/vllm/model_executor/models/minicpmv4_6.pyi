# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch import dtype  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.linear import Linear  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.normalization import LayerNorm  # type: ignore[import-not-found, import-untyped]
from typing import ClassVar
from vllm.config.multimodal import MultiModalConfig
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.layers.attention import MMEncoderAttention
from vllm.model_executor.layers.linear import QKVParallelLinear, RowParallelLinear
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.multimodal.inputs import MultiModalFeatureSpec, MultiModalFieldConfig, NestedTensors
from vllm.multimodal.parse import ImageSize
from vllm.multimodal.processing.processor import ResolvedPromptUpdate
from vllm.sequence import IntermediateTensors
from vllm.model_executor.models.idefics2_vision_model import (
    Idefics2VarlenMetadata,
    Idefics2VisionTransformer,
)
from vllm.model_executor.models.interfaces import (
    HasInnerState,
    IsHybrid,
    MultiModalEmbeddings,
    SupportsEagle3,
    SupportsLoRA,
    SupportsMRoPE,
    SupportsMultiModal,
    SupportsPP,
)
from vllm.model_executor.models.minicpmv import (
    MiniCPMVDummyInputsBuilder,
    MiniCPMVImageEmbeddingInputs,
    MiniCPMVImagePixelInputs,
    MiniCPMVMultiModalProcessor,
    MiniCPMVProcessingInfo,
)
from vllm.model_executor.models.module_mapping import MultiModelKeys
from vllm.model_executor.models.qwen3_5 import Qwen3_5ForCausalLM
from vllm.model_executor.models.utils import WeightsMapper
def _minicpmv4_6_field_config(hf_inputs: Mapping[str, torch.Tensor]) -> Any: ...
def _expand_flags(value: object, num_items: int) -> list[bool | None]: ...
RESIZE_TAKES_DOWNSAMPLE_MODE: bool
def _vision_downsample_mode(flag: bool | None) -> str | None: ...
def _select_vision_items(
    image_input: MiniCPMVImagePixelInputs,
    item_indices: list[int],
    num_slices: list[int],
) -> MiniCPMVImagePixelInputs: ...
_MAX_ASPECT_RATIO: dict[str, int]
def _check_aspect_ratio(size: ImageSize, modality: str) -> None: ...
def _fit_aspect_ratio(size: ImageSize, modality: str) -> ImageSize: ...
_MODALITY_SCOPED_MM_KWARGS: tuple[str, str, str]
def _flat_processor_kwargs(
    mm_kwargs: Mapping[str, object],
    downsample_mode: str,
) -> dict[str, object]: ...
_MODALITY_TO_MM_KWARGS_SCOPE: dict[str, str]
def _scoped_mm_kwarg(merged: Mapping[str, object], modality: str, key: str) -> Any: ...
class MiniCPMV4_6MultiModalProcessor(MiniCPMVMultiModalProcessor):
    def _resolve_downsample_mode(
        self,
        mm_kwargs: Mapping[str, object],
        modality: str = 'image',
    ) -> str: ...
    def _resolve_max_slice_nums(
        self,
        mm_kwargs: Mapping[str, object],
        modality: str = 'image',
    ) -> int | None: ...
    def get_image_prompt_texts(
        self,
        image_size: Any,
        image_idx: int = 0,
        downsample_mode: str | None = None,
        max_slice_nums: int | None = None,
    ) -> str: ...
    def _video_local_id_prefix(self, video_idx: int) -> str: ...
    def get_video_prompt_texts(
        self,
        image_size: Any,
        num_frames: int,
        downsample_mode: str | None = None,
        video_idx: int = 0,
        max_slice_nums: int | None = None,
    ) -> str: ...
    def process_images(
        self,
        mm_data: Mapping[str, object],
        mm_kwargs: Mapping[str, object],
    ) -> Mapping[str, NestedTensors]: ...
    def process_videos(
        self,
        mm_data: Mapping[str, object],
        mm_kwargs: Mapping[str, object],
    ) -> Mapping[str, NestedTensors]: ...
    def _get_prompt_updates(
        self,
        mm_items: Any,
        hf_processor_mm_kwargs: Mapping[str, object],
        out_mm_kwargs: Any,
    ) -> list[Any]: ...
    def _recompute_cached_prompt_update(
        self,
        cached_update: ResolvedPromptUpdate,
        new_item_idx: int,
    ) -> ResolvedPromptUpdate: ...
    def _get_mm_fields_config(
        self,
        hf_inputs: Any,
        hf_processor_mm_kwargs: Mapping[str, object],
    ) -> Mapping[str, MultiModalFieldConfig]: ...
class MiniCPMV4_6ProcessingInfo(MiniCPMVProcessingInfo):
    image_pattern: str = ...
    video_pattern: str = ...
    def get_hf_config(self) -> Any: ...
    def get_hf_processor(self, **kwargs: object) -> Any: ...
    def _get_expected_hidden_size(self) -> int: ...
    def get_model_version(self) -> tuple[int, int]: ...
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def get_image_max_slice_num(self) -> int: ...
    def get_max_image_tokens(self) -> int: ...
    def get_max_video_frame_tokens(self) -> int: ...
    def get_image_size_with_most_features(self) -> ImageSize: ...
    def get_video_frame_size_with_most_features(self) -> ImageSize: ...
    def get_video_size_and_frames_with_most_features(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
    ) -> tuple[ImageSize, int]: ...
    def get_extra_profiled_modalities(self, modalities: Collection[str]) -> Collection[str]: ...
    def get_dummy_seq_len(self, seq_len: int, max_encoder_tokens: int | None = None) -> int: ...
    def get_max_video_tokens(self, seq_len: int, mm_counts: Mapping[str, int]) -> int: ...
    def _get_video_size_and_frames(
        self,
        max_tokens: int,
        max_frames: int,
        sizes: Iterable[ImageSize],
        padded: bool = False,
    ) -> tuple[ImageSize, int]: ...
    def _get_frame_tokens(self, size: ImageSize, modality: str) -> int: ...
    def _get_padded_tokens(self, size: ImageSize, modality: str) -> int: ...
    def _get_thin_sizes(self, modality: str) -> list[ImageSize]: ...
    def _get_unhinted_dummy_sizes(self, modality: str) -> list[ImageSize]: ...
    def _fits_size_hint(self, modality: str, size: ImageSize) -> bool: ...
    def _get_slicing_kwargs(self, modality: str) -> tuple[int, str]: ...
    @cached_property
    def _image_sizes_by_tokens(self) -> dict[int, ImageSize]: ...
    @cached_property
    def _video_sizes_by_tokens(self) -> dict[int, ImageSize]: ...
    @cached_property
    def _hinted_image_sizes_by_tokens(self) -> dict[int, ImageSize]: ...
    @cached_property
    def _hinted_video_sizes_by_tokens(self) -> dict[int, ImageSize]: ...
    def _get_size_hint(self, modality: str) -> tuple[int | None, int | None]: ...
    def _clip_to_size_hint(self, modality: str, size: ImageSize) -> ImageSize: ...
    def _hint_keeps_canvas(self, modality: str, canvas: ImageSize) -> bool: ...
    def _get_sizes_by_tokens(
        self,
        modality: str,
        *extra_sizes: ImageSize,
        within_hint: bool,
    ) -> dict[int, ImageSize]: ...
    def get_video_max_slice_num(self) -> int: ...
    def _get_downsample_mode(self, downsample_mode: str | None = None) -> str: ...
    def _compute_visual_tokens(
        self,
        image_size: ImageSize,
        max_slice_nums: int | None = None,
        downsample_mode: str | None = None,
        image_processor: Any = None,
    ) -> tuple[list[int], int, int]: ...
    def get_slice_image_placeholder(
        self,
        image_size: Any,
        image_idx: int = 0,
        max_slice_nums: int | None = None,
        use_image_id: bool = True,
        downsample_mode: str | None = None,
    ) -> str: ...
    def get_num_image_tokens(
        self,
        image_size: Any,
        max_slice_nums: int | None = None,
        downsample_mode: str | None = None,
    ) -> int: ...
def _stack_vit_merger_qkv(
    weights: Iterable[tuple[str, torch.Tensor]],
) -> Iterable[tuple[str, torch.Tensor]]: ...
class MiniCPMV4_6ViTWindowAttentionSelfAttn(nn.Module):
    def __init__(
        self,
        config: Any,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    embed_dim: Any
    num_heads: Any
    head_dim: Any
    scale: Any
    num_heads_per_partition: Any
    qkv_proj: QKVParallelLinear
    out_proj: RowParallelLinear
    attn: MMEncoderAttention
class MiniCPMV4_6ViTWindowAttentionMerger(nn.Module):
    def __init__(
        self,
        config: Any,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def _apply_window_attention(
        self,
        valid_states: torch.Tensor,
        H: int,
        W: int,
    ) -> torch.Tensor: ...
    def _apply_mlp_downsample(self, valid_states: torch.Tensor, H: int, W: int) -> torch.Tensor: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        tgt_sizes: torch.Tensor,
        attention_mask: torch.Tensor | None,
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor | None]: ...
    window_kernel_size: tuple[int, int]
    embed_dim: Any
    self_attn: MiniCPMV4_6ViTWindowAttentionSelfAttn
    layer_norm1: LayerNorm
    pre_norm: LayerNorm
    linear_1: Linear
    act: Module
    linear_2: Linear
class MiniCPMV4_6DownsampleMLP(nn.Module):
    def __init__(
        self,
        hidden_size: int,
        llm_embed_dim: int,
        merge_kernel_size: tuple[int, int] = (2, 2),
    ) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    merge_kernel_size: tuple[int, int]
    hidden_size: int
    pre_norm: LayerNorm
    linear_1: Linear
    act: Module
    linear_2: Linear
class MiniCPMV4_6Merger(nn.Module):
    def __init__(
        self,
        hidden_size: int,
        llm_embed_dim: int,
        merge_kernel_size: tuple[int, int] = (2, 2),
        times: int = 1,
    ) -> None: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        tgt_sizes: torch.Tensor,
    ) -> list[torch.Tensor]: ...
    merge_kernel_size: tuple[int, int]
    times: int
    mlp: ModuleList
@MULTIMODAL_REGISTRY.register_processor(MiniCPMV4_6MultiModalProcessor, info=MiniCPMV4_6ProcessingInfo, dummy_inputs=MiniCPMVDummyInputsBuilder)
class MiniCPMV4_6ForConditionalGeneration(nn.Module, SupportsMultiModal, SupportsLoRA, SupportsPP, HasInnerState, IsHybrid, SupportsEagle3, SupportsMRoPE, metaclass=ABCMeta):
    supports_encoder_tp_data: ClassVar[bool] = ...
    hf_to_vllm_mapper: WeightsMapper = ...
    packed_modules_mapping: dict[str, list[str]] = ...
    @classmethod
    def get_placeholder_str(cls, modality: str, i: int) -> str | None: ...
    def get_mrope_input_positions(
        self,
        input_tokens: list[int],
        mm_features: list[MultiModalFeatureSpec],
    ) -> tuple[torch.Tensor, int]: ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def _drop_vision_last_layer(self) -> bool: ...
    def _parse_and_validate_vision_input(
        self,
        **kwargs: object,
    ) -> MiniCPMVImagePixelInputs | MiniCPMVImageEmbeddingInputs | None: ...
    def _run_vpm_layers(
        self,
        layers: Iterable[nn.Module],
        hidden_states: torch.Tensor,
        attention_mask: torch.Tensor | None,
        varlen: Idefics2VarlenMetadata | None,
    ) -> torch.Tensor: ...
    def get_vision_hidden_states(
        self,
        data: MiniCPMVImagePixelInputs,
        downsample_mode: str | None = None,
    ) -> list[torch.Tensor]: ...
    def _process_vision_input(self, image_input: Any, use_vit_merger: Any = None) -> Any: ...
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
        **kwargs: Any,
    ) -> torch.Tensor: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor | None: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    def get_mm_mapping(self) -> MultiModelKeys: ...
    @classmethod
    def get_mamba_state_dtype_from_config(cls, vllm_config: Any) -> tuple[dtype, ...]: ...
    @classmethod
    def get_mamba_state_shape_from_config(cls, vllm_config: Any) -> Any: ...
    @classmethod
    def get_mamba_state_copy_func(cls) -> Any: ...
    config: Any
    multimodal_config: MultiModalConfig
    use_data_parallel: bool
    vpm: Idefics2VisionTransformer
    vit_merger: MiniCPMV4_6ViTWindowAttentionMerger
    merger: MiniCPMV4_6Merger
    language_model: Qwen3_5ForCausalLM
    make_empty_intermediate_tensors: Any
