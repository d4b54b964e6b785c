# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from transformers import BatchFeature  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.inputs import MultiModalDataDict
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.multimodal.inputs import MultiModalFieldConfig, MultiModalKwargsItems
from vllm.multimodal.parse import ImageSize, MultiModalDataItems
from vllm.multimodal.processing import BaseDummyInputsBuilder, PromptUpdate
from vllm.multimodal.processing.processor import BaseMultiModalProcessor, BaseProcessingInfo
from vllm.sequence import IntermediateTensors
from vllm.utils.tensor_schema import TensorSchema
from vllm.model_executor.models.interfaces import (
    MultiModalEmbeddings,
    SupportsMultiModal,
    SupportsPP,
)
from vllm.model_executor.models.lfm2_siglip2 import Siglip2Model
from vllm.model_executor.models.llava import LlavaMultiModalProjector
from vllm.model_executor.models.utils import WeightsMapper
logger: _VllmLogger
IMAGE_TOKEN_INDEX: int
DEFAULT_IMAGE_TOKEN: str
_IMAGE_TOKEN_ID: int
class Phi4SiglipProcessingInfo(BaseProcessingInfo):
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def _get_vision_config(self) -> dict[Any, Any]: ...
    def _get_patch_size(self) -> int: ...
    def _get_max_num_patches(self) -> int: ...
    def _get_min_num_patches(self) -> int: ...
    def get_num_image_tokens(self, *, image_width: int, image_height: int) -> int: ...
    def get_image_size_with_most_features(self) -> ImageSize: ...
    def get_mm_max_tokens_per_item(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
    ) -> Mapping[str, int]: ...
class Phi4SiglipDummyInputsBuilder(BaseDummyInputsBuilder[Phi4SiglipProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
class Phi4SiglipMultiModalProcessor(BaseMultiModalProcessor[Phi4SiglipProcessingInfo]):
    def _get_hf_mm_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def _get_mm_fields_config(
        self,
        hf_inputs: BatchFeature,
        hf_processor_mm_kwargs: Mapping[str, object],
    ) -> Mapping[str, MultiModalFieldConfig]: ...
    def _get_prompt_updates(
        self,
        mm_items: MultiModalDataItems,
        hf_processor_mm_kwargs: Mapping[str, Any],
        out_mm_kwargs: MultiModalKwargsItems,
    ) -> Sequence[PromptUpdate]: ...
class Phi4SiglipImagePixelInputs(TensorSchema):
    type: Literal['pixel_values'] = 'pixel_values'
    pixel_values: torch.Tensor
    pixel_attention_mask: torch.Tensor
    spatial_shapes: torch.Tensor
@MULTIMODAL_REGISTRY.register_processor(Phi4SiglipMultiModalProcessor, info=Phi4SiglipProcessingInfo, dummy_inputs=Phi4SiglipDummyInputsBuilder)
class Phi4ForCausalLMV(nn.Module, SupportsMultiModal, SupportsPP, metaclass=ABCMeta):
    hf_to_vllm_mapper: WeightsMapper = ...
    @classmethod
    def get_placeholder_str(cls, modality: str, i: int) -> str | None: ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def _packed_from_padded(
        self,
        pixel_values: torch.Tensor,
        pixel_attention_mask: torch.Tensor,
        spatial_shapes: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor]: ...
    def _parse_and_validate_image_input(
        self,
        **kwargs: object,
    ) -> Phi4SiglipImagePixelInputs | None: ...
    def _process_image_input(
        self,
        image_input: Phi4SiglipImagePixelInputs,
    ) -> MultiModalEmbeddings: ...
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
    vision_tower: Siglip2Model
    multi_modal_projector: LlavaMultiModalProjector
    language_model: Module
    make_empty_intermediate_tensors: Tensor | Module
