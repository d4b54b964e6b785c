# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.activation import SiLU  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.normalization import LayerNorm  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.sparse import Embedding  # type: ignore[import-not-found, import-untyped]
from typing import ClassVar
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from transformers.image_processing_utils import BatchFeature  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import ModelConfig, VllmConfig
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.inputs import MultiModalDataDict
from vllm.model_executor.layers.attention import MMEncoderAttention
from vllm.model_executor.layers.linear import (
    ColumnParallelLinear,
    QKVParallelLinear,
    ReplicatedLinear,
    RowParallelLinear,
)
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.model_executor.models.interfaces import (
    MultiModalEmbeddings,
    SupportsLoRA,
    SupportsMRoPE,
    SupportsMultiModal,
    SupportsPP,
)
from vllm.model_executor.models.module_mapping import MultiModelKeys
from vllm.model_executor.models.siglip import SiglipMLP
from vllm.model_executor.models.utils import WeightsMapper
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.multimodal.inputs import (
    MultiModalFeatureSpec,
    MultiModalFieldConfig,
    MultiModalKwargsItems,
)
from vllm.multimodal.parse import ImageSize, MultiModalDataItems
from vllm.multimodal.processing import (
    BaseDummyInputsBuilder,
    BaseMultiModalProcessor,
    BaseProcessingInfo,
    PromptUpdate,
)
from vllm.sequence import IntermediateTensors
from vllm.transformers_utils.configs.isaac import IsaacConfig, PixelShuffleSiglip2VisionConfig
from vllm.transformers_utils.processors.isaac import IsaacImageProcessor, IsaacProcessor
from vllm.utils.tensor_schema import TensorSchema
def create_cumulative_seq_lengths(
    seq_sizes: torch.Tensor,
    device: torch.device,
) -> tuple[torch.Tensor, torch.Tensor]: ...
class Siglip2VariableSequenceEmbeddings(nn.Module):
    def __init__(self, config: PixelShuffleSiglip2VisionConfig) -> None: ...
    def positional_embeddings(
        self,
        packed_seq_patches: tuple[torch.Tensor, torch.Tensor, torch.Tensor],
    ) -> torch.Tensor: ...
    def forward(
        self,
        packed_seq_patches: tuple[torch.Tensor, torch.Tensor, torch.Tensor],
    ) -> Any: ...
    config: PixelShuffleSiglip2VisionConfig
    embed_dim: Any
    patch_size: Any
    patch_embedding: ReplicatedLinear
    num_patches: int
    position_embedding_size: int
    position_embedding: Embedding
def create_pixel_shuffle_index_map(
    seq_sizes: torch.Tensor,
    token_grids: torch.Tensor,
    scale_factor: int = 1,
    device: torch.device | None = None,
) -> torch.Tensor: ...
def pixel_shuffle_varlen(
    x: torch.Tensor,
    token_grids: torch.Tensor,
    scale_factor: int = 1,
) -> torch.Tensor: ...
class IsaacProcessingInfo(BaseProcessingInfo):
    def get_hf_config(self) -> IsaacConfig: ...
    def get_image_processor(
        self,
        *,
        patch_size: int = ...,
        vision_max_num_patches: int = ...,
        vision_min_num_patches: int = ...,
        pixel_shuffle_scale: int = ...,
    ) -> IsaacImageProcessor: ...
    def get_hf_processor(self, **kwargs: Any) -> IsaacProcessor: ...
    def get_image_size_with_most_features(self) -> ImageSize: ...
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def get_mm_max_tokens_per_item(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
    ) -> Mapping[str, int]: ...
