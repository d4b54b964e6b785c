# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Int32, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.common.primitives import asm
shuffle = cute.arch.shuffle_sync
PREFETCH_ROWS: int
WIDE_ROWS: int
WIDE_UNITS: int
LIST_EXPERTS: int
LIST_PAIRS: int
LIST_WORDS: int
def plan_xsf(rows: Any) -> Any: ...
def plan_bytes(rows: Any) -> Any: ...
def plan_rows(capacity: Any) -> Any: ...
class ExpertsGeometry:
    def __init__(self, tp: Any, capacity: Any = 8) -> None: ...
    def image(self, workspace: Any, parity: Any, unit: Any) -> Any: ...
    tp: Any
    tiles: int
    w13_rows: int
    h_chunks: int
    fc2_stages: int
    grouped: Any
    wide: Any
    unit_cap: int
    plan_rows: Any
    plan_xsf: Any
    mask_words: int | Any
    stages: int
    units: int | Any
    table_base: int
    w13_scale_bytes: int
    w2_scale_columns: int
    w2_scale_bytes: int
    w2_tile_scale_bytes: int
    h_image_bytes: int
    h_scale_bytes: int
    h_compact_bytes: int
    off_sfa: int
    off_x: int
    off_h: int
    off_xsf: int
    off_hsf: int
    off_misc: int
    smem_bytes: int
    bar_full: int
    bar_empty: int
    bar_accfull: int
    bar_accempty: int
    bar_hfull: int
    bar_hempty: int
    bar_xready: int
    off_meta: int
    off_window: int
    off_queue: int
    bar_queue: int
    ws_partial: int
    ws_counter: int
    ws_xflag: int
    ws_stage: int
    ws_calls: int
    ws_units: int
    ws_group: int
    group_rows: int
    ws_steal: int
    ws_claim: int
    workspace_bytes: int
@cute.jit
def swizzled(chunk: Any, row: Any, base: Any = 0) -> Any: ...
@cute.jit
def has_ff_byte(word: Uint32) -> Any: ...
@cute.jit
def mx_block(words: Any) -> tuple[list[Any], Any]: ...
PLAN_XSF: int
PLAN_BYTES: int
@cute.jit
def plan_chunk(
    plan: Any,
    token: Any,
    chunk: Any,
    words: Any,
    xsf: cutlass.Constexpr = ...,
) -> None: ...
class ExpertsPlanKernel:
    def __init__(self, batch: Any) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    batch: Any
    xsf: Any
