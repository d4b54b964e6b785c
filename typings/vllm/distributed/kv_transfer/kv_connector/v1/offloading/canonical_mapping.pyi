# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.v1.kv_cache_interface import AttentionSpec, KVCacheConfig, KVCacheSpec
from vllm.v1.kv_offload.base import CanonicalPageMapping, CopyRun
from vllm.config import VllmConfig
CANONICAL_FORMAT_VERSION: int
def canonical_format_id(kv_cache_layout: str) -> str: ...
@dataclass(frozen=True, slots=True)
class _RankContext:
    tp_size: int
    dcp_size: int
    pcp_size: int
    interleave: int
    total_kv_heads: int
    rank: int
    @property
    def cp_size(self) -> int: ...
    @property
    def tp_rank(self) -> int: ...
    @property
    def total_cp_rank(self) -> int: ...
@dataclass(frozen=True, slots=True)
class ByteRegion:
    local_offset: int
    canonical_offset: int
    bytes_per_token: int
    canonical_token_stride: int
def _coalesce_runs(runs: list[CopyRun]) -> tuple[CopyRun, ...]: ...
def _local_to_canonical_token(local_idx: int, ctx: _RankContext) -> int: ...
def _interleave_cp_tokens(
    regions: list[ByteRegion],
    num_tokens: int,
    ctx: _RankContext,
) -> tuple[CopyRun, ...]: ...
def _packed_kv_regions(
    kv_cache: torch.Tensor,
    spec: AttentionSpec,
    head_shard: int,
    num_head_shards: int,
    cp_size: int,
) -> list[ByteRegion] | None: ...
def _split_kv_regions(
    kv_cache: torch.Tensor,
    spec: AttentionSpec,
    head_shard: int,
    num_head_shards: int,
    cp_size: int,
) -> list[ByteRegion] | None: ...
def _attention_byte_regions(
    kv_cache: torch.Tensor,
    spec: AttentionSpec,
    num_blocks: int,
    head_shard: int,
    num_head_shards: int,
    cp_size: int,
) -> list[ByteRegion] | None: ...
def _layer_mapping(
    spec: KVCacheSpec,
    kv_cache: torch.Tensor | list[torch.Tensor] | None,
    num_blocks: int,
    ctx: _RankContext,
) -> CanonicalPageMapping | None: ...
def _opaque_fallback_mapping(
    page_size_bytes: int,
    num_ranks: int,
    rank: int,
) -> CanonicalPageMapping: ...
def _run_intervals(runs: tuple[CopyRun, ...], canonical: bool) -> list[tuple[int, int]]: ...
def _is_exact_partition(intervals: list[tuple[int, int]], size: int) -> bool: ...
def _verify_tiling(layer_name: str, per_rank: list[CanonicalPageMapping]) -> None: ...
def _unpadded_page_size(spec: KVCacheSpec) -> int | None: ...
def derive_canonical_mappings(
    vllm_config: VllmConfig,
    kv_cache_config: KVCacheConfig,
    kv_caches: dict[str, torch.Tensor | list[torch.Tensor]],
) -> dict[str, CanonicalPageMapping]: ...
