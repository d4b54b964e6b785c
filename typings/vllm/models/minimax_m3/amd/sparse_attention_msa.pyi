# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.models.minimax_m3.common.sparse_attention import (
    MiniMaxM3SparseBackend,
    MiniMaxM3SparseDecodeMetadata,
    MiniMaxM3SparseImpl,
    MiniMaxM3SparseMetadata,
    MiniMaxM3SparseMetadataBuilder,
    MiniMaxM3SparsePrefillMetadata,
)
from vllm.v1.attention.backend import AttentionLayer
from vllm.v1.attention.backends.utils import CommonAttentionMetadata
from vllm.v1.kv_cache_interface import AttentionSpec
class MiniMaxM3SparseAiterPABackend(MiniMaxM3SparseBackend):
    @staticmethod
    def get_builder_cls() -> type[MiniMaxM3SparseAiterPAMetadataBuilder]: ...
@dataclass
class MiniMaxM3SparseAiterPAPrefillMetadata(MiniMaxM3SparsePrefillMetadata):
    page16_block_table: torch.Tensor | None = None
@dataclass
class MiniMaxM3SparseAiterPADecodeMetadata(MiniMaxM3SparseDecodeMetadata):
    page16_block_table: torch.Tensor | None = None
class MiniMaxM3SparseAiterPAMetadataBuilder(MiniMaxM3SparseMetadataBuilder):
    def __init__(
        self,
        kv_cache_spec: AttentionSpec,
        layer_names: list[str],
        vllm_config: VllmConfig,
        device: torch.device,
    ) -> None: ...
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
    ) -> MiniMaxM3SparseMetadata: ...
    page16_block_table_buffer: Tensor
class MiniMaxM3SparseAiterPAImpl(MiniMaxM3SparseImpl):
    def forward(
        self,
        layer: AttentionLayer,
        query: torch.Tensor,
        kv_cache: torch.Tensor,
        output: torch.Tensor,
        *,
        decode_sparse_table: tuple[torch.Tensor, torch.Tensor] | None = None,
    ) -> torch.Tensor: ...
