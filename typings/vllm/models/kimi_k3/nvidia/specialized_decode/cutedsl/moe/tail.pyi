# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
shuffle = cute.arch.shuffle_sync
def scatter_sums(values: Any, lane: Any, width: Any) -> Any: ...
def gather_sums(total: Any, count: Any, width: Any, padded: Any) -> list[Any]: ...
def spread(pointer: Any, lane: Any, swap: Any) -> tuple[Any, Any]: ...
class MoeTail:
    threads: int = ...
    options: dict[Any, Any] = {}
    def __init__(
        self,
        tp: int,
        batch: int,
        *,
        mode: Any = 'front',
        trigger: Any = 2,
        gate: Any = False,
        poll_ns: Any = None,
    ) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.jit
    def poll(self, base: Any, stride: Any, second: Any, second_stride: Any, dual: Any) -> Any: ...
    @cute.jit
    def poll_source(self, values: Any, source: cutlass.Constexpr[int], sources: Any) -> Any: ...
    @cute.jit
    def sum_sources(self, values: Any, start: cutlass.Constexpr[int]) -> Any: ...
    def poll_strides(self, io: Any) -> Any: ...
    @cute.jit
    def front(
        self,
        io: Any,
        latent_mc: Any,
        par: Any,
        rank: Any,
        capacity: Any,
        block: Any,
        warp: Any,
        lane: Any,
    ) -> None: ...
    @cute.jit
    def gemv(
        self,
        sw: Any,
        sx: Any,
        partial: Any,
        bars: Any,
        q: Any,
        warp: Any,
        lane: Any,
        mt: cutlass.Constexpr[int],
    ) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    @cute.jit
    def rearm(
        self,
        io: Any,
        capacity: Any,
        parity: Any,
        batch: Any,
        block: Any,
        tid: Any,
        reduced: Any = None,
    ) -> None: ...
    @cute.jit
    def rearm_row(self, box: Any, width: cutlass.Constexpr[int], i: Any, ring: Any) -> None: ...
    tp: int
    batch: int
    mode: Any
    trigger: Any
    cluster: int
    tokens: int
    poll_ns: int
    front_poll_ns: int
    gate: Any
    cols: int
    shard: int
    frags: int
    nc: int
    grid: int
def pow2_spans(n: Any) -> Any: ...
class WaveMoeTail(MoeTail):
    def __init__(
        self,
        batch: Any,
        tp: Any = 8,
        twoshot: Any = False,
        early: Any = False,
        umma: Any = False,
    ) -> None: ...
    def group_smem(self, sm: Any, g: Any) -> tuple[Any, Any]: ...
    def line_smem(self, sm: Any, s: Any) -> tuple[Any, Any]: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    @cute.jit
    def load_sources(self, values: Any, ptr: Any, stride: Any) -> None: ...
    @cute.jit
    def settle(self, values: Any, ptr: Any, stride: Any) -> None: ...
    @cute.jit
    def column_sums(self, values: Any) -> Any: ...
    @cute.jit
    def rearm_rows(
        self,
        boxes: Any,
        capacity: Any,
        parity: Any,
        batch: Any,
        block: Any,
        tid: Any,
        reduced: Any,
    ) -> None: ...
    @cute.jit
    def poll_inputs(
        self,
        boxes: Any,
        ring: Any,
        ids: Any,
        places: Any,
        gather: Any = None,
    ) -> None: ...
    @cute.jit
    def store_reduced(
        self,
        sums: Any,
        dst: Any,
        multicast: cutlass.Constexpr[bool] = False,
    ) -> None: ...
    @cute.jit
    def read_reduced(self, reduced: Any, slot: Any, xwords: Any, s2: Any, ids: Any) -> None: ...
    @cute.jit
    def poll_rows(self, base: Any, stride: Any, count: Any) -> Any: ...
    @cute.jit
    def poll_row(self, values: Any, r: cutlass.Constexpr[int], ptr: Any) -> Any: ...
    @cute.jit
    def mma_group(
        self,
        a: Any,
        group: Any,
        owned: Any,
        bar: Any,
        g: cutlass.Constexpr[int],
        ids: Any,
    ) -> None: ...
    @cute.jit
    def mma_groups(
        self,
        a: Any,
        xs: Any,
        products: Any,
        owned: Any,
        bar: Any,
        ids: Any,
    ) -> None: ...
    @cute.jit
    def write_line(
        self,
        line: Any,
        bar: Any,
        output_mc: Any,
        ids: Any,
        s: cutlass.Constexpr[int],
    ) -> None: ...
    @cute.jit
    def latent_words(self, sums: Any, words: Any) -> Any: ...
    @cute.jit
    def square_sum(self, words: Any) -> Any: ...
    @cute.jit
    def rs_words(self, sums: Any, rs_sum: Any, rs_j: Any) -> None: ...
    @cute.jit
    def push_squares(self, squares: Any, s2: Any, bar: Any, ids: Any) -> None: ...
    @cute.jit
    def exchange_squares(self, squares: Any, s2: Any, bar: Any, ids: Any) -> None: ...
    @cute.jit
    def normalize_groups(self, squares: Any, row: Any, xs: Any, ids: Any) -> None: ...
    @cute.jit
    def normalize(self, squares: Any, row: Any, xs: Any, ids: Any) -> None: ...
    @cute.jit
    def square_total(self, squares: Any, warp: Any, lane: Any) -> Any: ...
    @cute.jit
    def scale(self, words: Any, gx: Any, inverse: Any, xs: Any, ids: Any) -> None: ...
    def scale_words(
        self,
        words: Any,
        gx: Any,
        inverse: Any,
        xs: Any,
        warp: Any,
        lane: Any,
    ) -> None: ...
    def x_chunk(self, tile: Any, row: Any, chunk: Any) -> Any: ...
    @cute.jit
    def umma_partials(self, sm: Any, tmem: Any, bar: Any, ids: Any) -> None: ...
    @cute.jit
    def push(self, *args: Any) -> None: ...
    @cute.kernel
    def push_kernel(self, args: Any) -> None: ...
    threads: int = ...
    options: dict[Any, Any] = ...
    early: Any
    lines: int
    groups: Any
    slots: Any
    twoshot: Any
    width: Any | int
    reduce: Any
    padded: Any
    squares: int | Any
    offsets: tuple[Any, ...]
    smem: int
    umma: Any
    m: int
    n: Any
    columns: int | Any