class IsaacDummyInputsBuilder(BaseDummyInputsBuilder[IsaacProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
class IsaacImagePixelInputs(TensorSchema):
    pixel_values: torch.Tensor
    image_grid_thw: torch.Tensor
class IsaacMultiModalProcessor(BaseMultiModalProcessor):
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
class Siglip2VisionAttention(nn.Module):
    def __init__(
        self,
        config: PixelShuffleSiglip2VisionConfig,
        quant_config: QuantizationConfig | None = None,
        *,
        prefix: str = '',
    ) -> None: ...
    def split_qkv(self, qkv: torch.Tensor) -> tuple[torch.Tensor, ...]: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        *,
        cu_seqlens: torch.Tensor,
        max_seqlen: torch.Tensor | None,
    ) -> torch.Tensor: ...
    tp_size: int
    tp_rank: int
    hidden_size_per_attention_head: Any
    num_attention_heads_per_partition: Any
    qkv_proj: QKVParallelLinear
    out_proj: RowParallelLinear
    attn: MMEncoderAttention
class Siglip2EncoderLayer(nn.Module):
    def __init__(
        self,
        config: PixelShuffleSiglip2VisionConfig,
        quant_config: QuantizationConfig | None = None,
        *,
        prefix: str = '',
    ) -> None: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        *,
        cu_seqlens: torch.Tensor,
        max_seqlen: torch.Tensor | None,
    ) -> torch.Tensor: ...
    embed_dim: Any
    layer_norm1: LayerNorm
    self_attn: Siglip2VisionAttention
    layer_norm2: LayerNorm
    mlp: SiglipMLP
class Siglip2Encoder(nn.Module):
    def __init__(
        self,
        config: PixelShuffleSiglip2VisionConfig,
        quant_config: QuantizationConfig | None = None,
        *,
        prefix: str = '',
    ) -> None: ...
    def forward(
        self,
        inputs_embeds: torch.Tensor,
        *,
        cu_seqlens: torch.Tensor | None = None,
        max_seqlen: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    config: PixelShuffleSiglip2VisionConfig
    layers: ModuleList
class Siglip2VisionTransformer(nn.Module):
    hf_to_vllm_mapper: WeightsMapper = ...
    def __init__(
        self,
        config: PixelShuffleSiglip2VisionConfig,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, packed_seq_patches: tuple[torch.Tensor, torch.Tensor]) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: PixelShuffleSiglip2VisionConfig
    quant_config: QuantizationConfig | None
    embeddings: Siglip2VariableSequenceEmbeddings
    pixel_shuffle_scale_factor: int
    encoder: Siglip2Encoder
    post_layernorm: LayerNorm
def _resolve_vision_token_id(model_config: ModelConfig, vision_token: str) -> int: ...
class IsaacVisionEmbedding(nn.Module):
    def __init__(
        self,
        vision_cfg: PixelShuffleSiglip2VisionConfig,
        hidden_dim: int,
        output_dim: int,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, packed_seq_patches: tuple[torch.Tensor, torch.Tensor]) -> torch.Tensor: ...
    transformer: Siglip2VisionTransformer
    linear_fc1: ColumnParallelLinear
    act: SiLU
    linear_fc2: RowParallelLinear
@MULTIMODAL_REGISTRY.register_processor(IsaacMultiModalProcessor, info=IsaacProcessingInfo, dummy_inputs=IsaacDummyInputsBuilder)
class IsaacForConditionalGeneration(nn.Module, SupportsMultiModal, SupportsLoRA, SupportsPP, SupportsMRoPE, metaclass=ABCMeta):
    packed_modules_mapping: dict[str, list[str]] = ...
    supports_encoder_tp_data: ClassVar[bool] = ...
    hf_to_vllm_mapper: WeightsMapper = ...
    @classmethod
    def get_placeholder_str(cls, modality: str, i: int) -> str | None: ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = 'model') -> None: ...
    def iter_mm_grid_hw(
        self,
        input_tokens: list[int],
        mm_features: list[MultiModalFeatureSpec],
    ) -> Iterator[tuple[int, int, int]]: ...
    def get_mrope_input_positions(
        self,
        input_tokens: list[int],
        mm_features: list[MultiModalFeatureSpec],
    ) -> tuple[torch.Tensor, int]: ...
    def _parse_and_validate_image_input(self, **kwargs: object) -> IsaacImagePixelInputs | None: ...
    def _process_image_input(
        self,
        image_input: IsaacImagePixelInputs,
    ) -> tuple[torch.Tensor, ...]: ...
    def embed_multimodal(self, **kwargs: object) -> MultiModalEmbeddings | None: ...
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
    def get_mm_mapping(self) -> MultiModelKeys: ...
    config: IsaacConfig
    vision_token_id: int
    language_model: Module
    make_empty_intermediate_tensors: Tensor | Module
    vision_embedding: IsaacVisionEmbedding
