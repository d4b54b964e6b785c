# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Constexpr  # type: ignore[attr-defined, import-not-found, import-untyped]
def pack8(values: Any, policy: Any = 'plain') -> Any: ...
def tree_reduce(values: Any, op: Any) -> Any: ...
class OprojProducer:
    def __init__(
        self,
        k: Any,
        *,
        staged_blocks: Any,
        rows: Any = 1,
        group_tiles: Any = 0,
        twoshot: Any = False,
    ) -> None: ...
    def schedule(self, batches: Any) -> tuple[Any, Any, Any]: ...
    @cute.jit
    def allocate(self, batches: cutlass.Constexpr[int]) -> tuple[Any, Any, Any]: ...
    @cute.jit
    def load_weight(self, weight: Any, staged: Any, cta: Any) -> Any: ...
    @cute.jit
    def stage_x(self, x: Any, xs: Any, first: Constexpr[int], buffer: Constexpr[int]) -> None: ...
    def x_words(self, xs: Any, row: Any, kofs: Any, j: Any) -> Any: ...
    @cute.jit
    def multiply(
        self,
        smem: Any,
        wr: Any,
        xr: Any,
        first: Constexpr,
        buffer: Constexpr,
        M: Constexpr,
    ) -> Any: ...
    @cute.jit
    def store_partials(self, red: Any, acc: Any, tiles: Constexpr) -> None: ...
    @cute.jit
    def publish(self, args: Any, red: Any, cta: Any, first: Constexpr[int]) -> None: ...
    @cute.jit
    def compute(
        self,
        args: Any,
        smem: Any,
        wr: Any,
        cta: Any,
        trigger_after_wait: cutlass.Constexpr[bool],
    ) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    k: Any
    staged: Any
    rows: Any
    twoshot: Any
    parts: Any
    kblocks: Any
    register_blocks: Any
    group_tiles: Any
    shared_x: Any | bool
    register_x: Any | bool
    x_stride: Any
    chains: int | Any
class OprojUmma(OprojProducer):
    def __init__(self, k: Any, *, twoshot: Any = False, budget: Any = ...) -> None: ...
    def geometry(self, batches: Any) -> tuple[Any, Any, Any, Any]: ...
    @cute.jit
    def load(
        self,
        source: Any,
        ring: Any,
        rows: Constexpr,
        valid: Constexpr,
        row0: Any,
        column: Any,
    ) -> None: ...
    @cute.jit
    def multiply(self, ring: Any, bars: Any, tmem: Any, n: Constexpr, stage: Constexpr) -> None: ...
    @cute.jit
    def epilogue(self, args: Any, ring: Any, tmem: Any, cta: Any, n: Constexpr) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    blocks: Any
    budget: Any
