# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
from transformers import DeepseekV2Config, DeepseekV3Config  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import CacheConfig
from vllm.model_executor.layers.quantization import QuantizationConfig
from collections.abc import Callable
from typing import Any, ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.compilation.breakable_cudagraph import eager_break_during_capture
from vllm.config import VllmConfig
from vllm.model_executor.layers.fusion.quant_activation import QuantizedActivation
from vllm.model_executor.layers.sparse_attn_indexer import SparseAttnIndexer
from vllm.models.deepseek_v41.attention import DeepseekV4Indexer, DeepseekV4IndexerCache
from vllm.utils.torch_utils import LayerNameType
from vllm.v1.attention.backend import AttentionBackend
from vllm.v1.attention.backends.mla.indexer import (
    DeepSeekV32IndexerDecodeMetadata,
    DeepseekV32IndexerMetadata,
)
from vllm.models.deepseek_v41.nvidia.specialized_decode.ampere.all_gather import AmpereAllGather
ROW_SHARD_MIN_REQUESTS: int
_ampere_all_gather: AmpereAllGather | None
def init_ampere_all_gather(vllm_config: VllmConfig) -> None: ...
def _scale_bytes(scales: torch.Tensor) -> torch.Tensor: ...
def _reserve_profile_memory(
    device: torch.device,
    head_dim: int,
    max_model_len: int,
    total_seq_lens: int,
    topk_indices_buffer: torch.Tensor,
) -> None: ...
def _select(
    logits: torch.Tensor,
    row_ends: torch.Tensor,
    candidate_blocks: torch.Tensor | None,
    candidate_block_size: int,
    candidate_write: bool,
    topk_backend: str,
) -> None: ...
def _prefill_topk(
    metadata: DeepseekV32IndexerMetadata,
    kv_cache: torch.Tensor,
    q_values: torch.Tensor,
    q_scales: torch.Tensor,
    weights: torch.Tensor,
    topk_tokens: int,
    topk_indices_buffer: torch.Tensor,
    candidate_blocks: torch.Tensor | None,
    candidate_block_size: int,
    candidate_write: bool,
    topk_backend: str,
) -> None: ...
def _decode_topk(
    metadata: DeepseekV32IndexerMetadata,
    kv_cache: torch.Tensor,
    q_values: torch.Tensor,
    q_scales: torch.Tensor,
    weights: torch.Tensor,
    topk_tokens: int,
    max_model_len: int,
    topk_indices_buffer: torch.Tensor,
    candidate_blocks: torch.Tensor | None,
    candidate_block_size: int,
    candidate_write: bool,
    topk_backend: str,
) -> None: ...
def _gather_topk_shares(
    topk_indices_buffer: torch.Tensor,
    topk_tokens: int,
    rows: int,
    share_rows: int,
    filled: int,
    score: Callable[[torch.Tensor], None],
) -> None: ...
def _decode_row_shard(
    rows: int,
    num_requests: int,
    world_size: int,
    rank: int,
) -> tuple[int, int, int] | None: ...
def _decode_rows_topk(
    decode: DeepSeekV32IndexerDecodeMetadata,
    kv_cache: torch.Tensor,
    q_values: torch.Tensor,
    q_scales: torch.Tensor,
    weights: torch.Tensor,
    topk_tokens: int,
    max_model_len: int,
    max_seq_len: int,
    topk_out: torch.Tensor,
    candidate_blocks: torch.Tensor | None,
    candidate_block_size: int,
    candidate_write: bool,
    topk_backend: str,
    start: int,
    end: int,
    num_requests: int,
) -> None: ...
@eager_break_during_capture
def dsv41_ampere_sparse_attn_indexer(
    hidden_states: torch.Tensor,
    k_cache_prefix: LayerNameType,
    kv_cache: torch.Tensor,
    q_values: torch.Tensor,
    q_scale: torch.Tensor,
    weights: torch.Tensor,
    topk_tokens: int,
    head_dim: int,
    max_model_len: int,
    total_seq_lens: int,
    topk_indices_buffer: torch.Tensor,
    dense_mha_metadata_layer_name: LayerNameType,
    candidate_blocks: torch.Tensor | None = None,
    candidate_block_size: int = 0,
    candidate_write: bool = False,
    topk_backend: str = 'auto',
) -> torch.Tensor: ...
def _dsv41_ampere_sparse_attn_indexer_fake(
    hidden_states: torch.Tensor,
    k_cache_prefix: LayerNameType,
    kv_cache: torch.Tensor,
    q_values: torch.Tensor,
    q_scale: torch.Tensor,
    weights: torch.Tensor,
    topk_tokens: int,
    head_dim: int,
    max_model_len: int,
    total_seq_lens: int,
    topk_indices_buffer: torch.Tensor,
    dense_mha_metadata_layer_name: LayerNameType,
    candidate_blocks: torch.Tensor | None = None,
    candidate_block_size: int = 0,
    candidate_write: bool = False,
    topk_backend: str = 'auto',
) -> torch.Tensor: ...
class AmpereIndexerCache(DeepseekV4IndexerCache):
    def get_attn_backend(self) -> type[AttentionBackend]: ...
class AmpereSparseAttnIndexer(SparseAttnIndexer):
    def __init__(
        self,
        *args: Any,
        k_cache: Any = ...,
        quant_block_size: int = ...,
        scale_fmt: str = ...,
        topk_tokens: int = ...,
        head_dim: int = ...,
        max_model_len: int = ...,
        max_total_seq_len: int = ...,
        topk_indices_buffer: Tensor = ...,
        skip_k_cache_insert: bool = ...,
        use_fp4_cache: bool = ...,
        compress_ratio: int = ...,
        candidate_blocks: Tensor | None = ...,
        candidate_block_size: int = ...,
        candidate_write: bool = ...,
        cache_layout: str | None = ...,
        skip_topk_buffer_clear: bool = ...,
    ) -> None: ...
    def forward_cuda(
        self,
        hidden_states: torch.Tensor,
        q_quant: torch.Tensor | tuple[torch.Tensor, torch.Tensor],
        k: torch.Tensor | None,
        weights: torch.Tensor,
    ) -> torch.Tensor: ...
class AmpereIndexer(DeepseekV4Indexer):
    attn_cls: ClassVar[type[SparseAttnIndexer]] = ...
    def __init__(
        self,
        *args: Any,
        vllm_config: VllmConfig = ...,
        config: DeepseekV2Config | DeepseekV3Config = ...,
        hidden_size: int = ...,
        q_lora_rank: int = ...,
        quant_config: QuantizationConfig | None = ...,
        cache_config: CacheConfig | None = ...,
        topk_indices_buffer: Tensor | None = ...,
        compress_ratio: int = ...,
        prefix: str = ...,
        owns_k: bool = ...,
        k_cache: DeepseekV4IndexerCache = ...,
        main_head_dim: int = ...,
        candidate_block_buffer: Tensor | None = ...,
        candidate_block_size: int = ...,
        candidate_write: bool = ...,
    ) -> None: ...
    def _produce_k(
        self,
        latent: torch.Tensor | None,
        positions: torch.Tensor,
        rotary_emb: nn.Module,
    ) -> None: ...
    def forward_q(
        self,
        qr: torch.Tensor | QuantizedActivation,
        qr_scale: torch.Tensor | None,
        indexer_weights: torch.Tensor,
        positions: torch.Tensor,
        rotary_emb: nn.Module,
    ) -> tuple[torch.Tensor | None, torch.Tensor | None, torch.Tensor | None]: ...
_VALUE_BYTES: int
_SCALE_BYTES: int
