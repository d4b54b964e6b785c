# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from abc import ABCMeta
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from typing import ClassVar
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.models.interfaces import (
    MultiModalEmbeddings,
    SupportsEncoderCudaGraph,
    SupportsMRoPE,
    SupportsMultiModal,
    SupportsPP,
)
from vllm.model_executor.models.module_mapping import MultiModelKeys
from vllm.model_executor.models.utils import WeightsMapper
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.multimodal.inputs import MultiModalFeatureSpec
from vllm.utils.tensor_schema import TensorSchema
from vllm.models.hy_v4.common.mm_preprocess import (
    HYV4VLDummyInputsBuilder,
    HYV4VLMultiModalProcessor,
    HYV4VLProcessingInfo,
)
from vllm.models.hy_v4.common.vl_cudagraph import HYV4VLEncoderCudaGraphMixin
class HYV4VLImagePixelInputs(TensorSchema):
    pixel_values: torch.Tensor
    image_grid_thw: torch.Tensor
class HYV4VLVideoPixelInputs(TensorSchema):
    pixel_values_videos: torch.Tensor
    video_grid_thw: torch.Tensor
@MULTIMODAL_REGISTRY.register_processor(HYV4VLMultiModalProcessor, info=HYV4VLProcessingInfo, dummy_inputs=HYV4VLDummyInputsBuilder)
class HYV4VLForConditionalGeneration(nn.Module, HYV4VLEncoderCudaGraphMixin, SupportsMultiModal, SupportsEncoderCudaGraph, SupportsMRoPE, SupportsPP, metaclass=ABCMeta):
    supports_mm_device_do_normalize: ClassVar[bool] = ...
    supports_encoder_tp_data: ClassVar[bool] = ...
    language_model_architecture: str = ...
    packed_modules_mapping: dict[str, list[str]] = ...
    hf_to_vllm_mapper: WeightsMapper = ...
    @classmethod
    def get_placeholder_str(cls, modality: str, i: int) -> str: ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def _parse_and_validate_image_input(
        self,
        **kwargs: object,
    ) -> HYV4VLImagePixelInputs | None: ...
    def _parse_and_validate_video_input(
        self,
        **kwargs: object,
    ) -> HYV4VLVideoPixelInputs | None: ...
    def embed_multimodal(self, **kwargs: object) -> MultiModalEmbeddings: ...
    def forward(
        self,
        input_ids: Any,
        positions: Any,
        intermediate_tensors: Any = None,
        inputs_embeds: Any = None,
        **kwargs: Any,
    ) -> Any: ...
    def compute_logits(self, hidden_states: Any) -> Any: ...
    def get_expert_mapping(self) -> Any: ...
    def get_mm_mapping(self) -> MultiModelKeys: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    def get_mrope_input_positions(
        self,
        input_tokens: list[int],
        mm_features: list[MultiModalFeatureSpec],
    ) -> tuple[torch.Tensor, int]: ...
    use_data_parallel: bool
    language_model: Module
    make_empty_intermediate_tensors: Tensor | Module  # type: ignore[assignment]
