# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_any_value: Any
from vllm.triton_utils import tl, triton
TRITON_22: bool
def _drop_racy_wgmma_configs(configs: list[triton.Config]) -> list[triton.Config]: ...
@triton.autotune(configs=_any_value, key=['chunk_size', 'hdim', 'dstate', 'IS_CAUSAL', 'USE_TD'])
@triton.jit
def _chunk_scan_fwd_kernel(
    cb_ptr: Any,
    x_ptr: Any,
    z_ptr: Any,
    out_ptr: Any,
    dt_ptr: Any,
    dA_cumsum_ptr: Any,
    seq_idx_ptr: Any,
    C_ptr: Any,
    states_ptr: Any,
    D_ptr: Any,
    initstates_ptr: Any,
    cu_chunk_seqlens_ptr: Any,
    chunk_size: tl.constexpr,
    hdim: tl.constexpr,
    dstate: tl.constexpr,
    nheads_ngroups_ratio: tl.constexpr,
    stride_cb_chunk: tl.int64,  # type: ignore[valid-type]
    stride_cb_head: tl.int64,  # type: ignore[valid-type]
    stride_cb_csize_m: tl.int64,  # type: ignore[valid-type]
    stride_cb_csize_k: tl.constexpr,
    stride_x_seqlen: tl.int64,  # type: ignore[valid-type]
    stride_x_head: tl.int64,  # type: ignore[valid-type]
    stride_x_hdim: tl.constexpr,
    stride_z_seqlen: tl.int64,  # type: ignore[valid-type]
    stride_z_head: tl.int64,  # type: ignore[valid-type]
    stride_z_hdim: tl.constexpr,
    stride_out_seqlen: tl.int64,  # type: ignore[valid-type]
    stride_out_head: tl.int64,  # type: ignore[valid-type]
    stride_out_hdim: tl.constexpr,
    stride_dt_chunk: tl.int64,  # type: ignore[valid-type]
    stride_dt_head: tl.int64,  # type: ignore[valid-type]
    stride_dt_csize: tl.constexpr,
    stride_dA_cs_chunk: tl.int64,  # type: ignore[valid-type]
    stride_dA_cs_head: tl.int64,  # type: ignore[valid-type]
    stride_dA_cs_csize: tl.constexpr,
    stride_seq_idx_chunk: tl.constexpr,
    stride_C_seqlen: tl.int64,  # type: ignore[valid-type]
    stride_C_head: tl.int64,  # type: ignore[valid-type]
    stride_C_dstate: tl.constexpr,
    stride_states_chunk: tl.int64,  # type: ignore[valid-type]
    stride_states_head: tl.int64,  # type: ignore[valid-type]
    stride_states_hdim: tl.int64,  # type: ignore[valid-type]
    stride_states_dstate: tl.constexpr,
    stride_init_states_batch: tl.int64,  # type: ignore[valid-type]
    stride_init_states_head: tl.int64,  # type: ignore[valid-type]
    stride_init_states_hdim: tl.int64,  # type: ignore[valid-type]
    stride_init_states_dstate: tl.constexpr,
    stride_D_head: tl.constexpr,
    IS_CAUSAL: tl.constexpr,
    HAS_D: tl.constexpr,
    D_HAS_HDIM: tl.constexpr,
    HAS_Z: tl.constexpr,
    BLOCK_SIZE_M: tl.constexpr,
    BLOCK_SIZE_N: tl.constexpr,
    BLOCK_SIZE_K: tl.constexpr,
    BLOCK_SIZE_DSTATE: tl.constexpr,
    IS_TRITON_22: tl.constexpr,
    HAS_INITSTATES: tl.constexpr,
    USE_TD: tl.constexpr = False,
) -> None: ...
def _chunk_scan_fwd(
    cb: Any,
    x: Any,
    dt: Any,
    dA_cumsum: Any,
    C: Any,
    states: Any,
    cu_chunk_seqlens: Any,
    out: Any,
    seq_idx: Any,
    D: Any = None,
    z: Any = None,
    initial_states: Any = None,
) -> None: ...
