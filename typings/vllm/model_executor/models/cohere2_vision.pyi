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
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers import BatchFeature, PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.models.cohere2_vision import Cohere2VisionConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.models.cohere2_vision.processing_cohere2_vision import Cohere2VisionProcessor  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.inputs import MultiModalDataDict
from vllm.model_executor.layers.activation import MulAndSilu
from vllm.model_executor.layers.linear import MergedColumnParallelLinear, RowParallelLinear
from vllm.model_executor.layers.quantization import QuantizationConfig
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
    SupportsMultiModal,
    SupportsPP,
    SupportsQuant,
)
from vllm.model_executor.models.siglip import SiglipVisionModel
from vllm.model_executor.models.utils import WeightsMapper
class Cohere2VisionImagePixelInputs(TensorSchema):
    type: Literal['pixel_values']
    pixel_values: torch.Tensor
    num_patches: torch.Tensor
class Cohere2VisionMultiModalProjector(nn.Module):
    def __init__(self, config: Cohere2VisionConfig, prefix: str = '') -> None: ...
    def forward(self, image_features: Any) -> Any: ...
    def pixel_shuffle(self, image_features: torch.Tensor) -> torch.Tensor: ...
    downsample_factor: Any
    intermediate_size: Any
    linear_1: MergedColumnParallelLinear
    act: MulAndSilu
    linear_2: RowParallelLinear
class Cohere2VisionProcessingInfo(BaseProcessingInfo):
    def get_hf_config(self) -> Cohere2VisionConfig: ...
    def get_hf_processor(self, **kwargs: object) -> Cohere2VisionProcessor: ...
    def get_image_processor(self, **kwargs: object) -> Any: ...
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def get_image_size_with_most_features(self) -> ImageSize: ...
    def get_num_patches(
        self,
        *,
        image_width: int,
        image_height: int,
        processor: Cohere2VisionProcessor,
        mm_kwargs: Mapping[str, object],
    ) -> int: ...
class Cohere2VisionDummyInputsBuilder(BaseDummyInputsBuilder[Cohere2VisionProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
class Cohere2VisionMultiModalProcessor(BaseMultiModalProcessor[Cohere2VisionProcessingInfo]):
    def _get_hf_mm_text(self, mm_counts: Mapping[str, int]) -> str: ...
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
@MULTIMODAL_REGISTRY.register_processor(Cohere2VisionMultiModalProcessor, info=Cohere2VisionProcessingInfo, dummy_inputs=Cohere2VisionDummyInputsBuilder)
class Cohere2VisionForConditionalGeneration(nn.Module, SupportsMultiModal, SupportsPP, SupportsQuant, metaclass=ABCMeta):
    hf_to_vllm_mapper: WeightsMapper = ...
    packed_modules_mapping: dict[str, list[str]] = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    @property
    def dtype(self) -> Any: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    def _process_image_input(
        self,
        image_input: Cohere2VisionImagePixelInputs,
        **kwargs: object,
    ) -> list[torch.Tensor]: ...
    def _parse_and_validate_image_input(
        self,
        **kwargs: object,
    ) -> Cohere2VisionImagePixelInputs | None: ...
    def _patch_quant_config(
        self,
        config: PreTrainedConfig,
        quant_config: QuantizationConfig | None,
    ) -> None: ...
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
    config: Any
    multimodal_config: MultiModalConfig | None
    vision_tower: SiglipVisionModel
    multi_modal_projector: Cohere2VisionMultiModalProjector
    language_model: Module
    make_empty_intermediate_tensors: Tensor | Module
