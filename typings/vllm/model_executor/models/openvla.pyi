# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.config.multimodal import MultiModalConfig
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from transformers import BatchFeature  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.inputs import MultiModalDataDict
from vllm.model_executor.layers.linear import (
    ColumnParallelLinear,
    ReplicatedLinear,
    RowParallelLinear,
)
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.model_executor.models.interfaces import (
    MultiModalEmbeddings,
    SupportsMultiModal,
    SupportsPP,
)
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.multimodal.inputs import (
    MultiModalFieldConfig,
    MultiModalKwargsItem,
    MultiModalKwargsItems,
)
from vllm.multimodal.parse import ImageSize, MultiModalDataItems
from vllm.multimodal.processing import (
    BaseDummyInputsBuilder,
    BaseMultiModalProcessor,
    BaseProcessingInfo,
    InputProcessingContext,
    PromptUpdate,
)
from vllm.sequence import IntermediateTensors
from vllm.transformers_utils.configs import OpenVLAConfig
from vllm.transformers_utils.processors.openvla import OpenVLAProcessor
from vllm.utils.tensor_schema import TensorSchema
from vllm.model_executor.models.module_mapping import MultiModelKeys
_OPENVLA_IMAGE_SIZE: int
_OPENVLA_PATCH_SIZE: int
_OPENVLA_TIMM_MODEL_IDS: tuple[str, str]
_OPENVLA_TIMM_OVERRIDE_ACT_LAYERS: tuple[None, None]
_OPENVLA_IMAGE_SIZES: tuple[int, int]
def _get_num_image_tokens(image_size: int) -> int: ...
class OpenVLAImagePixelInputs(TensorSchema):
    type: Literal['pixel_values'] = 'pixel_values'
    data: torch.Tensor
class PrismaticVisionBackbone(nn.Module):
    def __init__(
        self,
        *,
        image_sizes: Sequence[int],
        timm_model_ids: Sequence[str],
        timm_override_act_layers: Sequence[str | None],
        use_fused_vision_backbone: bool,
    ) -> None: ...
    def forward(self, pixel_values: torch.Tensor) -> torch.Tensor: ...
    image_size: int
    use_fused_vision_backbone: Literal[True]
    embed_dim: int
    dinov2_featurizer: Any
    siglip_featurizer: Any
class PrismaticProjector(nn.Module):
    def __init__(
        self,
        *,
        vision_dim: int,
        text_dim: int,
        use_fused_vision_backbone: bool,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, image_features: torch.Tensor) -> torch.Tensor: ...
    use_fused_vision_backbone: bool
    fc1: ColumnParallelLinear
    act_fn1: Module
    fc2: RowParallelLinear
    act_fn2: Module
    fc3: ReplicatedLinear
class OpenVLAProcessingInfo(BaseProcessingInfo):
    def __init__(self, ctx: InputProcessingContext) -> None: ...
    def get_hf_config(self) -> OpenVLAConfig: ...
    def get_hf_processor(self, **kwargs: object) -> OpenVLAProcessor: ...
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def get_num_image_tokens(self, *, image_width: int, image_height: int) -> int: ...
    def get_image_size_with_most_features(self) -> ImageSize: ...
    def get_mm_max_tokens_per_item(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
    ) -> Mapping[str, int] | None: ...
    hf_processor: OpenVLAProcessor
class OpenVLADummyInputsBuilder(BaseDummyInputsBuilder[OpenVLAProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
class OpenVLAMultiModalProcessor(BaseMultiModalProcessor[OpenVLAProcessingInfo]):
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
@MULTIMODAL_REGISTRY.register_processor(OpenVLAMultiModalProcessor, info=OpenVLAProcessingInfo, dummy_inputs=OpenVLADummyInputsBuilder)
class OpenVLAForActionPrediction(nn.Module, SupportsMultiModal, SupportsPP, metaclass=ABCMeta):
    @classmethod
    def get_placeholder_str(cls, modality: str, i: int) -> str | None: ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def get_language_model(self) -> nn.Module: ...
    def _parse_and_validate_image_input(
        self,
        **kwargs: object,
    ) -> OpenVLAImagePixelInputs | None: ...
    def _process_image_input(self, image_input: OpenVLAImagePixelInputs) -> torch.Tensor: ...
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
    def get_mm_mapping(self) -> MultiModelKeys: ...
    def get_mm_lora_token_counts(
        self,
        *,
        modality: str,
        mm_kwargs: MultiModalKwargsItem | None,
        num_mm_embeds: int,
    ) -> tuple[int, int | None]: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: Any
    multimodal_config: MultiModalConfig | None
    image_token_id: Any
    n_action_bins: Any
    num_patches: int
    vision_backbone: PrismaticVisionBackbone
    projector: PrismaticProjector
    language_model: Module
    make_empty_intermediate_tensors: Tensor | Module
