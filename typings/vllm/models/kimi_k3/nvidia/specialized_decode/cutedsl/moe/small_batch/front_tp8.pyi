# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
class MoeSharedTP8:
    ring_bytes: int = ...
    row_bytes: int = ...
    lsu_rows: int = ...
    shared_bytes: int = ...
    def __init__(self, grid: Any = 52) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.jit
    def stage(self, dst: Any, down: Any, low: Any, high: Any, barrier: Any) -> None: ...
    @cute.jit
    def rows_out(
        self,
        base: Any,
        low: Any,
        start: Any,
        high: Any,
        hsm: Any,
        output: Any,
        par3: Any,
        lane: Any,
    ) -> None: ...
    @cute.jit
    def row_out(
        self,
        row: Any,
        packed: Any,
        hsm: Any,
        output: Any,
        par3: Any,
        lane: Any,
    ) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    grid: Any
class SharedSituTables:
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
class MoeFrontTP8:
    row_bytes: int = ...
    shared_bytes: int = ...
    def __init__(self, grid: Any = 140, *, renorm: Any = True) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.jit
    def gemv(
        self,
        rows: Any,
        nrows: Any,
        activation: Any,
        partials: Any,
        warp: Any,
        lane: Any,
    ) -> None: ...
    @cute.jit
    def gate_pass(self, rows: Any, count: Any, start: Any, barrier: Any, ctx: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    grid: Any
    renorm: Any
