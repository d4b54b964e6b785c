# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn import Module as _torch_nn_Module  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.linear import Linear  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from vllm.config.model import ModelConfig
from vllm.config.multimodal import MultiModalConfig
from vllm.transformers_utils.configs.deepseek_vl2 import DeepseekVLV2TextConfig
import functools
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, Literal, TypeAlias
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from transformers import BatchFeature  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.inputs import MultiModalDataDict, MultiModalHashes
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.multimodal.inputs import MultiModalFieldConfig, MultiModalKwargsItems
from vllm.multimodal.parse import ImageSize, MultiModalDataItems
from vllm.multimodal.processing import BaseDummyInputsBuilder
from vllm.multimodal.processing.processor import (
    BaseMultiModalProcessor,
    BaseProcessingInfo,
    MultiModalProcessingResult,
    ProcessorInputs,
    PromptUpdate,
    TimingContext,
)
from vllm.sequence import IntermediateTensors
from vllm.transformers_utils.configs.deepseek_vl2 import (
    DeepseekVLV2Config,
    MlpProjectorConfig,
    VisionEncoderConfig,
)
from vllm.utils.tensor_schema import TensorSchema
from vllm.model_executor.models.interfaces import (
    MultiModalEmbeddings,
    SupportsEncoderCudaGraph,
    SupportsMultiModal,
    SupportsPP,
)
from vllm.model_executor.models.utils import WeightsMapper
_IMAGE_TOKEN: str
class DeepseekVL2ImagePixelInputs(TensorSchema):
    type: Literal['pixel_values']
    data: torch.Tensor
    images_spatial_crop: torch.Tensor
class DeepseekVL2VImageEmbeddingInputs(TensorSchema):
    type: Literal['image_embeds']
    data: torch.Tensor | list[torch.Tensor]
DeepseekVL2ImageInputs: TypeAlias = DeepseekVL2ImagePixelInputs | DeepseekVL2VImageEmbeddingInputs
class MlpProjector(nn.Module):
    def __init__(self, cfg: MlpProjectorConfig) -> None: ...
    def forward(self, x: Any) -> Any: ...
    cfg: MlpProjectorConfig
    projector_type: str
    layers: list[Linear]
class DeepseekVL2ProcessingInfo(BaseProcessingInfo):
    def get_hf_config(self) -> Any: ...
    def get_hf_processor(self, **kwargs: object) -> Any: ...
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def get_num_image_tokens(
        self,
        *,
        image_width: int,
        image_height: int,
        cropping: bool = True,
        hf_processor: Any = None,
    ) -> int: ...
    def get_image_size_with_most_features(self) -> ImageSize: ...
class DeepseekVL2DummyInputsBuilder(BaseDummyInputsBuilder[DeepseekVL2ProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
class DeepseekVL2MultiModalProcessor(BaseMultiModalProcessor[DeepseekVL2ProcessingInfo]):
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
    def _get_mm_hashes(self, inputs: ProcessorInputs) -> MultiModalHashes: ...
    def _cached_apply_hf_processor(
        self,
        inputs: ProcessorInputs,
        timing_ctx: TimingContext,
    ) -> MultiModalProcessingResult: ...
@MULTIMODAL_REGISTRY.register_processor(DeepseekVL2MultiModalProcessor, info=DeepseekVL2ProcessingInfo, dummy_inputs=DeepseekVL2DummyInputsBuilder)
class DeepseekVLV2ForCausalLM(nn.Module, SupportsMultiModal, SupportsPP, SupportsEncoderCudaGraph, metaclass=ABCMeta):
    hf_to_vllm_mapper: WeightsMapper = ...
    @classmethod
    def get_placeholder_str(cls, modality: str, i: int) -> str | None: ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def _get_parent_and_attr(self, root: torch.nn.Module, dotted_name: str) -> tuple[Any, Any]: ...
    def patch_vit_for_tp(
        self,
        vit: torch.nn.Module,
        quant_config: QuantizationConfig | None,
    ) -> _torch_nn_Module: ...
    def _init_vision_module(
        self,
        vision_config: VisionEncoderConfig,
        quant_config: QuantizationConfig | None,
        prefix: str = '',
    ) -> nn.Module: ...
    def _parse_and_validate_image_input(
        self,
        **kwargs: object,
    ) -> DeepseekVL2ImageInputs | None: ...
    def _pixel_values_to_embedding(
        self,
        pixel_values: torch.Tensor,
        images_spatial_crop: torch.Tensor,
    ) -> list[torch.Tensor]: ...
    def _process_image_input(
        self,
        image_input: DeepseekVL2ImageInputs,
    ) -> torch.Tensor | list[torch.Tensor]: ...
    @functools.cached_property
    def _proj_hw(self) -> tuple[int, int]: ...
    def get_encoder_cudagraph_config(self) -> Any: ...
    def get_encoder_cudagraph_budget_range(self, vllm_config: VllmConfig) -> tuple[int, int]: ...
    def get_encoder_cudagraph_item_specs(self, mm_kwargs: dict[str, Any]) -> list[Any]: ...
    def select_encoder_cudagraph_items(
        self,
        mm_kwargs: dict[str, Any],
        indices: list[int],
    ) -> dict[str, Any]: ...
    def prepare_encoder_cudagraph_capture_inputs(
        self,
        token_budget: int,
        max_batch_size: int,
        max_frames_per_batch: int,
        device: torch.device,
        dtype: torch.dtype,
        path: str = 'default',
        axis_keys: tuple[Hashable, ...] | None = None,
    ) -> Any: ...
    def prepare_encoder_cudagraph_replay_buffers(
        self,
        mm_kwargs: dict[str, Any],
        max_batch_size: int,
        max_frames_per_batch: int,
        path: str = 'default',
    ) -> Any: ...
    def encoder_cudagraph_forward(
        self,
        values: dict[str, torch.Tensor],
        path: str = 'default',
    ) -> torch.Tensor: ...
    def encoder_eager_forward(
        self,
        mm_kwargs: dict[str, Any],
        path: str = 'default',
    ) -> torch.Tensor: ...
    def postprocess_encoder_output(
        self,
        outputs: dict[str, torch.Tensor],
        indices: list[int],
        per_item_out_tokens: list[int],
        dest: dict[int, torch.Tensor] | list[torch.Tensor | None],
        clone: bool = False,
        batch_mm_kwargs: dict[str, Any] | None = None,
    ) -> None: ...
    def embed_multimodal(self, **kwargs: object) -> MultiModalEmbeddings: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
        **kwargs: object,
    ) -> Any: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor | None: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: DeepseekVLV2Config
    model_config: ModelConfig
    multimodal_config: MultiModalConfig | None
    vision_config: VisionEncoderConfig
    projector_config: MlpProjectorConfig
    text_config: DeepseekVLV2TextConfig
    image_token_id: int
    vision: Module
    projector: MlpProjector
    tile_tag: str
    global_view_pos: str
    image_newline: Parameter
    view_seperator: Parameter
    language_model: Module
    make_empty_intermediate_tensors: Tensor | Module
