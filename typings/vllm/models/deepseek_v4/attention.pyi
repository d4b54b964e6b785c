# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.cuda  # type: ignore[import-not-found, import-untyped]
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._C import dtype, dtype as _torch__C_dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Event, Stream  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from vllm.model_executor.layers.rotary_embedding.base import RotaryEmbedding
from abc import ABC, abstractmethod
from typing import Any, ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from transformers import DeepseekV2Config, DeepseekV3Config  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.compilation.breakable_cudagraph import eager_break_during_capture
from vllm.model_executor.layers.linear import (
    ColumnParallelLinear,
    MergedColumnParallelLinear,
    ReplicatedLinear,
    RowParallelLinear,
)
from vllm.model_executor.layers.sparse_attn_indexer import SparseAttnIndexer
from vllm.config import CacheConfig, VllmConfig
from vllm.model_executor.layers.attention_layer_base import AttentionLayerBase
from vllm.model_executor.layers.fusion.quant_activation import QuantizedActivation
from vllm.model_executor.layers.layernorm import RMSNorm
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.models.deepseek_v4.common.grouped_wo_a import DeepseekV4GroupedWoA
from vllm.models.deepseek_v4.compressor import DeepseekCompressor
from vllm.triton_utils import tl, triton
from vllm.v1.attention.backend import AttentionBackend, AttentionMetadata
from vllm.v1.attention.backends.mla.sparse_swa import DeepseekV4SWACache
from vllm.v1.kv_cache_interface import KVCacheLayerConfig
logger: _VllmLogger
@triton.jit
def fill_short_context_topk_indices(
    output: Any,
    positions: Any,
    TOP_K: tl.constexpr,
    COMPRESS_RATIO: tl.constexpr,
    PADDED_TOP_K: tl.constexpr,
) -> None: ...
def _resolve_dsv4_kv_cache_dtype(
    use_fp8_ds_mla_layout: bool,
    kv_cache_dtype: str,
    cache_config: CacheConfig | None,
) -> tuple[str, torch.dtype]: ...
class DeepseekV4Attention(nn.Module, AttentionLayerBase, ABC):
    backend_cls: ClassVar[type[AttentionBackend]]
    swa_backend_cls: ClassVar[type[AttentionBackend] | None] = None
    use_fp8_ds_mla_layout: ClassVar[bool] = True
    PREFILL_CHUNK_SIZE: ClassVar[int] = 4
    @classmethod
    @abstractmethod
    def get_padded_num_q_heads(cls, num_heads: int) -> int: ...
    @abstractmethod
    def forward_mqa(
        self,
        q: torch.Tensor,
        kv: torch.Tensor,
        positions: torch.Tensor,
        output: torch.Tensor | QuantizedActivation,
    ) -> None: ...
    @abstractmethod
    def _o_proj(
        self,
        o: torch.Tensor | QuantizedActivation,
        positions: torch.Tensor,
    ) -> torch.Tensor: ...
    def _uses_fp8_ds_mla_layout(self) -> bool: ...
    def _get_indexer_cls(self, vllm_config: VllmConfig) -> type[DeepseekV4Indexer]: ...
    def __init__(
        self,
        vllm_config: VllmConfig,
        prefix: str,
        topk_indices_buffer: torch.Tensor | None = None,
        aux_stream_list: list[torch.cuda.Stream] | None = None,
    ) -> None: ...
    def forward(
        self,
        positions: torch.Tensor,
        hidden_states: torch.Tensor,
        llama_4_scaling: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def _alloc_attn_out(
        self,
        num_tokens: int,
        hidden_states: torch.Tensor,
    ) -> torch.Tensor | QuantizedActivation: ...
    def _split_qkv_and_norm(
        self,
        qr_kv: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor | None, torch.Tensor]: ...
    def _prepare_and_attn(
        self,
        hidden_states: torch.Tensor,
        qr: torch.Tensor,
        kv: torch.Tensor,
        qr_scale: torch.Tensor | None,
        kv_score: torch.Tensor,
        indexer_kv_score: torch.Tensor,
        indexer_weights: torch.Tensor,
        positions: torch.Tensor,
        o_padded: torch.Tensor | QuantizedActivation,
    ) -> None: ...
    def _fused_wqa_wkv_gemm(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    def _wq_b_proj(
        self,
        qr: torch.Tensor,
        qr_scale: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def _run_parallel_input_projections(
        self,
        hidden_states: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor | None, torch.Tensor | None, torch.Tensor | None]: ...
    @eager_break_during_capture
    def _sparse_indexer_and_attn(
        self,
        hidden_states: torch.Tensor,
        index_q: torch.Tensor | None,
        index_q_scale: torch.Tensor | None,
        index_weights: torch.Tensor | None,
        q: torch.Tensor,
        kv: torch.Tensor,
        positions: torch.Tensor,
        out: torch.Tensor | QuantizedActivation,
    ) -> None: ...
    def _fused_qnorm_rope_kv_insert(
        self,
        q: torch.Tensor,
        kv: torch.Tensor,
        positions: torch.Tensor,
        attn_metadata: dict[str, AttentionMetadata] | list[dict[str, AttentionMetadata]] | None,
    ) -> torch.Tensor: ...
    def bind_kv_cache(self, kv_cache: torch.Tensor) -> None: ...
    def get_attn_backend(self) -> type[AttentionBackend]: ...
    def get_kv_cache_config(self, vllm_config: VllmConfig) -> KVCacheLayerConfig | None: ...
    prefix: str
    hidden_size: Any
    n_heads: Any
    n_local_heads: Any
    q_lora_rank: Any
    o_lora_rank: Any
    head_dim: Any
    rope_head_dim: Any
    nope_head_dim: Any
    n_groups: Any
    n_local_groups: Any
    window_size: Any
    max_image_tokens: Any | int
    compress_ratio: int | Any
    eps: Any
    scale: Any
    padded_heads: int
    attn_sink: Parameter
    fused_wqa_wkv: MergedColumnParallelLinear
    q_norm: RMSNorm
    wq_b: ColumnParallelLinear
    kv_norm: RMSNorm
    wo_a: DeepseekV4GroupedWoA
    wo_b: RowParallelLinear
    rotary_emb: RotaryEmbedding
    indexer_rotary_emb: RotaryEmbedding
    topk_indices_buffer: Tensor | None
    indexer: DeepseekV4Indexer | None
    aux_stream_list: list[Stream] | None
    ln_events: list[Event]
    max_num_batched_tokens: int
    max_model_len: int
    kv_cache_dtype: str
    kv_cache_torch_dtype: dtype
    swa_cache_layer: DeepseekV4SWACache
    compressor: DeepseekCompressor | None
class DeepseekV4IndexerCache(torch.nn.Module, AttentionLayerBase):
    def __init__(
        self,
        head_dim: int,
        dtype: torch.dtype,
        prefix: str,
        cache_config: CacheConfig,
        compress_ratio: int = 1,
    ) -> None: ...
    def bind_kv_cache(self, kv_cache: torch.Tensor) -> None: ...
    def get_kv_cache_config(self, vllm_config: VllmConfig) -> KVCacheLayerConfig: ...
    def forward(self) -> Any: ...
    def get_attn_backend(self) -> type[AttentionBackend]: ...
    head_dim: int
    prefix: str
    cache_config: CacheConfig
    dtype: _torch__C_dtype
    compress_ratio: int
class DeepseekV4Indexer(nn.Module):
    def _get_cache_cls(self) -> type[DeepseekV4IndexerCache]: ...
    def _get_compressor_cls(self) -> type[DeepseekCompressor]: ...
    def _get_attn_cls(self) -> type[SparseAttnIndexer]: ...
    def __init__(
        self,
        vllm_config: VllmConfig,
        config: DeepseekV2Config | DeepseekV3Config,
        hidden_size: int,
        q_lora_rank: int,
        quant_config: QuantizationConfig | None,
        cache_config: CacheConfig | None,
        topk_indices_buffer: torch.Tensor | None,
        compress_ratio: int = 1,
        prefix: str = '',
        aux_stream: torch.cuda.Stream | None = None,
    ) -> None: ...
    def _register_q_quant_warmup(self) -> None: ...
    def _q_rope_quant(
        self,
        positions: torch.Tensor,
        q: torch.Tensor,
        rotary_emb: nn.Module,
        indexer_weights: torch.Tensor,
    ) -> tuple[torch.Tensor | tuple[torch.Tensor, torch.Tensor], torch.Tensor]: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        qr: torch.Tensor,
        compressed_kv_score: torch.Tensor | None,
        indexer_weights: torch.Tensor,
        positions: torch.Tensor,
        rotary_emb: nn.Module,
        qr_scale: torch.Tensor | None = None,
        skip_compressor: bool = False,
    ) -> tuple[torch.Tensor | None, torch.Tensor | None, torch.Tensor | None]: ...
    def _wq_b_proj(
        self,
        qr: torch.Tensor,
        qr_scale: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    vllm_config: VllmConfig
    config: DeepseekV2Config | DeepseekV3Config
    quant_config: QuantizationConfig | None
    topk_tokens: Any
    n_head: Any
    head_dim: Any
    rope_dim: Any
    q_lora_rank: int
    compress_ratio: int
    use_fp4_kv: bool
    wq_b: ReplicatedLinear
    weights_proj: ReplicatedLinear
    softmax_scale: Any
    scale_fmt: str
    quant_block_size: int
    topk_indices_buffer: Tensor | None
    max_model_len: int
    prefix: str
    max_total_seq_len: Any
    k_cache: DeepseekV4IndexerCache
    compressor: DeepseekCompressor
    indexer_op: SparseAttnIndexer
    aux_stream: Stream | None
    ln_events: list[Event]
