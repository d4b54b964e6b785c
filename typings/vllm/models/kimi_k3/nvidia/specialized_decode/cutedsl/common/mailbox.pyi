# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
SENTINEL: int
def rearm(pointer: Any) -> None: ...
@cute.jit
def fetch(values: Any, i: cutlass.Constexpr[int], pointer: Any) -> Any: ...
@cute.jit
def poll(base: Any, stride: Any, count: cutlass.Constexpr[int]) -> Any: ...
