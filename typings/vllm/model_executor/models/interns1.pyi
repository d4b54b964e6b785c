# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.linear import Linear  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.normalization import LayerNorm  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.config.multimodal import MultiModalConfig
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, TypeAlias, TypedDict
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from transformers import BatchFeature, InternVLProcessor, PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.inputs import MultiModalDataDict
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.model_executor.models.interns1_vit import InternS1VisionModel
from vllm.model_executor.models.module_mapping import MultiModelKeys
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.multimodal.inputs import MultiModalFieldConfig, MultiModalKwargsItems
from vllm.multimodal.parse import ImageSize, MultiModalDataItems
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
from vllm.model_executor.models.utils import WeightsMapper
class InternS1MultiModalProjector(nn.Module):
    def __init__(self, config: Any) -> None: ...
    def forward(self, image_features: Any) -> Any: ...
    layer_norm: LayerNorm
    linear_1: Linear
    act: Any
    linear_2: Linear
class InternS1ImagePixelInputs(TensorSchema):
    type: Literal['pixel_values'] = 'pixel_values'
    pixel_values: torch.Tensor
    num_patches: torch.Tensor
class InternS1ImageEmbeddingInputs(TensorSchema):
    type: Literal['image_embeds'] = 'image_embeds'
    data: torch.Tensor | list[torch.Tensor]
InternS1ImageInputs: TypeAlias = InternS1ImagePixelInputs | InternS1ImageEmbeddingInputs
class InternS1VideoPixelInputs(TensorSchema):
    type: Literal['pixel_values_videos'] = 'pixel_values_videos'
    pixel_values: torch.Tensor
    num_patches: torch.Tensor
class InternS1VideoEmbeddingInputs(TensorSchema):
    type: Literal['video_embeds'] = 'video_embeds'
    data: torch.Tensor | list[torch.Tensor]
InternS1VideoInputs: TypeAlias = InternS1VideoPixelInputs | InternS1VideoEmbeddingInputs
class InternS1MultiModalInputs(TypedDict, total=False):
    images: InternS1ImageInputs | None
    videos: InternS1VideoInputs | None
def resolve_interns1_min_max_num(
    min_dynamic_patch: int,
    max_dynamic_patch: int,
    dynamic_image_size: bool,
    use_thumbnail: bool,
) -> tuple[int, int]: ...
def get_interns1_target_ratios(min_num: int, max_num: int) -> list[tuple[int, int]]: ...
class InternS1ProcessingInfo(BaseProcessingInfo):
    def get_hf_processor(self, **kwargs: object) -> InternVLProcessor: ...
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def get_num_image_tokens(
        self,
        *,
        image_width: int,
        image_height: int,
        processor: InternVLProcessor,
        mm_kwargs: Mapping[str, object],
    ) -> int: ...
    def resolve_target_ratios(self, use_thumbnail: bool | None = None) -> list[tuple[int, int]]: ...
    def get_image_size_with_most_features(self) -> ImageSize: ...
    def get_max_image_tokens(self) -> int: ...
    def get_num_frames_with_most_features(self, seq_len: int, num_videos: int) -> int: ...
class InternS1DummyInputsBuilder(BaseDummyInputsBuilder[InternS1ProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
class InternS1MultiModalProcessor(BaseMultiModalProcessor[InternS1ProcessingInfo]):
    def _get_hf_mm_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def _apply_hf_processor_main(
        self,
        mm_items: MultiModalDataItems,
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
@MULTIMODAL_REGISTRY.register_processor(InternS1MultiModalProcessor, info=InternS1ProcessingInfo, dummy_inputs=InternS1DummyInputsBuilder)
class InternS1ForConditionalGeneration(nn.Module, SupportsMultiModal, SupportsPP, SupportsLoRA, metaclass=ABCMeta):
    hf_to_vllm_mapper: WeightsMapper = ...
    @classmethod
    def get_placeholder_str(cls, modality: str, i: int) -> str | None: ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def _init_vision_model(
        self,
        config: PreTrainedConfig,
        quant_config: QuantizationConfig | None,
        *,
        prefix: str,
    ) -> InternS1VisionModel: ...
    def _init_mlp1(self, config: PreTrainedConfig) -> nn.Module: ...
    def pixel_shuffle(self, x: Any, scale_factor: Any = 0.5) -> Any: ...
    def extract_feature(self, pixel_values: torch.Tensor) -> torch.Tensor: ...
    def _parse_and_validate_image_input(self, **kwargs: object) -> InternS1ImageInputs | None: ...
    def _parse_and_validate_video_input(self, **kwargs: object) -> InternS1VideoInputs | None: ...
    def _process_vision_input(
        self,
        image_input: InternS1ImageInputs | InternS1VideoInputs,
    ) -> tuple[torch.Tensor, ...]: ...
    def _parse_and_validate_multimodal_inputs(
        self,
        **kwargs: object,
    ) -> InternS1MultiModalInputs: ...
    def _set_visual_token_mask(self, input_ids: torch.Tensor) -> None: ...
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
    ) -> IntermediateTensors: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor | None: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    def get_mm_mapping(self) -> MultiModelKeys: ...
    config: Any
    multimodal_config: MultiModalConfig | None
    patch_size: Any
    num_image_token: int
    downsample_ratio: Any
    vision_tower: Any
    multi_modal_projector: Module
    language_model: Module
    img_context_token_id: int | None
    visual_token_mask: Any | None
    make_empty_intermediate_tensors: Tensor | Module
