# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
K: int
WEIGHT_BLOCK: int
SMEM_BUDGET: int
def front_tiling(batch: int) -> Any: ...
def load_columns(address: Any, count: Any) -> Any: ...
class IndexFrontMma:
    def __init__(
        self,
        batch: int,
        key: int,
        weight: int,
        mx: bool = False,
        normalized: bool = False,
        row_pitch: int = 0,
    ) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.jit
    def normalize(self, tile: Any, valid: Any, k0: Any, rr: Any, gamma_s: Any) -> None: ...
    @cute.jit
    def row_factors(self, x: Any, rows: Any, eps: Any, lane: Any) -> list[Any]: ...
    @cute.jit
    def multiply(self, wring: Any, xring: Any, bars: Any, tmem: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any, tma_x: Any, mX: Any, x_layout: Any) -> None: ...
    @cute.jit
    def factors(
        self,
        rows_in: Any,
        rr: Any,
        bar_rr: Any,
        rank: Any,
        row0: Any,
        valid: Any,
        eps: Any,
    ) -> None: ...
    @cute.jit
    def load_weights(
        self,
        wring: Any,
        bars: Any,
        w_map: Any,
        kb: Any,
        k_first: Any,
        head: Any,
    ) -> None: ...
    @cute.jit
    def epilogue(
        self,
        args: Any,
        tmem: Any,
        mailbox: Any,
        amax_s: Any,
        wv_s: Any,
        bar_red: Any,
        row0: Any,
        valid: Any,
    ) -> None: ...
    @cute.jit
    def reduced(self, lane_base: Any, mailbox: Any, s: Any, c: Any) -> Any: ...
    batch: int
    key: int
    weight: int
    mx: bool
    row_pitch: int
    normalized: bool
    n: Any
    tiles: Any
    split: Any
    group: Any
    cluster: Any
    blocks: Any
    owned: Any
    pitch: Any
    xstage: Any
    stages: Any
    columns: int | Any
    ctas: Any
    local_rr: Any
