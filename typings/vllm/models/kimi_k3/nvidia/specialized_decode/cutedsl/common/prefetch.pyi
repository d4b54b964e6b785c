# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
class L2Prefetch:
    def __init__(self, grid, carveout): ...
    @cute.jit
    def __call__(self, *args): ...
    @cute.kernel
    def kernel(self, args): ...
    grid: Any
    carveout: Any
@functools.cache
def compile_kernel(count, grid, carveout, device_index): ...
