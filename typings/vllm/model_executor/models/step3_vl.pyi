# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.linear import Linear  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.normalization import LayerNorm  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.sparse import Embedding  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from typing import ClassVar
from vllm.config.model import ModelConfig
from vllm.config.multimodal import MultiModalConfig
from vllm.model_executor.models.interfaces import _MakeEmptyIntermediateTensors
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, Literal, TypeAlias
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from transformers import BatchFeature  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.inputs import MultiModalDataDict
from vllm.model_executor.layers.attention import MMEncoderAttention
from vllm.model_executor.layers.conv import Conv2dLayer
from vllm.model_executor.layers.linear import (
    ColumnParallelLinear,
    QKVParallelLinear,
    RowParallelLinear,
)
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
from vllm.transformers_utils.configs.step3_vl import Step3VisionEncoderConfig
from vllm.transformers_utils.processors.step3_vl import Step3VLImageProcessor, Step3VLProcessor
from vllm.utils.tensor_schema import TensorSchema
from vllm.model_executor.models.interfaces import (
    MultiModalEmbeddings,
    SupportsEncoderCudaGraph,
    SupportsMultiModal,
    SupportsPP,
)
from vllm.model_executor.models.utils import WeightsMapper
from vllm.model_executor.models.vision import InterpolatedPosEmbedCache
class Step3VLImagePixelInputs(TensorSchema):
    type: Literal['pixel_values']
    pixel_values: torch.Tensor
    patch_pixel_values: torch.Tensor
    num_patches: torch.Tensor
class Step3VLImageEmbeddingInputs(TensorSchema):
    type: Literal['image_embeds'] = 'image_embeds'
    data: torch.Tensor
Step3VLImageInputs: TypeAlias = Step3VLImagePixelInputs | Step3VLImageEmbeddingInputs
class Step3VLProcessingInfo(BaseProcessingInfo):
    def get_image_processor(
        self,
        *,
        image_size: int = ...,
        patch_size: int = ...,
        num_image_feature_size: int = ...,
        num_patch_feature_size: int = ...,
        enable_patch: Any = ...,
    ) -> Step3VLImageProcessor: ...
    def get_hf_processor(self, **kwargs: object) -> Step3VLProcessor: ...
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def get_max_image_tokens(self) -> int: ...
    def get_mm_max_tokens_per_item(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
    ) -> Mapping[str, int]: ...
    def get_image_size_with_most_features(self) -> ImageSize: ...
