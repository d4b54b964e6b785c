# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.model_executor.warmup.jit_warmup import kernel_launcher
from vllm.model_executor.warmup.jit_warmup_cutedsl_helper import (
    CuTeDSLLaunchSpec,
    VllmCuTeDSLJitKernel,
)
_HEAD_DIM: int
_ROPE_DIM: int
_ROPE_START: int
_TILE: int
_SWA_ROWS: int
_THREADS: int
_FP8_RECORD: int
_FP4_RECORD: int
_MAX_CLUSTER: int
_LOG2E: float
def _asm(
    result: Any,
    operands: Any,
    text: Any,
    constraints: Any,
    *,
    side_effects: Any = False,
    loc: Any = None,
    ip: Any = None,
) -> Any: ...
def _v(x: Any, ty: Any, loc: Any, ip: Any) -> Any: ...
def _fields(out: Any, n: Any, mlir_ty: Any, wrap: Any, loc: Any, ip: Any) -> Any: ...
@dsl_user_op
def _ldg_s32(addr: Any, pred: Any, fill: Any, *, loc: Any = None, ip: Any = None) -> Int32: ...
@dsl_user_op
def _ldg_v4(addr: Any, pred: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _ldg_f32x4(addr: Any, pred: Any, fill: float, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _stg_b32(addr: Any, value: Any, pred: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def _stg_b8(addr: Any, value: Any, pred: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def _sts_v4(
    addr: Any,
    w0: Any,
    w1: Any,
    w2: Any,
    w3: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def _sts_v4p(
    addr: Any,
    w0: Any,
    w1: Any,
    w2: Any,
    w3: Any,
    pred: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def _sts_v4f(
    addr: Any,
    a0: Any,
    a1: Any,
    a2: Any,
    a3: Any,
    pred: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def _lds_v4f(addr: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _lds_v2f(addr: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _sts_v2(addr: Any, w0: Any, w1: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def _sts_f32(addr: Any, value: Any, pred: Any = 1, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def _sts_s32(addr: Any, value: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def _lds_f32(addr: Any, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def _lds_s32(addr: Any, *, loc: Any = None, ip: Any = None) -> Int32: ...
@dsl_user_op
def _ld_peer_f32(addr: Any, rank: Any, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def _ld_peer_f32x4(addr: Any, rank: Any, pred: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _fma(a: Any, b: Any, c: Any, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def _mul(a: Any, b: Any, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def _ex2(x: Any, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def _fp8x8_to_bf16x8_ue8m0(
    w0: Any,
    w1: Any,
    exponent: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Any: ...
@dsl_user_op
def _e4m3_to_bf16x2(byte: Any, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@dsl_user_op
def _fp4x8_to_bf16x8(w: Any, scale_bf16x2: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
def _make_sdesc_64B_swizzle(SBO: int) -> Any: ...
def _i32(cond: Any) -> Any: ...
def _sel(cond: Any, a: Any, b: Any, ty: Any) -> Any: ...
class SwapABDecodeKernel(VllmCuTeDSLJitKernel[SwapABDecodeKernel.CompileKey]):
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        heads: int
        swa_width: int
        extra_width: int
        extra_record: int
        swa_page: int
        extra_page: int
    @staticmethod
    def kernel(compile_key: CompileKey) -> Any: ...
    def dispatch(self, **compile_key_fields: int) -> CompileKey: ...
    def get_warmup_keys(self, **layer_shape: int) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> tuple[Any, ...]: ...
    @kernel_launcher
    def __call__(
        self,
        *,
        q: torch.Tensor,
        swa_cache: torch.Tensor,
        swa_idx: torch.Tensor,
        swa_len: torch.Tensor,
        extra_cache: torch.Tensor,
        extra_idx: torch.Tensor,
        extra_len: torch.Tensor,
        positions: torch.Tensor,
        cos_sin_cache: torch.Tensor,
        sink: torch.Tensor,
        heads: int,
        softmax_scale: float,
        out_data: torch.Tensor,
        out_scale: torch.Tensor,
    ) -> CuTeDSLLaunchSpec[SwapABDecodeKernel.CompileKey]: ...
def swapab_decode_supported(heads: int, swa_width: int, extra_width: int) -> bool: ...
_SWAPAB_DECODE_KERNEL: SwapABDecodeKernel
