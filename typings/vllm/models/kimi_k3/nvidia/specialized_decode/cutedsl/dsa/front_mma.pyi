# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
K: int
WEIGHT_BLOCK: int
SMEM_BUDGET: int
def front_tiling(batch: int): ...
def load_columns(address, count): ...
class IndexFrontMma:
    def __init__(self, batch: int, key: int, weight: int, mx: bool=False, normalized: bool=False, row_pitch: int=0): ...
    @cute.jit
    def __call__(self, *args): ...
    @cute.jit
    def normalize(self, tile, valid, k0, rr, gamma_s): ...
    @cute.jit
    def row_factors(self, x, rows, eps, lane): ...
    @cute.jit
    def multiply(self, wring, xring, bars, tmem): ...
    @cute.kernel
    def kernel(self, args, tma_x, mX, x_layout): ...
    @cute.jit
    def factors(self, rows_in, rr, bar_rr, rank, row0, valid, eps): ...
    @cute.jit
    def load_weights(self, wring, bars, w_map, kb, k_first, head): ...
    @cute.jit
    def epilogue(self, args, tmem, mailbox, amax_s, wv_s, bar_red, row0, valid): ...
    @cute.jit
    def reduced(self, lane_base, mailbox, s, c): ...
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
