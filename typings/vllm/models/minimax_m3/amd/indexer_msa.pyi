# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from torch import Tensor as _torch_Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.config import CacheConfig
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from dataclasses import dataclass
from typing import ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.attention import IndexerKVDType
from vllm.models.minimax_m3.amd.indexer_cp import IndexerCpPeers
from vllm.models.minimax_m3.common.indexer import (
    MiniMaxM3IndexerBackend,
    MiniMaxM3IndexerCache,
    MiniMaxM3IndexerDecodeMetadata,
    MiniMaxM3IndexerImpl,
    MiniMaxM3IndexerMetadata,
    MiniMaxM3IndexerMetadataBuilder,
    MiniMaxM3IndexerPrefillMetadata,
)
from vllm.v1.attention.backend import AttentionBackend, CommonAttentionMetadata
from vllm.v1.kv_cache_interface import AttentionSpec
logger: _VllmLogger
MSA_TOPK_BLOCKS: int
MSA_SCORE_TYPE: str
MSA_SPARSE_BLOCK_SIZE: int
MSA_INDEX_HEAD_DIM: int
SUPPORTED_ARCHS: tuple[str]
WAVE_SIZE: int
SLOTS_MAX: int
MAX_SUPPORTED_BLOCKS: int
def _score_width(max_seq_len: int, block_size: int, world: int = 1) -> int: ...
def _score_buffer(
    heads: int,
    rows: int,
    max_seq_len: int,
    block_size: int,
    device: torch.device,
    world: int = 1,
) -> torch.Tensor: ...
_CP_SCORE: dict[tuple[int, int, int, int, int, str, int], torch.Tensor]
def _cp_score_buffer(
    heads: int,
    rows: int,
    max_seq_len: int,
    block_size: int,
    device: torch.device,
    world: int,
) -> torch.Tensor: ...
class MiniMaxM3IndexerMSABackend(MiniMaxM3IndexerBackend):
    @staticmethod
    def get_builder_cls() -> type[MiniMaxM3IndexerMSAMetadataBuilder]: ...
@dataclass
class MiniMaxM3IndexerMSAMetadata(MiniMaxM3IndexerMetadata):
    prefill_num_valid_pages: torch.Tensor | None = None
    prefill_row_req_id: torch.Tensor | None = None
    prefill_kv_lens: torch.Tensor | None = None
class MiniMaxM3IndexerMSAMetadataBuilder(MiniMaxM3IndexerMetadataBuilder):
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
    ) -> MiniMaxM3IndexerMSAMetadata: ...
    sparse_block_size: int
    row_req_id_buffer: Tensor
    kv_lens_buffer: Tensor
class MiniMaxM3IndexerMSAImpl(MiniMaxM3IndexerImpl):
    indexer_backend_cls: ClassVar[type[AttentionBackend]] = ...
    def __init__(
        self,
        *,
        num_kv_heads: int = ...,
        scale: float = ...,
        topk_blocks: int = ...,
        sparse_block_size: int = ...,
        num_index_heads: int = ...,
        index_head_dim: int = ...,
        prefix: str = ...,
        init_blocks: int = ...,
        local_blocks: int = ...,
        score_type: str = ...,
        cache_config: CacheConfig | None = ...,
        indexer_kv_dtype: IndexerKVDType | str = ...,
        topk_indices_buffer: _torch_Tensor | None = ...,
    ) -> None: ...
    def init_cp(self) -> None: ...
    @property
    def num_owned_index_heads(self) -> int: ...
    @property
    def pages_per_block(self) -> int: ...
    def _table_rows(self, lo: int, hi: int) -> tuple[torch.Tensor, torch.Tensor]: ...
    def _decode_cp_aiter(
        self,
        index_query: torch.Tensor,
        kv: torch.Tensor,
        d: MiniMaxM3IndexerDecodeMetadata,
        decode_topk: torch.Tensor,
        decode_page16_block_table: torch.Tensor,
        sparse_bt: torch.Tensor,
        sparse_ctx: torch.Tensor,
    ) -> None: ...
    def _decode(
        self,
        index_query: torch.Tensor,
        kv: torch.Tensor,
        d: MiniMaxM3IndexerDecodeMetadata,
        decode_topk: torch.Tensor,
        decode_page16_block_table: torch.Tensor,
        sparse_bt: torch.Tensor,
        sparse_ctx: torch.Tensor,
    ) -> None: ...
    def _prefill(
        self,
        index_query: torch.Tensor,
        kv: torch.Tensor,
        p: MiniMaxM3IndexerPrefillMetadata,
        prefill_topk: torch.Tensor,
        prefill_page16_block_table: torch.Tensor,
        sparse_bt: torch.Tensor,
        sparse_ctx: torch.Tensor,
        num_valid_pages: torch.Tensor,
        row_req_id: torch.Tensor,
        kv_lens: torch.Tensor,
    ) -> None: ...
    def forward(
        self,
        index_query: torch.Tensor,
        *,
        decode_page16_block_table: torch.Tensor | None = None,
        prefill_page16_block_table: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor | None, torch.Tensor | None]: ...
    sparse_bt_buffer: Tensor | None
    sparse_ctx_buffer: Tensor | None
    indexer_cp: bool
    cp_world: int
    cp_rank: int
    cp_max_seq_len: int
    cp_cand_rows: int
    _cp_score: Tensor | None
    _cp_peers: IndexerCpPeers | None
class MiniMaxM3MSAIndexer(nn.Module):
    def __init__(
        self,
        *,
        impl_cls: type[MiniMaxM3IndexerMSAImpl],
        sparse_bt_buffer: torch.Tensor | None = None,
        sparse_ctx_buffer: torch.Tensor | None = None,
        indexer_cp: bool = False,
        **impl_kwargs: Any,
    ) -> None: ...
    @property
    def index_cache(self) -> MiniMaxM3IndexerCache: ...
    @property
    def num_index_heads(self) -> int: ...
    def forward(
        self,
        index_query: torch.Tensor,
        *,
        decode_page16_block_table: torch.Tensor | None = None,
        prefill_page16_block_table: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor | None, torch.Tensor | None]: ...
    impl: MiniMaxM3IndexerMSAImpl
def msa_indexer_unsupported_reason(
    *,
    topk_blocks: int,
    sparse_block_size: int,
    index_head_dim: int,
    indexer_kv_dtype: IndexerKVDType | str,
    max_model_len: int,
    score_type: str = 'max',
    cp_world: int = 1,
    num_index_heads: int = 1,
    num_kv_heads: int = 1,
    max_query_len: int = 1,
    dcp_size: int = 1,
) -> str | None: ...
def select_msa_indexer_impl_cls(
    *,
    topk_blocks: int,
    sparse_block_size: int,
    index_head_dim: int,
    indexer_kv_dtype: IndexerKVDType | str,
    score_type: str = 'max',
) -> type[MiniMaxM3IndexerMSAImpl] | None: ...
def msa_indexer_cp_enabled(vllm_config: VllmConfig, *, msa_indexer_selected: bool) -> bool: ...
