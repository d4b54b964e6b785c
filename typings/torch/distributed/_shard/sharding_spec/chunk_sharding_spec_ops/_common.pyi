# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch import Tensor
from typing import Any
def _chunk_sharding_spec_check(spec: Any, op: Any) -> None: ...
def _register_sharded_op_on_local_tensor(
    op: Any,
    early_stop_func: Any = None,
    extra_check: Any = None,
    customized_func: Any = None,
) -> None: ...
def _handle_col_wise_sharding_base(
    op_func: Any,
    col_dim: Any,
    input: Any,
    world_size: Any,
    weight: Any,
    local_shard: Any,
    pg: Any,
    gathered_inputs: Any,
    mode: Any = None,
    gathered_per_sample_weights: Any = None,
    gathered_offsets: Any = None,
    padding_idx: Any = None,
) -> Tensor: ...
def _result_distribute_with_col_rearrange(
    results: Any,
    input: Any,
    world_size: Any,
    weight: Any,
    pg: Any,
) -> Any: ...
def _handle_max_norm_col_wise(
    max_norm: Any,
    norm_type: Any,
    local_shard: Any,
    input: Any,
    world_size: Any,
    gathered_inputs: Any,
    pg: Any,
) -> Any: ...
def _all_gather_base_input(input: Any, pg: Any) -> Any: ...
def _handle_row_wise_mask(
    gather_inp: Any,
    padding_idx: Any,
    weight: Any,
    world_size: Any,
    rank: Any,
) -> tuple[Any, Any, Any]: ...
