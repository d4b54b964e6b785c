# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.triton_utils import triton
@triton.jit
def eplb_map_and_record(logical_ids, token_idx, mask, logical_to_physical, replica_count, num_logical, map_stride, expert_load, num_physical, record_enabled, num_unpadded_tokens): ...
