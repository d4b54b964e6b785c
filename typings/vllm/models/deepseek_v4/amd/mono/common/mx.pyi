# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
FP8_MAX: float
UNIT_SCALE: int
def clamp_fp8(v: Any) -> Any: ...
def code_ceil(v: Any) -> Any: ...
def rcp_pow2(code: Any) -> Any: ...
def scale_index(row: Any, col: Any, cols: Any) -> Any: ...
def fp4_tile_load(r_w: Any, base: Any, rg: Any, k: Any, st: Any, at: Any) -> Any: ...
def mfma_scaled(
    a: Any,
    b: Any,
    c: Any,
    sa: Any,
    sb: Any,
    a_fmt: Any = ...,
    b_fmt: Any = ...,
    sa_byte: Any = 0,
    sb_byte: Any = 0,
) -> Any: ...
FP8: int
FP4: int
