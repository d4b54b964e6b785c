# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import cast
from vllm.logger import _VllmLogger
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.v1.attention.backend import CommonAttentionMetadata
from vllm.v1.attention.backends.mla.indexer import DeepseekV32IndexerPrefillChunkMetadata
from vllm.v1.attention.ops.shardq import ShardQSplit
from vllm.v1.kv_cache_interface import KVCacheSpec
from vllm.config import VllmConfig
from vllm.model_executor.layers.attention.mla_attention import MLAAttention
logger: _VllmLogger
INDEX_SCALE_BYTES: int
DcpShardQPlanner = Callable[[CommonAttentionMetadata, ShardQSplit], DcpShardQContext | None]
def _token_bytes(spec: KVCacheSpec, mla_layer: MLAAttention) -> tuple[int, int]: ...
def workspace_pages(vllm_config: VllmConfig) -> int: ...
@dataclass
class _Workspace:
    storage: torch.Tensor
    handle: Any
    peer_ptrs: torch.Tensor
_workspace_buffer: _Workspace | None
def _workspace(nbytes: int, device: torch.device) -> _Workspace: ...
_dcp_path_warmed_up: bool
def reserve_dcp_shardq(mla_layer: MLAAttention, device: torch.device) -> None: ...
@dataclass
class DcpShardQContext:
    mla_token_bytes: int
    index_token_bytes: int
    rank: int
    pages: int
    num_decodes: int
    num_decode_tokens: int
    seq_lens: torch.Tensor
    query_start_loc: torch.Tensor
    max_local_pages: int
    block_table: torch.Tensor
    slot_mapping: torch.Tensor
    indexer_chunks: list[DeepseekV32IndexerPrefillChunkMetadata]
    gather_indices: torch.Tensor
    block_size = cast(int, ...)
    @property
    def _index_offset(self) -> int: ...
    def _view(self, dtype: torch.dtype, offset: int, token_bytes: int, device: Any) -> Tensor: ...
    def mla_view(self, mla_cache: torch.Tensor) -> torch.Tensor: ...
    def index_view(self, index_cache: torch.Tensor) -> torch.Tensor: ...
    def push(
        self,
        mla_cache: torch.Tensor,
        mla_block_table: torch.Tensor,
        index_cache: torch.Tensor,
        index_block_table: torch.Tensor,
        dst_addrs: torch.Tensor,
    ) -> None: ...
    def gather(
        self,
        mla_cache: torch.Tensor,
        mla_block_table: torch.Tensor,
        index_cache: torch.Tensor,
        index_block_table: torch.Tensor,
    ) -> torch.Tensor: ...
def build_dcp_shardq_context(
    common_attn_metadata: CommonAttentionMetadata,
    split: ShardQSplit,
    *,
    mla_token_bytes: int,
    index_token_bytes: int,
    max_pages: int,
    max_indexer_keys: int,
    max_logits_bytes: int,
    world: int,
    rank: int,
    device: torch.device,
) -> DcpShardQContext | None: ...
def make_dcp_shardq_planner(
    spec: KVCacheSpec,
    mla_layer: MLAAttention,
    device: torch.device,
) -> DcpShardQPlanner | None: ...
