# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda import Stream  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from typing import ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.models.deepseek_v41.attention import DeepseekV4Attention
from vllm.models.deepseek_v41.sparse_mla import (
    DeepseekV4FlashMLABackend,
    DeepseekV4FlashMLAMetadata,
    DeepseekV41SparseSWAMetadataBuilder,
)
from vllm.v1.attention.backend import AttentionCGSupport
from vllm.v1.attention.backends.mla.sparse_swa import DeepseekSparseSWABackend
from vllm.v1.kv_cache_interface import KVCacheSpec
from vllm.v1.attention.backends.mla.sparse_swa import DeepseekSparseSWAMetadata
class DeepseekSparseSWAFlashMLAMetadataBuilder(DeepseekV41SparseSWAMetadataBuilder):
    _cudagraph_support: ClassVar[AttentionCGSupport] = ...
    @classmethod
    def get_varlen_cudagraph_max_query_len(
        cls,
        vllm_config: VllmConfig,
        kv_cache_spec: KVCacheSpec,
    ) -> int | None: ...
class DeepseekSparseSWAFlashMLABackend(DeepseekSparseSWABackend, metaclass=ABCMeta):
    @classmethod
    def supports_pcp(cls) -> bool: ...
    @staticmethod
    def get_builder_cls() -> type[DeepseekSparseSWAFlashMLAMetadataBuilder]: ...
class DeepseekV4FlashMLAAttention(DeepseekV4Attention):
    backend_cls = DeepseekV4FlashMLABackend
    swa_backend_cls = DeepseekSparseSWAFlashMLABackend
    def __init__(
        self,
        *args: Any,
        vllm_config: VllmConfig = ...,
        prefix: str = ...,
        topk_indices_buffer: Tensor | None = ...,
        aux_stream_list: list[Stream] | None = ...,
        candidate_block_buffer: Tensor | None = ...,
    ) -> None: ...
    def _get_prefill_num_heads(self) -> int: ...
    def _o_proj(self, attn_out: torch.Tensor, positions: torch.Tensor) -> torch.Tensor: ...  # type: ignore[override]
    @classmethod
    def get_padded_num_q_heads(cls, num_heads: int) -> int: ...
    def forward_mqa(
        self,
        q: torch.Tensor,
        kv: torch.Tensor,
        positions: torch.Tensor,
        output: torch.Tensor,
    ) -> None: ...
    def _forward_decode(
        self,
        q: torch.Tensor,
        kv_cache: torch.Tensor | None,
        swa_metadata: DeepseekSparseSWAMetadata,
        attn_metadata: DeepseekV4FlashMLAMetadata | None,
        swa_only: bool,
        output: torch.Tensor,
    ) -> None: ...
    def _forward_prefill(
        self,
        q: torch.Tensor,
        positions: torch.Tensor,
        compressed_k_cache: torch.Tensor | None,
        swa_k_cache: torch.Tensor,
        output: torch.Tensor,
        attn_metadata: DeepseekV4FlashMLAMetadata | None,
        swa_metadata: DeepseekSparseSWAMetadata,
    ) -> None: ...
    _einsum_recipe: tuple[int, int, int]
    _tma_aligned_scales: bool
    _prefill_num_heads: int
