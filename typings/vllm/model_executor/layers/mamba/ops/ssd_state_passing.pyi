# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_any_value: Any
from vllm.triton_utils import tl, triton
@triton.autotune(configs=[_any_value, _any_value, _any_value, _any_value, _any_value, _any_value], key=['dim'])
@triton.jit(do_not_specialize_on_alignment=['final_state_indices_ptr'])
def _state_passing_fwd_kernel(
    states_ptr: Any,
    out_ptr: Any,
    dA_cs_ptr: Any,
    initstates_ptr: Any,
    last_chunk_indices_ptr: Any,
    final_states_ptr: Any,
    final_state_indices_ptr: Any,
    dim: tl.constexpr,
    chunk_size: tl.constexpr,
    stride_states_chunk: tl.int64,  # type: ignore[valid-type]
    stride_states_head: tl.int64,  # type: ignore[valid-type]
    stride_states_dim: tl.constexpr,
    stride_out_chunk: tl.int64,  # type: ignore[valid-type]
    stride_out_head: tl.int64,  # type: ignore[valid-type]
    stride_out_dim: tl.constexpr,
    stride_dA_cs_head: tl.int64,  # type: ignore[valid-type]
    stride_dA_cs_chunk: tl.int64,  # type: ignore[valid-type]
    stride_dA_cs_csize: tl.constexpr,
    stride_initstates_batch: tl.int64,  # type: ignore[valid-type]
    stride_initstates_head: tl.int64,  # type: ignore[valid-type]
    stride_initstates_dim: tl.constexpr,
    stride_final_states_slot: tl.int64,  # type: ignore[valid-type]
    stride_final_states_head: tl.int64,  # type: ignore[valid-type]
    stride_final_states_dim: tl.constexpr,
    stride_final_state_indices: Any,
    HAS_INITSTATES: tl.constexpr,
    HAS_FINAL_STATES: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
def _state_passing_fwd(
    states: Any,
    dA_cumsum: Any,
    last_chunk_indices: Any,
    initial_states: Any = None,
    out_dtype: Any = None,
    final_states: Any = None,
    final_state_indices: Any = None,
) -> Any: ...
