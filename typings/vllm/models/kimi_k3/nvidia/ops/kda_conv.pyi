# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
def _config(part_dim: int) -> tuple[int, int, int, int]: ...
@triton.jit
def _load_row(x_row: Any, r: Any, end: Any, stride_x_token: Any) -> Any: ...
@triton.jit
def _packed_causal_conv1d_fwd_kernel(
    x_ptr: Any,
    w_ptr: Any,
    bias_ptr: Any,
    state_ptr: Any,
    cache_indices_ptr: Any,
    has_initial_state_ptr: Any,
    query_start_loc_ptr: Any,
    out_ptr: Any,
    num_seqs: Any,
    search_steps: Any,
    search_stride: Any,
    num_col_blocks: Any,
    part_dim: Any,
    stride_x_token: Any,
    stride_w_dim: Any,
    stride_w_width: Any,
    stride_state_seq: Any,
    stride_state_dim: Any,
    stride_state_token: Any,
    stride_cache_indices: Any,
    stride_out_part: Any,
    stride_out_token: Any,
    null_block_id: Any,
    HAS_BIAS: tl.constexpr,
    HAS_NULL_BLOCK: tl.constexpr,
    SILU_ACTIVATION: tl.constexpr,
    BLOCK_M: tl.constexpr,
    NUM_BLOCKS: tl.constexpr,
    BLOCK_N: tl.constexpr,
) -> None: ...
@triton.jit
def _history_row(
    x_row: Any,
    state_base: Any,
    pos: Any,
    load_init: Any,
    stride_x_token: Any,
    stride_state_token: Any,
    STATE_LEN: tl.constexpr,
) -> Any: ...
@triton.jit
def _new_state_row(
    x_row: Any,
    state_base: Any,
    seqlen: Any,
    load_init: Any,
    t: Any,
    stride_x_token: Any,
    stride_state_token: Any,
    STATE_LEN: tl.constexpr,
) -> Any: ...
def packed_causal_conv1d_supported(
    x: torch.Tensor,
    weight: torch.Tensor,
    conv_states: torch.Tensor,
    part_dim: int,
) -> bool: ...
def packed_causal_conv1d_fn(
    x: torch.Tensor,
    weight: torch.Tensor,
    bias: torch.Tensor | None,
    conv_states: torch.Tensor,
    query_start_loc: torch.Tensor,
    cache_indices: torch.Tensor,
    has_initial_state: torch.Tensor,
    part_dim: int,
    activation: str | None = 'silu',
    null_block_id: int | None = ...,
) -> torch.Tensor: ...
