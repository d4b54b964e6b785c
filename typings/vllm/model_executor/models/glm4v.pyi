# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch.nn.modules.activation import GELU  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.dropout import Dropout  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.sparse import Embedding  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from typing import Any
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from torch.nn import LayerNorm  # type: ignore[import-not-found, import-untyped]
from transformers import BatchFeature  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.inputs import MultiModalDataDict
from vllm.model_executor.layers.activation import SiluAndMul
from vllm.model_executor.layers.attention import MMEncoderAttention
from vllm.model_executor.layers.conv import Conv2dLayer
from vllm.model_executor.layers.linear import (
    ColumnParallelLinear,
    MergedColumnParallelLinear,
    QKVParallelLinear,
    ReplicatedLinear,
    RowParallelLinear,
)
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.model_executor.models.module_mapping import MultiModelKeys
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.multimodal.inputs import (
    MultiModalFeatureSpec,
    MultiModalFieldConfig,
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
from vllm.transformers_utils.processors.glm4v import GLM4VImageProcessorFast, GLM4VProcessor
from vllm.utils.tensor_schema import TensorSchema
from vllm.model_executor.models.chatglm import ChatGLMBaseModel, ChatGLMModel
from vllm.model_executor.models.interfaces import (
    MultiModalEmbeddings,
    SupportsLoRA,
    SupportsMRoPE,
    SupportsMultiModal,
    SupportsPP,
)
from vllm.model_executor.models.utils import WeightsMapper
class GLMVImagePixelInputs(TensorSchema):
    type: Literal['pixel_values'] = 'pixel_values'
    data: torch.Tensor
class EVA2CLIPPatchEmbedding(nn.Module):
    def __init__(self, config: Any) -> None: ...
    def forward(self, images: torch.Tensor) -> torch.Tensor: ...
    proj: Conv2dLayer
    cls_embedding: Parameter
    position_embedding: Embedding
class EVA2CLIPAttention(nn.Module):
    def __init__(
        self,
        config: Any,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    hidden_size: Any
    tp_size: int
    num_heads_per_rank: Any
    head_dim: Any
    scale: Any
    query_key_value: QKVParallelLinear
    dense: RowParallelLinear
    attn: MMEncoderAttention
    output_dropout: Dropout
class EVA2CLIPMLP(nn.Module):
    def __init__(
        self,
        config: Any,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    config: Any
    activation_fn: Module
    fc1: ColumnParallelLinear
    fc2: RowParallelLinear
class EVA2CLIPTransformerLayer(nn.Module):
    def __init__(
        self,
        config: Any,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, hidden_states: Any) -> Any: ...
    input_layernorm: LayerNorm
    attention: EVA2CLIPAttention
    mlp: EVA2CLIPMLP
    post_attention_layernorm: LayerNorm
class EVA2CLIPTransformer(nn.Module):
    def __init__(
        self,
        config: Any,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, hidden_states: Any) -> Any: ...
    layers: ModuleList
class EVA2CLIPGLU(nn.Module):
    def __init__(
        self,
        config: Any,
        in_features: Any,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, x: Any) -> Any: ...
    linear_proj: ReplicatedLinear
    norm1: LayerNorm
    act1: GELU
    act2: SiluAndMul
    merged_proj: MergedColumnParallelLinear
    dense_4h_to_h: RowParallelLinear
class EVA2CLIPModel(nn.Module):
    def __init__(
        self,
        config: Any,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, images: torch.Tensor) -> torch.Tensor: ...
    patch_embedding: EVA2CLIPPatchEmbedding
    transformer: EVA2CLIPTransformer
    linear_proj: EVA2CLIPGLU
    conv: Conv2dLayer
    boi: Parameter
    eoi: Parameter
    scaling_factor: Any
class GLM4VModel(ChatGLMModel):
    hf_to_vllm_mapper: WeightsMapper = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    vision: EVA2CLIPModel
class GLM4VProcessingInfo(BaseProcessingInfo):
    def get_hf_config(self) -> Any: ...
    def get_image_processor(self, **kwargs: Any) -> GLM4VImageProcessorFast: ...
    def get_hf_processor(self, **kwargs: object) -> GLM4VProcessor: ...
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def get_num_image_tokens(self) -> int: ...
class GLM4VDummyInputsBuilder(BaseDummyInputsBuilder[GLM4VProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
class GLM4VMultiModalProcessor(BaseMultiModalProcessor[GLM4VProcessingInfo]):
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
@MULTIMODAL_REGISTRY.register_processor(GLM4VMultiModalProcessor, info=GLM4VProcessingInfo, dummy_inputs=GLM4VDummyInputsBuilder)
class GLM4VForCausalLM(ChatGLMBaseModel, SupportsMultiModal, SupportsLoRA, SupportsPP, SupportsMRoPE, metaclass=ABCMeta):
    hf_to_vllm_mapper: WeightsMapper = ...
    packed_modules_mapping: dict[str, list[str]] = ...
    def get_mm_mapping(self) -> MultiModelKeys: ...
    @classmethod
    def get_placeholder_str(cls, modality: str, i: int) -> str | None: ...
    def __init__(
        self,
        *,
        vllm_config: VllmConfig,
        prefix: str = '',
        transformer_type: type[GLM4VModel] = ...,
    ) -> None: ...
    def _parse_and_validate_image_input(self, **kwargs: object) -> GLMVImagePixelInputs | None: ...
    def _process_image_input(self, image_input: GLMVImagePixelInputs) -> torch.Tensor: ...
    def iter_mm_grid_thw(
        self,
        mm_features: list[MultiModalFeatureSpec],
    ) -> Iterator[tuple[int, int, int, int]]: ...
    def get_mrope_input_positions(
        self,
        input_tokens: list[int],
        mm_features: list[MultiModalFeatureSpec],
    ) -> tuple[torch.Tensor, int]: ...
    def embed_input_ids(
        self,
        input_ids: torch.Tensor,
        multimodal_embeddings: MultiModalEmbeddings | None = None,
        is_multimodal: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def embed_multimodal(self, **kwargs: object) -> MultiModalEmbeddings: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
        **kwargs: object,
    ) -> torch.Tensor | IntermediateTensors: ...
    transformer: GLM4VModel
