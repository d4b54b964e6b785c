# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
STEP: int
STEP_DWORDS: int
def weight_loads(
    w: Any,
    row_group: Any,
    k: Any,
    st0: Any,
    steps: Any,
    cm: Any = ...,
) -> list[Any]: ...
def scale_loads(
    ws: Any,
    row_group: Any,
    k: Any,
    st0: Any,
    steps: Any,
    cm: Any = ...,
) -> list[Any]: ...
def scale_f32(words: Any, row_group: Any, st: Any) -> Any: ...
def dequant(word: Any, scale: Any) -> Any: ...
def step_mfma(acc: Any, wv: Any, scale: Any, xs: Any) -> Any: ...
