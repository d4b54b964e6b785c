# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.warmup.jit_warmup import kernel_launcher
from vllm.model_executor.warmup.jit_warmup_triton_helper import LaunchSpec, VllmTritonJitKernel
from vllm.triton_utils import tl, triton
@triton.jit
def _rmsnorm_nw_kernel(
    x_ptr: Any,
    out_ptr: Any,
    stride_row: Any,
    D: Any,
    eps: Any,
    RBLOCK: tl.constexpr,
) -> None: ...
def rmsnorm_nw(x: Tensor, eps: float) -> Tensor: ...
@triton.jit
def _hc_head_reduce_store_kernel(
    pre_ptr: Any,
    x_ptr: Any,
    out_ptr: Any,
    hidden_size: tl.constexpr,
    hc_mult: tl.constexpr,
    pre_stride_t: tl.constexpr,
    pre_stride_m: tl.constexpr,
    x_stride_t: tl.constexpr,
    x_stride_m: tl.constexpr,
    x_stride_h: tl.constexpr,
    out_stride_t: tl.constexpr,
    out_stride_h: tl.constexpr,
    BLOCK_H: tl.constexpr,
) -> None: ...
def hc_collapse_triton(x: Tensor, pre_mix: Tensor) -> Tensor: ...
def _hc_collapse_triton_fake(x: Tensor, pre_mix: Tensor) -> Tensor: ...
@triton.jit
def _mhc_post_stream(
    post_mix_ptr: Any,
    comb_mix_ptr: Any,
    t: Any,
    j: Any,
    xt: Any,
    f0: Any,
    f1: Any,
    f2: Any,
    f3: Any,
) -> Any: ...
@triton.jit
def _mhc_post_collapse_rms_norm_kernel(
    residual_ptr: Any,
    x_ptr: Any,
    post_mix_ptr: Any,
    comb_mix_ptr: Any,
    pre_mix_ptr: Any,
    weight_ptr: Any,
    residual_out_ptr: Any,
    out_ptr: Any,
    norm_eps: Any,
    H: tl.constexpr,
    BLOCK_H: tl.constexpr,
) -> None: ...
class MHCPostCollapseRMSNormKernel(VllmTritonJitKernel[MHCPostCollapseRMSNormKernel.CompileKey]):
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        hidden_size: int
        block_h: int
        weight_dtype: torch.dtype
    kernel: staticmethod[..., Any] = ...
    def dispatch(self, *, hidden_size: int, weight_dtype: torch.dtype) -> CompileKey: ...
    def get_warmup_keys(
        self,
        *,
        hidden_size: int,
        weight_dtype: torch.dtype,
    ) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> dict[str, Any]: ...
    @kernel_launcher
    def __call__(
        self,
        residual: Tensor,
        x: Tensor,
        post_mix: Tensor,
        comb_mix: Tensor,
        pre_mix: Tensor,
        weight: Tensor,
        residual_out: Tensor,
        out: Tensor,
        norm_eps: float,
    ) -> LaunchSpec: ...
MHC_POST_COLLAPSE_RMS_NORM_KERNEL: MHCPostCollapseRMSNormKernel
def mhc_post_collapse_rms_norm_triton(
    residual: Tensor,
    sublayer_out: Tensor,
    post_layer_mix: Tensor,
    comb_res_mix: Tensor,
    pre_mix: Tensor,
    norm_weight: Tensor,
    norm_eps: float,
) -> tuple[Tensor, Tensor]: ...
@triton.jit
def _mhc_pre_mix_kernel(
    gemm_ptr: Any,
    sqrsum_ptr: Any,
    hc_scale_ptr: Any,
    hc_base_ptr: Any,
    out_ptr: Any,
    splitk: Any,
    hc_mult: tl.constexpr,
    gemm_stride_k: Any,
    gemm_stride_t: Any,
    gemm_stride_j: Any,
    sqrsum_stride_k: Any,
    sqrsum_stride_t: Any,
    out_stride_t: Any,
    out_stride_j: Any,
    inv_hc_hidden: Any,
    rms_eps: Any,
    hc_pre_eps: Any,
    SPLITK_BLOCK: tl.constexpr,
    HC_BLOCK: tl.constexpr,
) -> None: ...
def mhc_pre_mix_triton(
    gemm_out: Tensor,
    sqrsum: Tensor,
    hc_scale: Tensor,
    hc_base: Tensor,
    hc_mult: int,
    hc_hidden_size: int,
    rms_eps: float,
    hc_pre_eps: float,
) -> Tensor: ...
def _mhc_pre_mix_triton_fake(
    gemm_out: Tensor,
    sqrsum: Tensor,
    hc_scale: Tensor,
    hc_base: Tensor,
    hc_mult: int,
    hc_hidden_size: int,
    rms_eps: float,
    hc_pre_eps: float,
) -> Tensor: ...
def hc_head_reduce_triton_kernel(
    x: torch.Tensor,
    hc_fn: torch.Tensor,
    hc_scale: torch.Tensor,
    hc_base: torch.Tensor,
    out: torch.Tensor,
    norm_eps: float,
    hc_eps: float,
) -> None: ...
def _hc_head_triton(
    hs_flat: torch.Tensor,
    fn: torch.Tensor,
    hc_scale: torch.Tensor,
    hc_base: torch.Tensor,
    out: torch.Tensor,
    hidden_size: int,
    rms_eps: float,
    hc_eps: float,
    hc_mult: int,
) -> None: ...
