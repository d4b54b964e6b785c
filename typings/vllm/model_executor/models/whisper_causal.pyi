# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from logging import Logger
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.model_executor.layers.rotary_embedding.base import RotaryEmbedding
import functools
from functools import partial
from typing import Protocol
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import CacheConfig, VllmConfig
from vllm.model_executor.layers.attention import Attention
from vllm.model_executor.layers.layernorm import RMSNorm
from vllm.model_executor.layers.linear import QKVParallelLinear, RowParallelLinear
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.model_executor.models.mistral import MistralMLP
from vllm.v1.attention.backend import AttentionBackend, AttentionType
from vllm.v1.kv_cache_interface import KVCacheLayerConfig
AiterFlashAttentionBackend: type[AttentionBackend] | None
logger: Logger
CausalRMSNorm: partial[RMSNorm]
class _BlockPoolingAttentionMetadata(Protocol):
    @property
    def slot_mapping(self) -> torch.Tensor: ...
def _pad1d(
    x: torch.Tensor,
    paddings: tuple[int, int],
    mode: str = 'constant',
    value: float = 0.0,
) -> torch.Tensor: ...
class WhisperCausalConv1d(nn.Conv1d):
    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        kernel_size: int,
        stride: int = 1,
        padding: int = 0,
        bias: bool = True,
    ) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    _stride: int
    _effective_kernel_size: int
    _padding_total: int
@functools.lru_cache
def create_whisper_attention_backend_with_block_pooling(
    underlying_attn_backend: type[AttentionBackend],
    block_pool_size: int,
) -> type[AttentionBackend]: ...
class WhisperCausalAttentionWithBlockPooling(Attention):
    def __init__(
        self,
        num_heads: int,
        head_size: int,
        scale: float,
        num_kv_heads: int | None = None,
        alibi_slopes: list[float] | None = None,
        cache_config: CacheConfig | None = None,
        quant_config: QuantizationConfig | None = None,
        logits_soft_cap: float | None = None,
        per_layer_sliding_window: int | None = None,
        prefix: str = '',
        attn_type: str = ...,
        kv_sharing_target_layer_name: str | None = None,
        block_pool_size: int = 1,
        attn_backend: type[AttentionBackend] | None = None,
        **extra_impl_args: Any,
    ) -> None: ...
    def get_kv_cache_config(self, vllm_config: VllmConfig) -> KVCacheLayerConfig: ...
    block_pool_size: int
class WhisperCausalAttention(nn.Module):
    def __init__(
        self,
        embed_dim: int,
        num_heads: int,
        head_dim: int,
        max_position_embeddings: int,
        bias: bool = True,
        attn_type: AttentionType = ...,
        per_layer_sliding_window: int | None = None,
        block_pool_size: int = 1,
        cache_config: CacheConfig | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def _init_rotary_emb(self, max_position_embeddings: int) -> None: ...
    def _init_qkv(
        self,
        embed_dim: int,
        bias: bool = True,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        positions: torch.Tensor | None = None,
    ) -> Any: ...
    embed_dim: int
    total_num_heads: int
    num_heads: int
    num_kv_heads: int
    head_dim: int
    q_size: int
    kv_size: int
    attn_type: AttentionType
    scaling: Any
    out_proj: RowParallelLinear
    attn: WhisperCausalAttentionWithBlockPooling
    rotary_emb: RotaryEmbedding
    qkv_proj: QKVParallelLinear
class WhisperCausalEncoderLayer(nn.Module):
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        positions: torch.Tensor | None = None,
    ) -> Any: ...
    embed_dim: Any
    head_dim: Any
    self_attn: WhisperCausalAttention
    self_attn_layer_norm: RMSNorm
    mlp: MistralMLP
    final_layer_norm: RMSNorm
class WhisperCausalEncoder(nn.Module):
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def forward_conv(self, input_features: torch.Tensor | list[torch.Tensor]) -> torch.Tensor: ...
    def forward(self, hidden_states: torch.Tensor, positions: torch.Tensor) -> torch.Tensor: ...
    num_mel_bins: Any
    max_source_positions: Any
    embed_scale: float
    conv1: WhisperCausalConv1d
    conv2: WhisperCausalConv1d
    total_stride: int
    start_layer: int
    end_layer: int
    layers: ModuleList
    layer_norm: RMSNorm
