# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.dropout import Dropout  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.linear import Linear  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.normalization import LayerNorm as _torch_nn_modules_normalization_LayerNorm  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from typing import Any, ClassVar
from vllm.config.multimodal import MultiModalConfig
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, TypeAlias
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from transformers import BatchFeature, Blip2QFormerConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import CacheConfig, VllmConfig
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.inputs import MultiModalDataDict
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.multimodal.inputs import (
    MultiModalFieldConfig,
    MultiModalKwargsItem,
    MultiModalKwargsItems,
)
from vllm.multimodal.parse import MultiModalDataItems
from vllm.multimodal.processing import (
    BaseDummyInputsBuilder,
    BaseMultiModalProcessor,
    BaseProcessingInfo,
    PromptUpdate,
)
from vllm.sequence import IntermediateTensors
from vllm.utils.tensor_schema import TensorSchema
from vllm.model_executor.models.blip import BlipVisionModel
from vllm.model_executor.models.interfaces import (
    MultiModalEmbeddings,
    SupportsLoRA,
    SupportsMultiModal,
    SupportsPP,
    SupportsQuant,
)
from vllm.model_executor.models.module_mapping import MultiModelKeys
class Blip2ImagePixelInputs(TensorSchema):
    type: Literal['pixel_values']
    data: torch.Tensor
class Blip2ImageEmbeddingInputs(TensorSchema):
    type: Literal['image_embeds']
    data: torch.Tensor
Blip2ImageInputs: TypeAlias = Blip2ImagePixelInputs | Blip2ImageEmbeddingInputs
class Blip2QFormerMultiHeadAttention(nn.Module):
    def __init__(
        self,
        config: Blip2QFormerConfig,
        *,
        quant_config: QuantizationConfig | None,
        cache_config: CacheConfig | None,
        is_cross_attention: bool = False,
        prefix: str = '',
    ) -> None: ...
    def transpose_for_scores(self, x: Any) -> Any: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        encoder_hidden_states: torch.FloatTensor | None = None,
    ) -> Any: ...
    config: Blip2QFormerConfig
    num_attention_heads: Any
    attention_head_size: Any
    all_head_size: Any
    scaling: Any
    query: Linear
    key: Linear
    value: Linear
    position_embedding_type: Any | str
    dropout: Dropout
class Blip2QFormerSelfOutput(nn.Module):
    def __init__(self, config: Blip2QFormerConfig, prefix: str = '') -> None: ...
    def forward(self, hidden_states: torch.Tensor, input_tensor: torch.Tensor) -> torch.Tensor: ...
    dense: Linear
    LayerNorm: _torch_nn_modules_normalization_LayerNorm
    dropout: Dropout
class Blip2QFormerAttention(nn.Module):
    def __init__(
        self,
        config: Blip2QFormerConfig,
        *,
        quant_config: QuantizationConfig | None,
        cache_config: CacheConfig | None,
        is_cross_attention: bool = False,
        prefix: str = '',
    ) -> None: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        encoder_hidden_states: torch.FloatTensor | None = None,
    ) -> tuple[torch.Tensor]: ...
    attention: Blip2QFormerMultiHeadAttention
    output: Blip2QFormerSelfOutput
