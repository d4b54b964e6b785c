# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
import dataclasses
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.compilation.breakable_cudagraph import eager_break_during_capture
from vllm.config import CacheConfig, VllmConfig
from vllm.model_executor.layers.attention import Attention
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.model_executor.models.deepseek_v2 import DeepseekV32IndexerCache
from vllm.models.nemotron_shortcut.nvidia.sdsa.backend import SdsaIndexerMetadata
from vllm.models.nemotron_shortcut.nvidia.sdsa.prefill import SdsaConfig
from vllm.utils.torch_utils import LayerNameType
from vllm.v1.attention.backend import AttentionBackend
E4M3: dtype
class SdsaIndexerCache(DeepseekV32IndexerCache):
    def __init__(self, sdsa_config: SdsaConfig, prefix: str, cache_config: CacheConfig) -> None: ...
    def get_attn_backend(self) -> type[AttentionBackend]: ...
    sdsa_config: SdsaConfig
SDSA_INDEXER_OP: str
@eager_break_during_capture
def nemotron_shortcut_sdsa_indexer(
    query: torch.Tensor,
    key: torch.Tensor,
    topk_indices: torch.Tensor,
    valid_counts: torch.Tensor,
    layer_name: LayerNameType,
) -> None: ...
def nemotron_shortcut_sdsa_indexer_fake(
    query: torch.Tensor,
    key: torch.Tensor,
    topk_indices: torch.Tensor,
    valid_counts: torch.Tensor,
    layer_name: LayerNameType,
) -> None: ...
def _split_at_indexer(vllm_config: Any) -> None: ...
@dataclasses.dataclass(frozen=True)
class SdsaBuffers:
    topk_indices: torch.Tensor
    mask: torch.Tensor
def allocate_sdsa_buffers(vllm_config: VllmConfig, top_k: int) -> SdsaBuffers: ...
class SdsaAttention(nn.Module):
    def __init__(
        self,
        *,
        num_heads: int,
        sdsa_config: SdsaConfig,
        buffers: SdsaBuffers,
        cache_config: CacheConfig,
        scale: float | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(
        self,
        indexer_query: torch.Tensor,
        indexer_key: torch.Tensor,
        query: torch.Tensor,
        key: torch.Tensor,
        value: torch.Tensor,
    ) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    def select(self, query: torch.Tensor, key: torch.Tensor) -> None: ...
    def _fused_decode(
        self,
        metadata: SdsaIndexerMetadata,
        mine: slice,
        query: torch.Tensor,
        query_scales: torch.Tensor | None,
        key_cache: torch.Tensor,
        key_scales: torch.Tensor | None,
        out: torch.Tensor,
        workspace: torch.Tensor,
    ) -> None: ...
    sdsa_config: SdsaConfig
    max_model_len: int
    group: int
    columns: int
    decode_rows: int
    mask: Tensor
    decode_scores: tuple[tuple[int, int], dtype]
    layer_name: str
    core: Attention
    indexer_cache: SdsaIndexerCache
