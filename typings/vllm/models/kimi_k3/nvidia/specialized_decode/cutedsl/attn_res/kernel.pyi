# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32  # type: ignore[attr-defined, import-not-found, import-untyped]
@cute.jit
def round_pair(t: Any, row: cutlass.Constexpr, j: cutlass.Constexpr) -> None: ...
@cute.jit
def unpack(words: Any, out: Any, row: cutlass.Constexpr) -> None: ...
def block_ptr(blocks: Any, token: Any, block: Any, col: Any) -> Any: ...
@cute.jit
def dot8(a: Any, ar: cutlass.Constexpr, b: Any, br: cutlass.Constexpr) -> Any: ...
@cute.jit
def arm_exchanges(bars: Any, counts: Any) -> None: ...
class ClusterAttnRes:
    def __init__(
        self,
        nb: Any,
        *,
        slots: Any = 1,
        has_delta: Any = True,
        write: Any = -1,
        final: Any = False,
        precomputed: Any = False,
    ) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.jit
    def exchange(
        self,
        values: Any,
        count: cutlass.Constexpr,
        kpad: cutlass.Constexpr,
        bufs: Any,
        r: Any,
        ids: Any,
        group: cutlass.Constexpr[int] = 0,
    ) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    def state(self) -> tuple[Any, Any]: ...
    @cute.jit
    def setup(self, smem: Any) -> tuple[Any, Any, Any, Any]: ...
    @cute.jit
    def pre(self, state: Any, bufs: Any, rows: Any, eps: Float32, ids: Any) -> None: ...
    @cute.jit
    def statistics(
        self,
        state: Any,
        bufs: Any,
        v: Any,
        eps: Float32,
        ids: Any,
        block: Any = None,
        group: cutlass.Constexpr[int] = 0,
    ) -> None: ...
    @cute.jit
    def load_statistics(self, state: Any, mix: Any, scal: Any, ids: Any) -> None: ...
    @cute.jit
    def weights(self, v: Any, norm: Any, query: Any, col: Any) -> None: ...
    @cute.jit
    def post(
        self,
        state: Any,
        bufs: Any,
        delta: Any,
        rows: Any,
        output: Any,
        eps: Float32,
        out_eps: Float32,
        ids: Any,
        aux: Any,
    ) -> None: ...
    nb: Any
    slots: Any
    has_delta: Any
    write: Any
    final: Any
    precomputed: Any
    npre: Any
    npost: int
    kpre: int
    kpost: int
