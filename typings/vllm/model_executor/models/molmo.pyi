# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.linear import Linear  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.normalization import LayerNorm  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.config.multimodal import MultiModalConfig
from vllm.model_executor.layers.rotary_embedding.base import RotaryEmbedding
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from transformers import BaseImageProcessor, BatchFeature, PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.compilation.decorators import support_torch_compile
from vllm.config import CacheConfig, VllmConfig
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.inputs import MultiModalDataDict
from vllm.model_executor.layers.activation import MulAndSilu, QuickGELU, SiluAndMul
from vllm.model_executor.layers.attention import Attention, MMEncoderAttention
from vllm.model_executor.layers.layernorm import RMSNorm
from vllm.model_executor.layers.linear import (
    ColumnParallelLinear,
    MergedColumnParallelLinear,
    QKVParallelLinear,
    RowParallelLinear,
)
from vllm.model_executor.layers.logits_processor import LogitsProcessor
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.model_executor.layers.vocab_parallel_embedding import (
    ParallelLMHead,
    VocabParallelEmbedding,
)
from vllm.model_executor.models.module_mapping import MultiModelKeys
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
    SupportsLoRA,
    SupportsMultiModal,
    SupportsPP,
    SupportsQuant,
)
from vllm.model_executor.models.utils import WeightsMapper
VIT_LAYERS: list[int]
NUM_PREFIX_TOKENS: int
ADDITIONAL_VOCAB_SIZE: int
IMAGE_PATCH_TOKEN: str
IM_COL_TOKEN: str
IM_START_TOKEN: str
IM_END_TOKEN: str
POOLING_SIZE: int
class MolmoImageInputs(TensorSchema):
    images: torch.Tensor
    image_masks: torch.Tensor | None
    image_input_idx: torch.Tensor
    num_crops: torch.Tensor
@dataclass(slots=True)
class VisionBackboneConfig:
    image_default_input_size: tuple[int, int] = (336, 336)
    image_patch_size: int = 14
    image_pos_patch_size: int = 14
    image_emb_dim: int = 1024
    image_num_heads: int = 16
    image_num_key_value_heads: int = 16
    image_num_layers: int = 23
    image_mlp_dim: int = 4096
    image_mlp_activations: str = 'quick_gelu'
    image_num_pos: int = 577
    image_norm_eps: float = 1e-05
    def __post_init__(self) -> None: ...
    @property
    def image_num_patch(self) -> tuple[Any, Any]: ...
