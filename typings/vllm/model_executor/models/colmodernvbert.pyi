# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.linear import Linear  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.normalization import LayerNorm  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.model_executor.layers.pooler.tokwise.poolers import TokenPooler
from collections.abc import Iterable, Mapping, Sequence
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers import BatchFeature, ModernVBertConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.inputs import MultiModalDataDict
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
from vllm.model_executor.models.interfaces import (
    MultiModalEmbeddings,
    SupportsLateInteraction,
    SupportsMultiModal,
)
from vllm.model_executor.models.interfaces_base import default_pooling_type
from vllm.model_executor.models.modernbert import ModernBertEmbeddings
from vllm.model_executor.models.siglip import SiglipVisionModel
from vllm.model_executor.models.utils import WeightsMapper
class ColModernVBertConnector(nn.Module):
    def __init__(self, config: ModernVBertConfig) -> None: ...
    def pixel_shuffle(self, features: torch.Tensor) -> torch.Tensor: ...
    def forward(self, features: torch.Tensor) -> torch.Tensor: ...
    pixel_shuffle_factor: Any
    proj: Linear
class ColModernVBertProcessingInfo(BaseProcessingInfo):
    def get_hf_config(self) -> ModernVBertConfig: ...
    def get_image_seq_len(self) -> int: ...
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def get_image_size_with_most_features(self) -> ImageSize: ...
    def get_num_image_tokens(self, *, image_width: int, image_height: int) -> int: ...
class ColModernVBertDummyInputsBuilder(BaseDummyInputsBuilder[ColModernVBertProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
class ColModernVBertMultiModalProcessor(BaseMultiModalProcessor[ColModernVBertProcessingInfo]):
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
@MULTIMODAL_REGISTRY.register_processor(ColModernVBertMultiModalProcessor, info=ColModernVBertProcessingInfo, dummy_inputs=ColModernVBertDummyInputsBuilder)
@default_pooling_type(seq_pooling_type='CLS', tok_pooling_type='ALL')
class ColModernVBertForRetrieval(nn.Module, SupportsMultiModal, SupportsLateInteraction, metaclass=ABCMeta):
    is_pooling_model: bool = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def _get_image_features(self, pixel_values: torch.Tensor) -> torch.Tensor: ...
    def embed_multimodal(self, **kwargs: object) -> MultiModalEmbeddings: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    hf_to_vllm_mapper: WeightsMapper = ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: Any
    vision_model: SiglipVisionModel
    connector: ColModernVBertConnector
    text_embeddings: ModernBertEmbeddings
    text_layers: ModuleList
    text_final_norm: LayerNorm
    custom_text_proj: Linear
    pooler: TokenPooler