@asm()
def stage(
    mma: Any,
    weight_scales: Any,
    activation_scales: Any,
    release: Any,
    done: Any,
    *,
    kind: Any,
) -> tuple[Any, Any, list[Any]]: ...
@asm(Uint32)
def claim(pointer: Any, value: Any) -> tuple[str, str, tuple[Any, Any]]: ...
def fc2_pairs(tp: Any, capacity: Any, streamed: Any) -> Any: ...
class ExpertsKernel(ExpertsGeometry):
    def __init__(
        self,
        tp: Any,
        capacity: Any,
        experts: Any,
        grid: Any,
        publish: Any = False,
        stream: Any = True,
        pregrouped: Any = False,
        steal: Any = False,
        listed: Any = False,
        prefetch: Any = False,
        static: Any = True,
        dynamic: Any = False,
    ) -> None: ...
    def sync(self, barrier: Any, phase: Any = 0, tmem: Any = False) -> None: ...
    @cute.jit
    def route(self, sm: Any, ids: Any, counters: Any, batch: Int32) -> tuple[Any, Any, Any]: ...
    @cute.jit
    def clear_table(self, sm: Any) -> None: ...
    def tables(self, sm: Any, window: Any = True) -> tuple[Any, Any, Any]: ...
    @cute.jit
    def first_unit(self, ranges: Any, fc2: cutlass.Constexpr, group: Any) -> Any: ...
    @cute.jit
    def local(self, ranges: Any, unit: Any, fc2: cutlass.Constexpr, group: Any) -> Any: ...
    @cute.jit
    def windows(self, sm: Any, ranges: Any) -> None: ...
    @cute.jit
    def stolen_end(self, ranges: Any, cta: Any) -> Any: ...
    @cute.jit
    def group(
        self,
        sm: Any,
        ids: Any,
        workspace: Any,
        batch: Int32,
        scalars: Any = None,
    ) -> None: ...
    @cute.jit
    def fetch_windows(self, sm: Any, workspace: Any) -> None: ...
    @cute.jit
    def list_windows(self, sm: Any, workspace: Any, lists: Any) -> None: ...
    @cute.jit
    def gather_x(self, sm: Any, plan: Any, ranges: Any, batch: Any) -> None: ...
    @cute.jit
    def row_sources(self, rows: Any, index: Any, sources: Any, batch: Any) -> None: ...
    @cute.jit
    def partition(self, distinct: Int32, cta: Int32) -> Any: ...
    @cute.jit
    def balance(self, ranges: Any, cta: Int32) -> None: ...
    @cute.jit
    def schedule(
        self,
        ranges: Any,
        experts: Any,
        n: Int32,
    ) -> tuple[tuple[Any, Any, Any, Any], tuple[Any, Any, Any, Any]]: ...
    @cute.jit
    def poll_hidden(self, sm: Any, source: Any, buffer: Int32) -> None: ...
    @cute.jit
    def load_hidden(self, sm: Any, workspace: Any, ranges: Any, parity: Any) -> None: ...
    @cute.jit
    def queue(self, sm: Any) -> tuple[Any, Any, Any]: ...
    @cute.jit
    def push_unit(self, sm: Any, pushed: Any, unit: Any) -> Any: ...
    @cute.jit
    def pop_unit(self, sm: Any, popped: Any) -> Any: ...
    @cute.jit
    def fc2_job(
        self,
        ring: Any,
        state: Any,
        maps: Any,
        experts: Any,
        ranges: Any,
        j: Any,
        group: cutlass.Constexpr,
    ) -> tuple[Any, Any, Any, Any, Any]: ...
    @cute.jit
    def fc2_jobs(
        self,
        ring: Any,
        state: Any,
        maps: Any,
        experts: Any,
        ranges: Any,
        lo: Any,
        hi: Any,
        group: Any,
    ) -> Any: ...
    @cute.jit
    def claims(
        self,
        ring: Any,
        state: Any,
        maps: Any,
        experts: Any,
        ranges: Any,
        counter: Any,
        base: Any,
        grains: Any,
        back: Any,
    ) -> tuple[Any, Any]: ...
    @cute.jit
    def fc2_steal(
        self,
        ring: Any,
        state: Any,
        maps: Any,
        experts: Any,
        ranges: Any,
        workspace: Any,
        parity: Any,
    ) -> tuple[Any, Any, Any]: ...
    @cute.jit
    def fetch(
        self,
        sm: Any,
        desc: Any,
        scales: Any,
        full: Any,
        slot: Any,
        row: Any,
        chunk: Any,
        offset: Any,
        size: Any,
        more: Any = None,
    ) -> None: ...
    @cute.jit
    def produce(
        self,
        sm: Any,
        maps: Any,
        w13_scales: Any,
        w2_scales: Any,
        ranges: Any,
        experts: Any,
    ) -> None: ...
    @cute.jit
    def stream(
        self,
        sm: Any,
        maps: Any,
        w13_scales: Any,
        w2_scales: Any,
        ranges: Any,
        experts: Any,
        steal: Any = None,
        table: Any = None,
    ) -> None: ...
    @cute.jit
    def end_ring(
        self,
        barriers: Any,
        metadata: Any,
        slot: Any,
        phase: Any,
        issued: Any,
    ) -> None: ...
    @cute.jit
    def fc2_dynamic(
        self,
        ring: Any,
        slot: Any,
        phase: Any,
        issued: Any,
        maps: Any,
        experts: Any,
        ranges: Any,
        ws: Any,
    ) -> tuple[Any, Any, Any]: ...
    @cute.jit
    def prefetch_next(self, table: Any) -> None: ...
    @cute.jit
    def fc2_pair(
        self,
        ring: Any,
        slot: Any,
        phase: Any,
        issued: Any,
        maps: Any,
        expert: Any,
        unit: Any,
        tile: Any,
    ) -> Any: ...
    @cute.jit
    def issue(
        self,
        ring: Any,
        slot: Any,
        phase: Any,
        issued: Any,
        meta: Any,
        tma: Any,
        fc2: cutlass.Constexpr,
        more: Any = None,
    ) -> tuple[Any, Any, Any]: ...
    @cute.jit
    def ownership(self, index: cutlass.Constexpr[int], batch: Any) -> tuple[Any, Any, Any, Any]: ...
    @cute.jit
    def load_x(self, x: Any, raw: Any, batch: Any) -> None: ...
    @cute.jit
    def quantize_x(self, sm: Any, raw: Any, barriers: Any, batch: Any) -> None: ...
    @cute.jit
    def acquire(self, empty: Any, acc: Int32, uses: Int32) -> None: ...
    @cute.jit
    def signal(
        self,
        metadata: Any,
        full: Any,
        acc: Any,
        values: Any,
        arrivals: cutlass.Constexpr = 1,
    ) -> None: ...
    @cute.jit
    def consume(self, sm: Any, tmem: Any) -> None: ...
    @cute.jit
    def walk_fc1(self, bars: Any, descs: Any, tmem: Any, ranges: Any) -> tuple[Any, Any, Any]: ...
    @cute.jit
    def consume_static(self, sm: Any, tmem: Any, ranges: Any) -> None: ...
    @cute.jit
    def pair_job(
        self,
        ctx: Any,
        state: Any,
        unit: Any,
        job: Any,
    ) -> tuple[Any, Any, Any, Any, Any, Any]: ...
    @cute.jit
    def partials(self, workspace: Any, values: Any, tile: Any, ranges: Any, batch: Any) -> Any: ...
    @cute.jit
    def store_hidden(
        self,
        sm: Any,
        workspace: Any,
        values: Any,
        tile: Any,
        parity: Any,
        scalars: Any,
    ) -> None: ...
    def pair(self, t: Any, slot: Any) -> Any: ...
    @cute.jit
    def fc2(
        self,
        sm: Any,
        workspace: Any,
        output: Any,
        values: Any,
        unit: Any,
        tile: Any,
        ranges: Any,
    ) -> None: ...
    @cute.jit
    def finalize(self, workspace: Any, weights: Any, batch: Any, box: Any) -> None: ...
    @cute.jit
    def epilogue(
        self,
        sm: Any,
        workspace: Any,
        output: Any,
        tmem: Any,
        ranges: Any,
        batch: Any,
        parity: Any,
        scalars: Any,
    ) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.jit
    def initialize(self, sm: Any, maps: Any, batch: Any) -> Any: ...
    @cute.jit
    def clear_x(self, sm: Any, tid: Any, batch: Any) -> None: ...
    @cute.jit
    def rearm(self, workspace: Any, call_count: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    prefetch: Any
    pregrouped: Any
    listed: Any
    steal: Any
    streamed: Any
    paired: Any
    static: Any | bool
    dynamic: Any | bool
    jobs: int
    grain: int
    zone: int
    victims: int
    threads: int
    capacity: Any
    experts: Any
    grid: Any
    publish: Any
    width: int | Any
    dense: Any
    rounds: Any | int
class ExpertsGroupKernel(ExpertsKernel):
    def __init__(self, *args: Any, early: Any = False) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    early: Any
