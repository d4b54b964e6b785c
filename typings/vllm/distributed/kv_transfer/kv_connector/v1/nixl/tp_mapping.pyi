# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from vllm.distributed.kv_transfer.kv_connector.utils import BlockIds, TransferTopology
from vllm.v1.kv_cache_interface import KVCacheSpec
@dataclass(frozen=True, slots=True)
class ReadSpec:
    remote_rank: int
    local_block_ids: BlockIds
    remote_block_ids: BlockIds
    block_ids_by_region: bool = False
def _is_attention_spec(spec_type: type[KVCacheSpec]) -> bool: ...
def _is_ssm_spec(spec_type: type[KVCacheSpec]) -> bool: ...
@dataclass(frozen=True, slots=True)
class TPMapping:
    source_ranks_per_group: tuple[tuple[int, ...], ...]
    all_source_ranks: tuple[int, ...]
    rank_to_attention_slot: dict[int, int]
    rank_offset_factor: int
    local_consumers: int = 1
def compute_head_offset(
    tp_rank: int,
    tp_size: int,
    remote_tp_size: int,
    total_num_kv_heads: int,
) -> int: ...
def compute_tp_mapping(
    transfer_topology: TransferTopology,
    remote_tp_size: int,
    group_spec_types: tuple[type[KVCacheSpec], ...],
    remote_dcp_size: int = 1,
    head_sharded_kv_heads: int | None = None,
) -> TPMapping: ...
