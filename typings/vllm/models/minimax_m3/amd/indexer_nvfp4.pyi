# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.config import CacheConfig
from vllm.config.attention import IndexerKVDType
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.minimax_m3.amd.indexer_msa import MiniMaxM3IndexerMSABackend
from vllm.models.minimax_m3.common.indexer import (
    MiniMaxM3IndexerDecodeMetadata,
    MiniMaxM3IndexerImpl,
)
logger: _VllmLogger
NUM_INDEX_HEADS: tuple[int, int, int]
CP_QUERY_LEN: int
CP_MIN_REQS: int
def _cp_requests(d: MiniMaxM3IndexerDecodeMetadata) -> tuple[torch.Tensor, torch.Tensor]: ...
def rocm_nvfp4_indexer_unsupported_reason(
    *,
    topk_blocks: int,
    sparse_block_size: int,
    num_index_heads: int,
    index_head_dim: int,
    score_type: str,
) -> str | None: ...
def init_rocm_nvfp4_indexer_decode_cp(max_model_len: int) -> bool: ...
class MiniMaxM3IndexerRocmNvfp4Impl(MiniMaxM3IndexerImpl):
    indexer_backend_cls = MiniMaxM3IndexerMSABackend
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
        topk_indices_buffer: Tensor | None = ...,
    ) -> None: ...
    def _new_score(self, rows: int, max_seq_len: int) -> torch.Tensor: ...
    def _decode_cp(self, num_decodes: int, query_len: int) -> Any: ...
    def forward(
        self,
        index_query: torch.Tensor,
        **_aiter_table_args: Any,
    ) -> tuple[torch.Tensor | None, torch.Tensor | None]: ...
