# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_any_value: Any
from vllm.triton_utils import tl, triton
@triton.heuristics(_any_value)
@triton.heuristics(_any_value)
@triton.jit
def _layer_norm_fwd_1pass_kernel(
    X: Any,
    Y: Any,
    W: Any,
    B: Any,
    Z: Any,
    Mean: Any,
    Rstd: Any,
    stride_x_row: tl.int64,  # type: ignore[valid-type]
    stride_y_row: tl.int64,  # type: ignore[valid-type]
    stride_z_row: tl.int64,  # type: ignore[valid-type]
    M: tl.int64,  # type: ignore[valid-type]
    N: tl.int64,  # type: ignore[valid-type]
    eps: Any,
    BLOCK_N: tl.constexpr,
    HAS_BIAS: tl.constexpr,
    HAS_Z: tl.constexpr,
    NORM_BEFORE_GATE: tl.constexpr,
    IS_RMS_NORM: tl.constexpr,
) -> None: ...
def _layer_norm_fwd(
    x: Any,
    weight: Any,
    bias: Any,
    eps: Any,
    z: Any = None,
    out: Any = None,
    group_size: Any = None,
    norm_before_gate: Any = True,
    is_rms_norm: Any = False,
) -> tuple[Any, Any, Any]: ...
def rms_norm_gated(
    x: Any,
    weight: Any,
    bias: Any,
    z: Any = None,
    eps: Any = 1e-06,
    group_size: Any = None,
    norm_before_gate: Any = True,
) -> Any: ...
