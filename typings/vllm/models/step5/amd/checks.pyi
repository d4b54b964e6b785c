# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.config import VllmConfig
def verify_kv_transfer_compatibility(vllm_config: VllmConfig) -> None: ...
def _groups_per_rank(total_groups: int, tp_size: int) -> int: ...
def validate_parallel_geometry(
    *,
    total_num_heads: int,
    total_num_kv_heads: int,
    indexer_num_heads: int,
    index_tp_size: int,
    tp_size: int,
) -> None: ...
