# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_any_value: Any
from vllm.triton_utils import tl, triton
@triton.autotune(configs=[_any_value, _any_value, _any_value, _any_value, _any_value, _any_value], key=['chunk_size', 'nheads'])
@triton.jit
def _chunk_cumsum_fwd_kernel(
    dt_ptr: Any,
    A_ptr: Any,
    dt_bias_ptr: Any,
    dt_out_ptr: Any,
    dA_cumsum_ptr: Any,
    cu_chunk_seqlens_ptr: Any,
    nheads: tl.constexpr,
    chunk_size: tl.constexpr,
    dt_min: tl.constexpr,
    dt_max: tl.constexpr,
    stride_dt_seqlen: tl.int64,  # type: ignore[valid-type]
    stride_dt_head: tl.constexpr,
    stride_A_head: tl.constexpr,
    stride_dt_bias_head: tl.constexpr,
    stride_dt_out_head: tl.int64,  # type: ignore[valid-type]
    stride_dt_out_chunk: tl.int64,  # type: ignore[valid-type]
    stride_dt_out_csize: tl.constexpr,
    stride_dA_cs_head: tl.int64,  # type: ignore[valid-type]
    stride_dA_cs_chunk: tl.int64,  # type: ignore[valid-type]
    stride_dA_cs_csize: tl.constexpr,
    DT_SOFTPLUS: tl.constexpr,
    HAS_DT_BIAS: tl.constexpr,
    BLOCK_SIZE_H: tl.constexpr,
    BLOCK_SIZE_CHUNK: tl.constexpr,
) -> None: ...
@triton.autotune(configs=_any_value, key=['hdim', 'dstate', 'chunk_size', 'USE_TD'])
@triton.jit
def _chunk_state_fwd_kernel(
    x_ptr: Any,
    b_ptr: Any,
    states_ptr: Any,
    dt_ptr: Any,
    dA_cumsum_ptr: Any,
    cu_chunk_seqlens_ptr: Any,
    hdim: tl.constexpr,
    dstate: tl.constexpr,
    chunk_size: tl.constexpr,
    nheads_ngroups_ratio: tl.constexpr,
    stride_x_seqlen: tl.int64,  # type: ignore[valid-type]
    stride_x_head: tl.int64,  # type: ignore[valid-type]
    stride_x_hdim: tl.constexpr,
    stride_b_seqlen: tl.int64,  # type: ignore[valid-type]
    stride_b_head: tl.int64,  # type: ignore[valid-type]
    stride_b_dstate: tl.constexpr,
    stride_states_chunk: tl.int64,  # type: ignore[valid-type]
    stride_states_head: tl.int64,  # type: ignore[valid-type]
    stride_states_hdim: tl.int64,  # type: ignore[valid-type]
    stride_states_dstate: tl.constexpr,
    stride_dt_head: tl.int64,  # type: ignore[valid-type]
    stride_dt_chunk: tl.int64,  # type: ignore[valid-type]
    stride_dt_csize: tl.constexpr,
    stride_dA_cs_head: tl.int64,  # type: ignore[valid-type]
    stride_dA_cs_chunk: tl.int64,  # type: ignore[valid-type]
    stride_dA_cs_csize: tl.constexpr,
    BLOCK_SIZE_M: tl.constexpr,
    BLOCK_SIZE_N: tl.constexpr,
    BLOCK_SIZE_K: tl.constexpr,
    USE_TD: tl.constexpr = False,
) -> None: ...
def _chunk_cumsum_fwd(
    dt: Any,
    A: Any,
    chunk_size: Any,
    cu_chunk_seqlens: Any,
    dt_bias: Any = None,
    dt_softplus: Any = False,
    dt_limit: Any = ...,
) -> tuple[Any, Any]: ...
def _chunk_state_fwd(
    B: Any,
    x: Any,
    dt: Any,
    dA_cumsum: Any,
    cu_chunk_seqlens: Any,
    states: Any = None,
    states_in_fp32: Any = True,
) -> Any: ...
