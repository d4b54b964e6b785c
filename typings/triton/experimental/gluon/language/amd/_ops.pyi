# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from triton.language.core import tensor
def _wrap_scaled_upcast_result(handle: Any, elem_type: Any, semantic: Any) -> tensor: ...
def _verify_wmma(version: Any, a: Any, b: Any, acc: Any) -> None: ...
def _wmma(version: Any, a: Any, b: Any, acc: Any, semantic: Any) -> tensor: ...
def _mma_scaled(
    a: Any,
    a_scale: Any,
    a_format: Any,
    b: Any,
    b_scale: Any,
    b_format: Any,
    acc: Any,
    scale_fn: Any,
    semantic: Any,
) -> tensor: ...
def _scaled_upcast(src: Any, scale: Any, elem_type: Any, axis: Any, semantic: Any) -> tensor: ...
