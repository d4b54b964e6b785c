# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import NamedTuple
_WARP_SIZE: int
_K_INNER_TREE_THRESHOLD: int
_K_MULTIROW_MAX_LOADS: int
_K_TWO_KERNEL_THRESHOLD: int
_K_TARGET_WARPS_PER_BLOCK: int
def _previous_power_of_2(n: int) -> int: ...
def _next_power_of_2(n: int) -> int: ...
def _ceil_div(a: int, b: int) -> int: ...
def vec_size(itemsize: int) -> int: ...
class InnerTreeParams(NamedTuple):
    num_warps: int
    batch_total_elements: int
    num_batches: int
    depth: int
    rows_per_block: int
    effective_loads: int
def compute_inner_tree_params(
    inputs_per_output: int,
    num_outputs: int,
    vec_size: int,
) -> InnerTreeParams: ...
