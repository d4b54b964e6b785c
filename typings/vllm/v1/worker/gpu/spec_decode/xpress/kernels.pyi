# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def _xpress_add_argmax_partial_kernel(
    base_ptr: Any,
    bias_ptr: Any,
    out_val_ptr: Any,
    out_idx_ptr: Any,
    V: Any,
    stride_base_r: Any,
    stride_bias_r: Any,
    stride_ov_r: Any,
    stride_oi_r: Any,
    BLOCK_V: tl.constexpr,
) -> None: ...
@triton.jit
def _xpress_latent_kernel(
    blk_ptr: Any,
    am1_ptr: Any,
    xh_ptr: Any,
    lat_out_ptr: Any,
    w1_ptr: Any,
    wlat_ptr: Any,
    mixl_ptr: Any,
    wg_ptr: Any,
    wu_ptr: Any,
    wd_ptr: Any,
    B: tl.constexpr,
    R: tl.constexpr,
    H: tl.constexpr,
    BP: tl.constexpr,
    KC: tl.constexpr,
    RC: tl.constexpr,
    HT: tl.constexpr,
    DO_MLP: tl.constexpr,
) -> None: ...
def xpress_latent_pass(
    blk: Any,
    tok_am1: Any,
    xh: Any,
    lat_out: Any,
    w1_weight: Any,
    wlat_t: Any,
    mix_kjc: Any,
    wg_t: Any,
    wu_t: Any,
    wd_t: Any,
    wgu_t: torch.Tensor | None = None,
    do_mlp: bool | None = None,
    kc: int | None = None,
    rc: int | None = None,
    ht: int = 64,
    num_stages: int | None = None,
) -> None: ...
@triton.jit
def _xpress_add_argmax_reduce_to_blk_kernel(
    out_val_ptr: Any,
    out_idx_ptr: Any,
    blk_ptr: Any,
    N: Any,
    Bm1: Any,
    stride_ov_r: Any,
    stride_oi_r: Any,
    BLOCK_N: tl.constexpr,
) -> None: ...
def fused_add_argmax_to_blk(
    base: torch.Tensor,
    bias: torch.Tensor,
    out_val: torch.Tensor,
    out_idx: torch.Tensor,
    blk: torch.Tensor,
    block_v: int = 4096,
) -> None: ...
@triton.jit
def _xpress_topc_argmax_to_blk_kernel(
    base_ptr: Any,
    bias_ptr: Any,
    cand_ptr: Any,
    blk_ptr: Any,
    C: Any,
    B: tl.constexpr,
    BLOCK_C: tl.constexpr,
) -> None: ...
def fused_topc_argmax_to_blk(
    base_c: torch.Tensor,
    bias_c: torch.Tensor,
    cand: torch.Tensor,
    blk: torch.Tensor,
) -> None: ...
