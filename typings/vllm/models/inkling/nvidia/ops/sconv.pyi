# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def _fused_sconv_kernel(
    x_ptr: Any,
    cache_ptr: Any,
    weight_ptr: Any,
    out_ptr: Any,
    pos_ptr: Any,
    seq_idx_ptr: Any,
    slot_ptr: Any,
    block_table_ptr: Any,
    qstart_ptr: Any,
    T: Any,
    stride_x_t: Any,
    stride_c_blk: Any,
    stride_c_h: Any,
    stride_c_n: Any,
    stride_c_d: Any,
    stride_w_d: Any,
    stride_w_w: Any,
    stride_bt_r: Any,
    MAX_BLOCKS: Any,
    N: Any,
    W: tl.constexpr,
    USE_SILU: tl.constexpr,
    USE_RESIDUAL: tl.constexpr,
    OFF_S: tl.constexpr,
    WS: tl.constexpr,
    H: tl.constexpr,
    BT: tl.constexpr,
    BLOCK_C: tl.constexpr,
) -> None: ...
def fused_sconv(
    x: torch.Tensor,
    weight: torch.Tensor,
    cache: torch.Tensor,
    positions: torch.Tensor,
    block_table: torch.Tensor,
    seq_idx: torch.Tensor,
    slot_mapping: torch.Tensor,
    query_start: torch.Tensor,
    off_s: int,
    ws: int,
    block_size: int,
    activation: str | None = None,
    use_residual: bool = True,
) -> torch.Tensor: ...
@triton.jit
def _seq_metadata_kernel(
    qsl_ptr: Any,
    seq_idx_ptr: Any,
    query_start_ptr: Any,
    num_reqs: Any,
    num_actual_tokens: Any,
    num_padded_tokens: Any,
    n_iters: Any,
    BLOCK: tl.constexpr,
) -> None: ...
def sconv_seq_metadata(
    query_start_loc: torch.Tensor,
    num_reqs: int,
    num_actual_tokens: int,
    seq_idx_out: torch.Tensor,
    query_start_out: torch.Tensor,
    num_padded_tokens: int | None = None,
) -> None: ...
