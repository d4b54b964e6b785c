# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
class L2Prefetch:
    def __init__(self, grid: Any, carveout: Any) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    grid: Any
    carveout: Any
@functools.cache
def compile_kernel(count: Any, grid: Any, carveout: Any, device_index: Any) -> Any: ...
