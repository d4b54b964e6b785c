# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.normalization import LayerNorm  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.sparse import Embedding  # type: ignore[import-not-found, import-untyped]
from typing import Any
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers import Siglip2VisionConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.configuration_utils import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.model_executor.layers.attention import MMEncoderAttention
from vllm.model_executor.layers.linear import (
    ColumnParallelLinear,
    QKVParallelLinear,
    ReplicatedLinear,
    RowParallelLinear,
)
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.model_executor.layers.rotary_embedding.common import ApplyRotaryEmb
from vllm.model_executor.models.utils import WeightsMapper
class VisionRotaryEmbedding(nn.Module):
    def __init__(self, dim: int, theta: float = 10000.0) -> None: ...
    def forward(self, seqlen: int) -> torch.Tensor: ...
class Siglip2VisionEmbeddings(nn.Module):
    def __init__(self, config: PreTrainedConfig) -> None: ...
    def forward(
        self,
        pixel_values: torch.FloatTensor,
        grid_thws: torch.LongTensor | None = None,
    ) -> torch.Tensor: ...
    config: PreTrainedConfig
    embed_dim: Any
    patch_size: Any
    image_size: Any
    num_patches: Any
    preserve_original_pe: Any
    hidden_stride: Any
    patch_embedding: ReplicatedLinear | Any
    position_embedding_size: int
    position_embedding: Embedding
def apply_rotary_pos_emb(
    q: torch.Tensor,
    k: torch.Tensor,
    cos: torch.Tensor,
    sin: torch.Tensor,
    is_flash_attn_backend: bool,
    apply_rotary_emb: ApplyRotaryEmb,
) -> tuple[torch.Tensor, torch.Tensor]: ...
class Siglip2Attention(nn.Module):
    def __init__(
        self,
        config: Siglip2VisionConfig,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        cu_seqlens: torch.Tensor,
        position_embeddings: tuple[torch.Tensor, torch.Tensor] | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor | None]: ...
    config: Siglip2VisionConfig
    embed_dim: Any
    num_heads: Any
    head_dim: Any
    scale: Any
    dropout: Any
    qkv_proj: QKVParallelLinear
    out_proj: RowParallelLinear
    tp_size: int
    num_heads_per_partition: Any
    use_rope: Any
    attn: MMEncoderAttention
    apply_rotary_emb: ApplyRotaryEmb
class Siglip2MLP(nn.Module):
    def __init__(
        self,
        config: Siglip2VisionConfig,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    config: Siglip2VisionConfig
    activation_fn: Module
    fc1: ColumnParallelLinear
    fc2: RowParallelLinear
class Siglip2EncoderLayer(nn.Module):
    def __init__(
        self,
        config: Siglip2VisionConfig,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        cu_seqlens: torch.Tensor,
        position_embeddings: torch.Tensor,
    ) -> tuple[torch.FloatTensor]: ...
    embed_dim: Any
    layer_norm1: LayerNorm
    self_attn: Siglip2Attention
    layer_norm2: LayerNorm
    mlp: Siglip2MLP
class Siglip2Encoder(nn.Module):
    def __init__(
        self,
        config: Siglip2VisionConfig,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def rot_pos_emb(self, grid_thw: Any) -> Any: ...
    def get_window_index(self, grid_thw: Any) -> tuple[Any, Any]: ...
    def forward(self, inputs_embeds: torch.Tensor, grid_thws: torch.Tensor) -> torch.Tensor: ...
    config: Siglip2VisionConfig
    layers: ModuleList
    rotary_pos_emb: VisionRotaryEmbedding
    patch_size: Any
    hidden_stride: Any
    window_size: Any
    spatial_merge_unit: Any
    fullatt_block_indexes: list[int] | None
class Siglip2VisionTransformer(nn.Module):
    def __init__(
        self,
        config: Siglip2VisionConfig,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(
        self,
        pixel_values: torch.FloatTensor,
        grid_thws: torch.LongTensor,
    ) -> torch.Tensor: ...
    config: Siglip2VisionConfig
    embeddings: Siglip2VisionEmbeddings
    encoder: Siglip2Encoder
    post_layernorm: LayerNorm
class Siglip2NavitModel(torch.nn.Module):
    hf_to_vllm_mapper: WeightsMapper = ...
    def __init__(
        self,
        config: Siglip2VisionConfig,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(
        self,
        pixel_values: torch.FloatTensor,
        grid_thws: torch.LongTensor,
    ) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    vision_model: Siglip2VisionTransformer
