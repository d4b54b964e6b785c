# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_any_value: Any
from vllm.triton_utils import tl, triton
@triton.autotune(configs=[_any_value, _any_value, _any_value, _any_value, _any_value, _any_value], key=['dim'])
@triton.jit(do_not_specialize_on_alignment=['final_state_indices_ptr'])
def _state_passing_fwd_kernel(states_ptr, out_ptr, dA_cs_ptr, initstates_ptr, last_chunk_indices_ptr, final_states_ptr, final_state_indices_ptr, dim: tl.constexpr, chunk_size: tl.constexpr, stride_states_chunk: tl.int64, stride_states_head: tl.int64, stride_states_dim: tl.constexpr, stride_out_chunk: tl.int64, stride_out_head: tl.int64, stride_out_dim: tl.constexpr, stride_dA_cs_head: tl.int64, stride_dA_cs_chunk: tl.int64, stride_dA_cs_csize: tl.constexpr, stride_initstates_batch: tl.int64, stride_initstates_head: tl.int64, stride_initstates_dim: tl.constexpr, stride_final_states_slot: tl.int64, stride_final_states_head: tl.int64, stride_final_states_dim: tl.constexpr, stride_final_state_indices, HAS_INITSTATES: tl.constexpr, HAS_FINAL_STATES: tl.constexpr, BLOCK_SIZE: tl.constexpr): ...
def _state_passing_fwd(states, dA_cumsum, last_chunk_indices, initial_states=None, out_dtype=None, final_states=None, final_state_indices=None): ...
