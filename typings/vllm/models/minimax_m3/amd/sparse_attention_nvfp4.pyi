# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config.cache import CacheDType
from vllm.models.minimax_m3.common.sparse_attention import (
    MiniMaxM3SparseBackend,
    MiniMaxM3SparseImpl,
    MiniMaxM3SparseMetadata,
    MiniMaxM3SparseMetadataBuilder,
)
from vllm.v1.attention.backend import AttentionLayer, CommonAttentionMetadata
from vllm.v1.kv_cache_interface import AttentionSpec, KVCacheLayout
class MiniMaxM3SparseRocmNvfp4MetadataBuilder(MiniMaxM3SparseMetadataBuilder):
    @classmethod
    def supports_varlen_decode(cls) -> bool: ...
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
    ) -> MiniMaxM3SparseMetadata: ...
class MiniMaxM3SparseRocmNvfp4Backend(MiniMaxM3SparseBackend):
    supported_kv_cache_dtypes: ClassVar[list[CacheDType]] = ['nvfp4']
    @staticmethod
    def get_builder_cls() -> type[MiniMaxM3SparseRocmNvfp4MetadataBuilder]: ...
    @classmethod
    def customize_spec(cls, spec: AttentionSpec) -> AttentionSpec: ...
    @classmethod
    def supported_kv_cache_layouts(cls) -> tuple[KVCacheLayout, ...] | None: ...
def rocm_nvfp4_unsupported_reason(
    num_heads: int,
    num_kv_heads: int,
    head_dim: int,
    topk_blocks: int,
    block_size: int,
) -> str | None: ...
class MiniMaxM3SparseRocmNvfp4Impl(MiniMaxM3SparseImpl):
    def __init__(
        self,
        *args: Any,
        num_heads: int = ...,
        head_size: int = ...,
        scale: float = ...,
        num_kv_heads: int | None = ...,
        kv_cache_dtype: str = ...,
        topk_blocks: int = ...,
        sparse_block_size: int = ...,
        msa_decode_backend: str = ...,
    ) -> None: ...
    def forward(
        self,
        layer: AttentionLayer,
        query: torch.Tensor,
        kv_cache: torch.Tensor,
        output: torch.Tensor,
    ) -> torch.Tensor: ...
    def forward_decode_mxfp8(
        self,
        layer: AttentionLayer,
        query: torch.Tensor,
        kv_cache: torch.Tensor,
        out_q: torch.Tensor,
        out_scale: torch.Tensor,
    ) -> None: ...
