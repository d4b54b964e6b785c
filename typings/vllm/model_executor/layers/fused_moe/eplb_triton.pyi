# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.triton_utils import triton
@triton.jit
def eplb_map_and_record(
    logical_ids: Any,
    token_idx: Any,
    mask: Any,
    logical_to_physical: Any,
    replica_count: Any,
    num_logical: Any,
    map_stride: Any,
    expert_load: Any,
    num_physical: Any,
    record_enabled: Any,
    num_unpadded_tokens: Any,
) -> Any: ...
