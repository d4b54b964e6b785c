# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.triton_utils import aggregate, gl, gluon
_INV_LN2_VALUE: float
_INV_LN2: Any
_LN2_VALUE: float
_LN2: Any
_PROPAGATE_NAN_ALL: Any
@gluon.jit
def maximum(a, b, propagate_nan: gl.constexpr=...): ...
@gluon.jit
def max(input, axis=None, keep_dims=False): ...
@aggregate
class InputStrides:
    stride_t: gl.constexpr
    stride_h: gl.constexpr
    stride_d: gl.constexpr
    @gluon.constexpr_function
    def __init__(self, stride_t, stride_h, stride_d): ...
    @gluon.jit
    def offsets(self, token, head, dim): ...
@aggregate
class PagedKVStrides:
    stride_b: gl.constexpr
    stride_p: gl.constexpr
    stride_h: gl.constexpr
    stride_d: gl.constexpr
    @gluon.constexpr_function
    def __init__(self, stride_b, stride_p, stride_h, stride_d): ...
    @gluon.jit
    def offsets(self, page, token, head, dim): ...
