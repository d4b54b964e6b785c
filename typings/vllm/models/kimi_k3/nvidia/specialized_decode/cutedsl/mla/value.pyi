# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
class MlaValue:
    def __init__(self, heads: int, batch: int, q: int = 1) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    heads: int
    batch: int
    q: int
    grid: tuple[int, int, int]
VALUE_BMM_FROM: int
VALUE_BMM_HEADS: int
def value_bmm(heads: int, batch: int) -> bool: ...
class MlaGate:
    def __init__(self, heads: int, batch: int, q: int = 1) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    heads: int
    batch: int
    q: int
    grid: tuple[int, int, int]
