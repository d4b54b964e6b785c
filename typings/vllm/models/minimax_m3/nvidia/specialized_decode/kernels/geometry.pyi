# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Mapping
MOE_VALID_N_SHARED: tuple[int, int]
MOE_MIN_ROUTED_CTAS: int
MOE_MAX_ROWS: int
MOE_ROUTED_EXPERT_BYTES: int
MOE_SHARED_EXPERT_BYTES: int
MOE_ROUTED_COST: float
MOE_N_SHARED_OVERRIDES: dict[int, tuple[int, ...]]
def expected_distinct_experts(rows: int, experts: int = ..., topk: int = ...) -> float: ...
def moe_step_cost(rows: int, sm_count: int, n_shared: int, routed_cost: float = ...) -> float: ...
def moe_n_shared_model(rows: int, sm_count: int, routed_cost: float = ...) -> int: ...
def moe_n_shared(rows: int, sm_count: int) -> int: ...
def moe_routed_ctas(rows: int, sm_count: int, n_shared: int | None = None) -> int: ...
def moe_fc2_blocks_per_cta(routed_ctas: int) -> int: ...
SPARSE_CLUSTER_SIZES: tuple[int, int]
SPARSE_WIDE_CLUSTERS: int
def sparse_waves(
    rows: int,
    num_kv_heads: int,
    cl: int,
    max_active_clusters: Mapping[int, int],
) -> float: ...
def sparse_cluster_size(
    rows: int,
    num_kv_heads: int,
    max_active_clusters: Mapping[int, int] | None = None,
    *,
    one_wave: bool = True,
) -> int: ...
_H: int
_I: int
_E: int
_TOPK: int
__all__ = [
    'MOE_N_SHARED_OVERRIDES',
    'MOE_VALID_N_SHARED',
    'expected_distinct_experts',
    'moe_fc2_blocks_per_cta',
    'moe_n_shared',
    'moe_n_shared_model',
    'moe_routed_ctas',
    'moe_step_cost',
    'sparse_cluster_size',
    'sparse_waves',
]
