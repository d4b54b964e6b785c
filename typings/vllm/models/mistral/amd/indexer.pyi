# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._C import dtype as _torch__C_dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import CacheConfig, VllmConfig
from vllm.model_executor.layers.attention_layer_base import AttentionLayerBase
from vllm.model_executor.layers.layernorm import LayerNorm
from vllm.model_executor.layers.linear import MergedColumnParallelLinear, ReplicatedLinear
from vllm.model_executor.layers.sparse_attn_indexer import SparseAttnIndexer
from vllm.models.mistral.amd.ssmax import SSMaxScaling
from vllm.models.mistral.common.layer_spec import MistralLayerSpec
from vllm.models.mistral.common.rope import MistralRotaryEmbedding
from vllm.v1.attention.backend import AttentionBackend
from vllm.v1.kv_cache_interface import KVCacheLayerConfig
class MistralIndexerCache(nn.Module, AttentionLayerBase):
    def __init__(
        self,
        head_dim: int,
        dtype: torch.dtype,
        prefix: str,
        cache_config: CacheConfig,
    ) -> None: ...
    def bind_kv_cache(self, kv_cache: torch.Tensor) -> None: ...
    def get_kv_cache_config(self, vllm_config: VllmConfig) -> KVCacheLayerConfig: ...
    def forward(self) -> Any: ...
    @property
    def uses_shuffled_layout(self) -> bool: ...
    def get_attn_backend(self) -> type[AttentionBackend]: ...
    head_dim: int
    dtype: _torch__C_dtype
    prefix: str
    cache_config: CacheConfig
class MistralIndexer(nn.Module):
    quant_block_size: int = ...
    def __init__(
        self,
        vllm_config: VllmConfig,
        config: PreTrainedConfig,
        spec: MistralLayerSpec,
        topk_indices_buffer: torch.Tensor,
        prefix: str,
    ) -> None: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        positions: torch.Tensor,
        log_positions: torch.Tensor,
        rotary_emb: MistralRotaryEmbedding | None,
    ) -> torch.Tensor: ...
    n_head: Any
    head_dim: Any
    rope_dim: Any
    q_input_norm: LayerNorm
    wq_b: ReplicatedLinear
    wk_weights_proj: MergedColumnParallelLinear
    k_norm: LayerNorm
    ssmax: SSMaxScaling | None
    fuse_q: bool
    fuse_k: bool
    fuse_q_norm: bool
    fuse_k_cache: bool
    weights_scale: Any
    topk_indices_buffer: Tensor
    k_cache: MistralIndexerCache
    indexer_op: SparseAttnIndexer
