# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from functools import lru_cache
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_MAX_FUSED_SIZE: int
def _get_num_warps_from_block_size(block_size: int) -> int: ...
def _largest_power_of_2(n: int) -> int: ...
@lru_cache(maxsize=128)
def _get_grid_size_for_mem_bw_kernel(device: torch.device, factor: int = 8) -> int: ...
@triton.jit
def _rmsnorm_fwd_kernel(
    x_ptr: Any,
    weight_ptr: Any,
    y_ptr: Any,
    rstd_ptr: Any,
    eps: Any,
    x_stride_0: Any,
    y_stride_0: Any,
    n_cols: Any,
    block_size_n: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['n_rows'])
def _rmsnorm_fwd_kernel_block_m(
    x_ptr: Any,
    weight_ptr: Any,
    y_ptr: Any,
    rstd_ptr: Any,
    eps: Any,
    x_stride_0: Any,
    y_stride_0: Any,
    n_rows: Any,
    n_cols: Any,
    block_size_m: tl.constexpr,
    block_size_n: tl.constexpr,
) -> None: ...
@triton.jit
def _add_rmsnorm_fwd_kernel(
    res_ptr: Any,
    delta_ptr: Any,
    weight_ptr: Any,
    y_ptr: Any,
    res_out_ptr: Any,
    eps: Any,
    res_stride_0: Any,
    delta_stride_0: Any,
    y_stride_0: Any,
    res_out_stride_0: Any,
    n_cols: Any,
    block_size_n: tl.constexpr,
) -> None: ...
def add_rmsnorm(
    residual: torch.Tensor,
    delta: torch.Tensor,
    weight: torch.Tensor,
    eps: float,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@triton.jit
def _embed_rmsnorm_kernel(
    ids_ptr: Any,
    table_ptr: Any,
    weight_ptr: Any,
    chain_weight_ptr: Any,
    out_ptr: Any,
    chain_out_ptr: Any,
    eps: Any,
    table_stride_0: Any,
    n_cols: Any,
    block_size_n: tl.constexpr,
    HAS_NORM: tl.constexpr,
    HAS_CHAIN: tl.constexpr,
) -> None: ...
def embed_rmsnorm(
    input_ids: torch.Tensor,
    embed_table: torch.Tensor,
    weight: torch.Tensor | None,
    eps: float,
    chain_weight: torch.Tensor | None = None,
) -> torch.Tensor | tuple[torch.Tensor, torch.Tensor]: ...
@triton.jit
def _embed_dual_rmsnorm_cat_kernel(
    hidden_ptr: Any,
    emb_ptr: Any,
    ids_ptr: Any,
    w_hidden_ptr: Any,
    w_pre_ptr: Any,
    w_embed_ptr: Any,
    out_ptr: Any,
    eps: Any,
    hidden_stride_0: Any,
    emb_stride_0: Any,
    n_cols: Any,
    block_size_n: tl.constexpr,
    GATHER: tl.constexpr,
    HAS_PRE_NORM: tl.constexpr,
) -> None: ...
def embed_dual_rmsnorm_cat(
    hidden: torch.Tensor,
    hidden_weight: torch.Tensor,
    embed_weight: torch.Tensor,
    eps: float,
    *,
    embeds: torch.Tensor | None = None,
    input_ids: torch.Tensor | None = None,
    embed_table: torch.Tensor | None = None,
    pre_norm_weight: torch.Tensor | None = None,
) -> torch.Tensor: ...
def rmsnorm(x: torch.Tensor, weight: torch.Tensor, eps: float) -> torch.Tensor: ...