class ViTMLP(nn.Module):
    def __init__(
        self,
        config: VisionBackboneConfig,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    w1: ColumnParallelLinear
    act: QuickGELU
    w2: RowParallelLinear
class MultiHeadDotProductAttention(nn.Module):
    def __init__(
        self,
        config: VisionBackboneConfig,
        use_bias: bool = True,
        nlayers: int = 1,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(
        self,
        inputs_q: torch.Tensor,
        inputs_kv: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    hidden_size: int
    total_num_heads: int
    num_heads: int
    head_dim: int
    total_num_kv_heads: int
    num_kv_heads: int
    wq: ColumnParallelLinear
    wk: ColumnParallelLinear
    wv: ColumnParallelLinear
    wo: RowParallelLinear
    scale: Any
    attn: MMEncoderAttention
class ResidualAttentionBlock(nn.Module):
    def __init__(
        self,
        config: VisionBackboneConfig,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    attention: MultiHeadDotProductAttention
    feed_forward: ViTMLP
    attention_norm: LayerNorm
    ffn_norm: LayerNorm
class BlockCollection(nn.Module):
    def __init__(
        self,
        config: VisionBackboneConfig,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, x: torch.Tensor) -> list[torch.Tensor]: ...
    resblocks: ModuleList
def _expand_token(token: torch.Tensor, batch_size: int) -> torch.Tensor: ...
class VisionTransformer(nn.Module):
    def __init__(
        self,
        config: VisionBackboneConfig,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def add_pos_emb(self, x: torch.Tensor, patch_num: tuple[int, int]) -> torch.Tensor: ...
    def forward(
        self,
        x: torch.Tensor,
        patch_num: tuple[int, int] | None = None,
    ) -> list[torch.Tensor]: ...
    patch_num: tuple[int, int]
    class_embedding: Parameter
    num_prefix_tokens: int
    positional_embedding: Parameter
    patch_embedding: Linear
    pre_ln: LayerNorm
    transformer: BlockCollection
class MolmoAttention(nn.Module):
    def __init__(
        self,
        config: PreTrainedConfig,
        cache_config: CacheConfig | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def _apply_qk_norm(
        self,
        q: torch.Tensor,
        k: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def forward(self, positions: torch.Tensor, hidden_states: torch.Tensor) -> torch.Tensor: ...
    hidden_size: Any
    tp_size: int
    total_num_heads: Any
    num_heads: Any
    total_num_kv_heads: Any
    num_kv_heads: int | Any
    head_dim: Any
    q_size: Any
    kv_size: Any
    max_position_embeddings: Any
    qkv_proj: QKVParallelLinear
    tp_rank: int | None
    k_norm: Module | None
    q_norm: Module | None
    rotary_emb: RotaryEmbedding
    scaling: Any
    attn: Attention
    o_proj: RowParallelLinear
class LanguageModelMLP(nn.Module):
    def __init__(
        self,
        config: PreTrainedConfig,
        input_dim: int | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    hidden_size: Any
    intermediate_size: Any
    gate_up_proj: MergedColumnParallelLinear
    act_fn: MulAndSilu
    down_proj: RowParallelLinear
class ImageProjectorMLP(nn.Module):
    def __init__(
        self,
        config: PreTrainedConfig,
        input_dim: int | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    hidden_size: Any
    intermediate_size: Any
    merged_linear: MergedColumnParallelLinear
    act_fn: SiluAndMul
    down_proj: RowParallelLinear
class MolmoDecoderLayer(nn.Module):
    def __init__(
        self,
        config: PreTrainedConfig,
        cache_config: CacheConfig | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(
        self,
        positions: torch.Tensor,
        hidden_states: torch.Tensor,
        residual: torch.Tensor | None,
    ) -> tuple[torch.Tensor, tuple[torch.Tensor, torch.Tensor] | None]: ...
    self_attn: MolmoAttention
    mlp: LanguageModelMLP
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
class MolmoDecoderNormAfterLayer(MolmoDecoderLayer):
    def forward(
        self,
        positions: torch.Tensor,
        hidden_states: torch.Tensor,
        residual: torch.Tensor | None,
    ) -> tuple[torch.Tensor, tuple[torch.Tensor, torch.Tensor] | None]: ...
class MolmoVisionBackbone(nn.Module, SupportsQuant):
    packed_modules_mapping: dict[str, list[str]] = ...
    hf_to_vllm_mapper: WeightsMapper = ...
    def __init__(
        self,
        config: PreTrainedConfig,
        vision_config: VisionBackboneConfig,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    @property
    def dtype(self) -> torch.dtype: ...
    @property
    def device(self) -> torch.device: ...
    def encode_image(self, images: torch.Tensor) -> torch.Tensor: ...
    def forward(self, images: torch.Tensor, image_masks: torch.Tensor) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    vit_layers: list[int]
    image_num_patch: Any
    llm_patches_per_crop: tuple[Any, Any]
    image_vit: VisionTransformer
    num_prefix_tokens: int
    image_pooling_2d: MultiHeadDotProductAttention
    image_projector: ImageProjectorMLP
    pad_embed: Parameter
@support_torch_compile
class MolmoModel(nn.Module, SupportsQuant):
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: Any
    embedding_size: Any
    embed_tokens: VocabParallelEmbedding
    start_layer: int
    end_layer: int
    layers: ModuleList
    norm: RMSNorm
    make_empty_intermediate_tensors: Any
def _lowest_multiple(x: int, k: int) -> int: ...
def get_num_patches(
    num_tiles: int,
    *,
    crop_patches: int,
    left_margin: int,
    right_margin: int,
    pooling_size: int,
) -> int: ...
def get_patches_grid_size(
    *,
    tiling_h: int,
    tiling_w: int,
    crop_patches: int,
    left_margin: int,
    right_margin: int,
    pooling_size: int,
) -> tuple[int, int]: ...
def get_candidate_tilings(max_num: int) -> list[tuple[int, int]]: ...
def select_tiling(*, height: int, width: int, patch_size: int, max_num_patches: int) -> Any: ...
def _as_2tuple(x: int | tuple[int, int]) -> tuple[int, int]: ...
class MolmoProcessingInfo(BaseProcessingInfo):
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def select_tiling(
        self,
        *,
        image_width: int,
        image_height: int,
        image_processor: BaseImageProcessor,
    ) -> tuple[int, int]: ...
    def get_patches_grid_size(
        self,
        *,
        image_width: int,
        image_height: int,
        image_processor: BaseImageProcessor,
    ) -> tuple[int, int]: ...
    def get_num_image_tokens(
        self,
        *,
        image_width: int,
        image_height: int,
        image_processor: BaseImageProcessor,
    ) -> int: ...
    def get_image_size_with_most_features(self) -> ImageSize: ...
class MolmoDummyInputsBuilder(BaseDummyInputsBuilder[MolmoProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
class MolmoMultiModalProcessor(BaseMultiModalProcessor[MolmoProcessingInfo]):
    def _get_hf_mm_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def _postprocess_prompt(self, prompt: list[int]) -> list[int]: ...
    def _call_hf_processor(
        self,
        hf_data: Mapping[str, object],
        hf_kwargs: Mapping[str, object],
    ) -> BatchFeature: ...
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
@MULTIMODAL_REGISTRY.register_processor(MolmoMultiModalProcessor, info=MolmoProcessingInfo, dummy_inputs=MolmoDummyInputsBuilder)
class MolmoForCausalLM(nn.Module, SupportsMultiModal, SupportsPP, SupportsLoRA, SupportsQuant, metaclass=ABCMeta):
    hf_to_vllm_mapper: WeightsMapper = ...
    packed_modules_mapping: dict[str, list[str]] = ...
    @classmethod
    def get_placeholder_str(cls, modality: str, i: int) -> str | None: ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def _parse_and_validate_image_input(self, **kwargs: object) -> MolmoImageInputs | None: ...
    def _process_image_input(self, image_input: MolmoImageInputs) -> list[torch.Tensor]: ...
    def embed_multimodal(self, **kwargs: object) -> MultiModalEmbeddings: ...
    def forward(
        self,
        input_ids: torch.LongTensor,
        positions: torch.LongTensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
        **kwargs: object,
    ) -> torch.Tensor: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> Any: ...
    def get_mm_mapping(self) -> MultiModelKeys: ...
    config: Any
    multimodal_config: MultiModalConfig | None
    vision_backbone: MolmoVisionBackbone
    model: MolmoModel
    img_patch_id: int | None
    lm_head: ParallelLMHead
    logits_processor: LogitsProcessor
    make_empty_intermediate_tensors: Any
def _get_weights_with_merged_embedding(
    weights: Iterable[tuple[str, torch.Tensor]],
) -> Iterable[tuple[str, torch.Tensor]]: ...