class Step3VLDummyInputsBuilder(BaseDummyInputsBuilder[Step3VLProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
class Step3VLMultiModalProcessor(BaseMultiModalProcessor[Step3VLProcessingInfo]):
    def _get_prompt_updates(
        self,
        mm_items: MultiModalDataItems,
        hf_processor_mm_kwargs: Mapping[str, Any],
        out_mm_kwargs: MultiModalKwargsItems,
    ) -> Sequence[PromptUpdate]: ...
    def _get_mm_fields_config(
        self,
        hf_inputs: BatchFeature,
        hf_processor_mm_kwargs: Mapping[str, object],
    ) -> Mapping[str, MultiModalFieldConfig]: ...
def get_abs_pos(abs_pos: torch.Tensor, tgt_size: int) -> torch.Tensor: ...
class Step3VisionEmbeddings(nn.Module):
    def __init__(self, config: Step3VisionEncoderConfig) -> None: ...
    def _get_pos_embed(self, tgt_size: int) -> torch.Tensor: ...
    def process_weights_after_loading(self) -> None: ...
    def forward(self, pixel_values: torch.Tensor) -> torch.Tensor: ...
    config: Step3VisionEncoderConfig
    embed_dim: Any
    image_size: Any
    patch_size: Any
    class_embedding: Parameter
    patch_embedding: Conv2dLayer
    num_patches: Any
    pad_tp_size: int
    position_embedding: Embedding
    _abs_pos_cache: InterpolatedPosEmbedCache
class Step3VisionAttention(nn.Module):
    def __init__(
        self,
        config: Any,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, hidden_states: torch.Tensor) -> Any: ...
    config: Any
    embed_dim: Any
    total_num_heads: Any
    head_dim: Any
    scale: Any
    num_heads: Any
    q_size: Any
    qkv_proj: QKVParallelLinear
    out_proj: RowParallelLinear
    attn: MMEncoderAttention
class Step3VisionMLP(nn.Module):
    def __init__(
        self,
        config: Any,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    config: Any
    activation_fn: Module
    fc1: ColumnParallelLinear
    fc2: RowParallelLinear
class Step3VisionEncoderLayer(nn.Module):
    def __init__(
        self,
        config: Step3VisionEncoderConfig,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, hidden_states: torch.Tensor) -> torch.FloatTensor: ...
    embed_dim: Any
    self_attn: Step3VisionAttention
    layer_norm1: LayerNorm
    mlp: Step3VisionMLP
    layer_norm2: LayerNorm
class Step3VisionEncoder(nn.Module):
    def __init__(
        self,
        config: Step3VisionEncoderConfig,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, inputs_embeds: Any) -> Any: ...
    config: Step3VisionEncoderConfig
    layers: ModuleList
class Step3VisionTransformer(nn.Module):
    def __init__(
        self,
        config: Step3VisionEncoderConfig,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, pixel_values: torch.Tensor) -> Any: ...
    config: Step3VisionEncoderConfig
    use_data_parallel: bool
    image_size: Any
    embeddings: Step3VisionEmbeddings
    transformer: Step3VisionEncoder
@MULTIMODAL_REGISTRY.register_processor(Step3VLMultiModalProcessor, info=Step3VLProcessingInfo, dummy_inputs=Step3VLDummyInputsBuilder)
class Step3VLForConditionalGeneration(nn.Module, SupportsMultiModal, SupportsPP, SupportsEncoderCudaGraph, metaclass=ABCMeta):
    hf_to_vllm_mapper: WeightsMapper = ...
    supports_encoder_tp_data: ClassVar[bool] = ...
    @classmethod
    def get_placeholder_str(cls, modality: str, i: int) -> str | None: ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    @property
    def device(self) -> Any: ...
    @property
    def dtype(self) -> Any: ...
    @staticmethod
    def _compute_spatial_tokens(size: Any, patch_size: Any, stride: Any) -> Any: ...
    @property
    def img_output_tokens(self) -> int: ...
    @property
    def patch_output_tokens(self) -> int: ...
    def _batched_encoder_forward(self, pixel_values: torch.Tensor) -> torch.Tensor: ...
    def _parse_and_validate_image_input(self, **kwargs: object) -> Step3VLImageInputs | None: ...
    def _process_image_features(self, image_features: torch.Tensor) -> torch.Tensor: ...
    def _get_vision_model_output(self, input_tensor: torch.Tensor) -> torch.Tensor: ...
    def _process_image_input(self, image_input: Step3VLImageInputs) -> list[torch.Tensor]: ...
    def embed_multimodal(self, **kwargs: Any) -> MultiModalEmbeddings: ...
    def embed_input_ids(
        self,
        input_ids: torch.Tensor,
        multimodal_embeddings: MultiModalEmbeddings | None = None,
        *,
        is_multimodal: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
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
    def prepare_encoder_cudagraph_replay_buffers(
        self,
        mm_kwargs: dict[str, Any],
        max_batch_size: int,
        max_frames_per_batch: int,
        path: str = 'default',
    ) -> Any: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
        **kwargs: object,
    ) -> torch.Tensor | IntermediateTensors: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor | None: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> Any: ...
    config: Any
    model_config: ModelConfig
    multimodal_config: MultiModalConfig
    use_data_parallel: bool
    vision_model: Step3VisionTransformer | Any
    vit_downsampler: Conv2dLayer
    vit_downsampler2: Conv2dLayer
    vit_large_projector: Linear | Any
    language_model: Module
    make_empty_intermediate_tensors: _MakeEmptyIntermediateTensors