class Blip2QFormerIntermediate(nn.Module):
    def __init__(self, config: Blip2QFormerConfig, prefix: str = '') -> None: ...
    def forward(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    dense: Linear
    intermediate_act_fn: Module
class Blip2QFormerOutput(nn.Module):
    def __init__(self, config: Blip2QFormerConfig, prefix: str = '') -> None: ...
    def forward(self, hidden_states: torch.Tensor, input_tensor: torch.Tensor) -> torch.Tensor: ...
    dense: Linear
    LayerNorm: _torch_nn_modules_normalization_LayerNorm
    dropout: Dropout
class Blip2QFormerLayer(nn.Module):
    def __init__(
        self,
        config: Blip2QFormerConfig,
        *,
        quant_config: QuantizationConfig | None,
        cache_config: CacheConfig | None,
        layer_idx: int,
        prefix: str = '',
    ) -> None: ...
    def forward(
        self,
        hidden_states: torch.FloatTensor,
        encoder_hidden_states: torch.FloatTensor,
        query_length: int,
    ) -> Any: ...
    def feed_forward_chunk(self, attention_output: torch.Tensor) -> torch.Tensor: ...
    def feed_forward_chunk_query(self, attention_output: torch.Tensor) -> torch.Tensor: ...
    chunk_size_feed_forward: Any
    seq_len_dim: int
    attention: Blip2QFormerAttention
    layer_idx: int
    crossattention: Blip2QFormerAttention
    has_cross_attention: bool
    intermediate_query: Blip2QFormerIntermediate
    output_query: Blip2QFormerOutput
class Blip2QFormerEncoder(nn.Module):
    def __init__(
        self,
        config: Blip2QFormerConfig,
        *,
        quant_config: QuantizationConfig | None,
        cache_config: CacheConfig | None,
        prefix: str = '',
    ) -> None: ...
    def forward(
        self,
        hidden_states: torch.FloatTensor,
        encoder_hidden_states: torch.FloatTensor,
        query_length: int,
    ) -> torch.Tensor: ...
    config: Blip2QFormerConfig
    layer: ModuleList
class Blip2QFormerModel(nn.Module):
    def __init__(
        self,
        config: Blip2QFormerConfig,
        *,
        quant_config: QuantizationConfig | None,
        cache_config: CacheConfig | None,
        prefix: str = '',
    ) -> None: ...
    def forward(
        self,
        query_embeds: torch.FloatTensor,
        encoder_hidden_states: torch.FloatTensor,
    ) -> torch.Tensor: ...
    config: Blip2QFormerConfig
    layernorm: _torch_nn_modules_normalization_LayerNorm
    dropout: Dropout
    encoder: Blip2QFormerEncoder
class Blip2ProcessingInfo(BaseProcessingInfo):
    def get_hf_config(self) -> Any: ...
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def get_num_image_tokens(self) -> int: ...
class Blip2DummyInputsBuilder(BaseDummyInputsBuilder[Blip2ProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
class Blip2MultiModalProcessor(BaseMultiModalProcessor[Blip2ProcessingInfo]):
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
@MULTIMODAL_REGISTRY.register_processor(Blip2MultiModalProcessor, info=Blip2ProcessingInfo, dummy_inputs=Blip2DummyInputsBuilder)
class Blip2ForConditionalGeneration(nn.Module, SupportsLoRA, SupportsMultiModal, SupportsPP, SupportsQuant, metaclass=ABCMeta):
    supports_tower_connector_lora: ClassVar[bool] = ...
    @classmethod
    def get_placeholder_str(cls, modality: str, i: int) -> str | None: ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def _parse_and_validate_image_input(self, **kwargs: object) -> Blip2ImageInputs | None: ...
    def _image_pixels_to_features(
        self,
        vision_model: BlipVisionModel,
        pixel_values: torch.Tensor,
    ) -> torch.Tensor: ...
    def _process_image_pixels(self, inputs: Blip2ImagePixelInputs) -> torch.Tensor: ...
    def _process_image_input(self, image_input: Blip2ImageInputs) -> torch.Tensor: ...
    def embed_multimodal(self, **kwargs: object) -> MultiModalEmbeddings: ...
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
    def get_mm_lora_token_counts(
        self,
        *,
        modality: str,
        mm_kwargs: MultiModalKwargsItem | None,
        num_mm_embeds: int,
    ) -> tuple[int, int | None]: ...
    config: Any
    multimodal_config: MultiModalConfig | None
    _vision_tokens_per_image: int
    vision_model: BlipVisionModel
    query_tokens: Parameter
    qformer: Blip2QFormerModel
    language_projection: Linear
    language_model: Module
    make_empty_intermediate_tensors: Tensor | Module
