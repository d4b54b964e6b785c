# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.config.multimodal import MultiModalConfig
from vllm.model_executor.models.interfaces import _MakeEmptyIntermediateTensors
from collections.abc import Iterable
from typing import Literal, TypeAlias
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.model_executor.models.intern_vit import InternVisionModel
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.sequence import IntermediateTensors
from vllm.transformers_utils.processors.internvl import (
    InternVLChatImageProcessor,
    InternVLChatProcessor,
)
from vllm.utils.tensor_schema import TensorSchema
from vllm.model_executor.models.interfaces import (
    MultiModalEmbeddings,
    SupportsMultiModal,
    SupportsPP,
)
from vllm.model_executor.models.internvl import (
    BaseInternVLDummyInputsBuilder,
    BaseInternVLMultiModalProcessor,
    BaseInternVLProcessingInfo,
)
from vllm.model_executor.models.utils import WeightsMapper
class SkyworkR1VImagePixelInputs(TensorSchema):
    type: Literal['pixel_values'] = 'pixel_values'
    pixel_values_flat: torch.Tensor
    num_patches: torch.Tensor
class SkyworkR1VImageEmbeddingInputs(TensorSchema):
    type: Literal['image_embeds'] = 'image_embeds'
    data: torch.Tensor | list[torch.Tensor]
SkyworkR1VImageInputs: TypeAlias = SkyworkR1VImagePixelInputs | SkyworkR1VImageEmbeddingInputs
class SkyworkR1VProcessingInfo(BaseInternVLProcessingInfo):
    def get_image_processor(self, **kwargs: Any) -> InternVLChatImageProcessor: ...
    def get_hf_processor(self, **kwargs: object) -> InternVLChatProcessor: ...
@MULTIMODAL_REGISTRY.register_processor(BaseInternVLMultiModalProcessor, info=SkyworkR1VProcessingInfo, dummy_inputs=BaseInternVLDummyInputsBuilder)
class SkyworkR1VChatModel(nn.Module, SupportsMultiModal, SupportsPP, metaclass=ABCMeta):
    hf_to_vllm_mapper: WeightsMapper = ...
    @classmethod
    def get_placeholder_str(cls, modality: str, i: int) -> str | None: ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def _patch_quant_config(
        self,
        config: PreTrainedConfig,
        quant_config: QuantizationConfig | None,
    ) -> None: ...
    def _init_vision_model(
        self,
        config: PreTrainedConfig,
        quant_config: QuantizationConfig | None,
        *,
        prefix: str,
    ) -> InternVisionModel: ...
    def _init_mlp1(
        self,
        config: PreTrainedConfig,
        quant_config: QuantizationConfig | None,
        prefix: str = '',
    ) -> nn.Module: ...
    def pixel_shuffle(self, x: Any, scale_factor: Any = 0.5) -> Any: ...
    def extract_feature(self, pixel_values: torch.Tensor) -> torch.Tensor: ...
    def _parse_and_validate_image_input(self, **kwargs: object) -> SkyworkR1VImageInputs | None: ...
    def _process_image_input(
        self,
        image_input: SkyworkR1VImageInputs,
    ) -> torch.Tensor | list[torch.Tensor] | tuple[torch.Tensor, ...]: ...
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
    config: Any
    multimodal_config: MultiModalConfig
    patch_size: Any
    num_image_token: int
    downsample_ratio: Any
    ps_version: Any
    vision_model: Any
    mlp1: Module
    language_model: Module
    img_context_token_id: int | None
    visual_token_mask: Any | None
    make_empty_intermediate_tensors: _MakeEmptyIntermediateTensors
