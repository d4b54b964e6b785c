# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_any_value: Any
from vllm.triton_utils import tl, triton
@triton.heuristics(_any_value)
@triton.heuristics(_any_value)
@triton.jit
def _layer_norm_fwd_1pass_kernel(X, Y, W, B, Z, Mean, Rstd, stride_x_row: tl.int64, stride_y_row: tl.int64, stride_z_row: tl.int64, M: tl.int64, N: tl.int64, eps, BLOCK_N: tl.constexpr, HAS_BIAS: tl.constexpr, HAS_Z: tl.constexpr, NORM_BEFORE_GATE: tl.constexpr, IS_RMS_NORM: tl.constexpr): ...
def _layer_norm_fwd(x, weight, bias, eps, z=None, out=None, group_size=None, norm_before_gate=True, is_rms_norm=False): ...
def rms_norm_gated(x, weight, bias, z=None, eps=1e-06, group_size=None, norm_before_gate=True): ...
