# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from cutlass import Constexpr, Float32, Uint16, Uint32, cute  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
@dsl_user_op
def fp32x2_to_bf16x2(a: Float32, b: Float32, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@dsl_user_op
def bf16x2_to_fp32x2(data: Any, *, loc: Any = None, ip: Any = None) -> tuple[Float32, Float32]: ...
@dsl_user_op
def fp8x4_to_bf16x4(x: Uint32, *, loc: Any = None, ip: Any = None) -> cute.TensorSSA: ...
@dsl_user_op
def fp32x2_to_fp8x2(a0: Float32, a1: Float32, *, loc: Any = None, ip: Any = None) -> Uint16: ...
@dsl_user_op
def fp8x4_to_fp16x4(x: Uint32, *, loc: Any = None, ip: Any = None) -> cute.TensorSSA: ...
@dsl_user_op
def fp32x4_to_fp8x4(
    a0: Float32,
    a1: Float32,
    a2: Float32,
    a3: Float32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Uint32: ...
@dsl_user_op
def fp32x8_to_fp4x8(
    vals: cute.Tensor,
    offset: Constexpr[int],
    *,
    loc: Any = None,
    ip: Any = None,
) -> Uint32: ...
