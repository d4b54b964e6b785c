# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.glm5next.nvidia.specialized_decode.cutedsl.primitives import asm
GROUP: int
END: int
DEPTH: int
MAX_TOKENS: int
SMEM_LIMIT: int
TMEM_COLUMNS: int
GATHERERS: int
EPILOGUE: int
THREADS: int
SPLIT_UNITS: int
IDESC: int
@asm()
def _umma(
    d: Any,
    a: Any,
    b: Any,
    instruction: Any,
) -> tuple[Any, str, tuple[Any, Any, Any, Any]]: ...
@asm(Uint32)
def _atomic_add(pointer: Any, value: Any) -> tuple[str, str, tuple[Any, Any]]: ...
@asm()
def _red_add(pointer: Any, value: Any) -> tuple[str, str, tuple[Any, Any]]: ...
@asm(Uint32)
def _atomic_inc(pointer: Any, limit: Any) -> tuple[str, str, tuple[Any, Any]]: ...
@asm(Uint32)
def _load_acquire(pointer: Any) -> tuple[str, str, tuple[Any,]]: ...
@asm(Uint32)
def _load_l2_u32(pointer: Any) -> tuple[str, str, tuple[Any,]]: ...
@asm()
def _fence() -> tuple[str, str, Any]: ...
@asm(Float32)
def _load_l2(pointer: Any) -> tuple[str, str, tuple[Any,]]: ...
@asm(Float32, pure=True)
def _load_nc(pointer: Any) -> tuple[str, str, tuple[Any,]]: ...
@asm()
def _store_u32(pointer: Any, value: Any) -> tuple[str, str, tuple[Any, Any]]: ...
@asm()
def _store_f32(pointer: Any, value: Any) -> tuple[str, str, tuple[Any, Any]]: ...
@asm()
def _store_u8(pointer: Any, value: Any) -> tuple[str, str, tuple[Any, Any]]: ...
@asm(Uint32, pure=True)
def _popc(value: Any) -> tuple[str, str, tuple[Any,]]: ...
def unit_capacity(experts: int, top_k: int, tokens: int = ...) -> int: ...
def counter_words(experts: int, top_k: int, pairs: int) -> int: ...
class _GroupedKernel:
    def __init__(
        self,
        *,
        hidden: Any,
        inter: Any,
        experts: Any,
        top_k: Any,
        limit: Any,
        scale: Any,
        ue8m0: Any,
        tokens: Any,
        grid: Any,
        finalize: Any,
    ) -> None: ...
    def layout(self, stages: Any) -> None: ...
    @cute.jit
    def __call__(
        self,
        maps: cute.Tensor,
        w13_scale: cute.Tensor,
        w2_scale: cute.Tensor,
        s13_scale: cute.Tensor,
        s2_scale: cute.Tensor,
        s13: cute.Tensor,
        s2: cute.Tensor,
        x: cute.Tensor,
        logits: cute.Tensor,
        bias: cute.Tensor,
        rows: cute.Tensor,
        out: cute.Tensor,
        shared_out: cute.Tensor,
        final: cute.Tensor,
        ids: cute.Tensor,
        weights: cute.Tensor,
        plan_x: cute.Tensor,
        plan_s: cute.Tensor,
        hidden: cute.Tensor,
        hscale: cute.Tensor,
        partial: cute.Tensor,
        counters: cute.Tensor,
        st: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        maps: cute.Tensor,
        w13_scale: cute.Tensor,
        w2_scale: cute.Tensor,
        s13_scale: cute.Tensor,
        s2_scale: cute.Tensor,
        s13: cute.Tensor,
        s2: cute.Tensor,
        x: cute.Tensor,
        logits: cute.Tensor,
        bias: cute.Tensor,
        rows: cute.Tensor,
        out: cute.Tensor,
        shared_out: cute.Tensor,
        final: cute.Tensor,
        ids: cute.Tensor,
        weights: cute.Tensor,
        plan_x: cute.Tensor,
        plan_s: cute.Tensor,
        hidden: cute.Tensor,
        hscale: cute.Tensor,
        partial: cute.Tensor,
        counters: cute.Tensor,
    ) -> None: ...
    @cute.jit
    def finish_tokens(
        self,
        out: Any,
        shared_out: Any,
        final: Any,
        weights: Any,
        cta: Any,
        tid: Any,
    ) -> None: ...
    @cute.jit
    def route(
        self,
        logits: Any,
        bias: Any,
        ids: Any,
        weights: Any,
        token: Any,
        lane: Any,
    ) -> None: ...
    @cute.jit
    def quantize(self, x: Any, plan_x: Any, plan_s: Any, token: Any, e: Any) -> None: ...
    @cute.jit
    def number_units(
        self,
        sm: Any,
        ids: Any,
        scal: Any,
        tid: Any,
        warp: Any,
        lane: Any,
        cta: Any,
    ) -> None: ...
    @cute.jit
    def rank_routes(self, picks: Any, mask: Any, eoff: Any, flat: Any, i: Any) -> None: ...
    @cute.jit
    def ranges(self, scal: Any, units: Any, cta: Any) -> None: ...
    @cute.jit
    def locate(self, scal: Any, n: Any) -> tuple[Any, Any, Any, Any, Any]: ...
    @cute.jit
    def describe(self, scal: Any, n: Any) -> Any: ...
    @cute.jit
    def unpack(self, word: Any) -> tuple[Any, Any, Any, Any, Any, Any, Any]: ...
    @cute.jit
    def produce(
        self,
        sm: Any,
        maps: Any,
        full: Any,
        empty: Any,
        posted: Any,
        scal: Any,
        jobs: Any,
    ) -> None: ...
    @cute.jit
    def post(
        self,
        sm: Any,
        maps: Any,
        full: Any,
        empty: Any,
        posted: Any,
        n: Any,
        word: Any,
    ) -> None: ...
    @cute.jit
    def weight_box(self, sm: Any, word: Any) -> tuple[Any, Any, Any]: ...
    @cute.jit
    def weight_scale(
        self,
        sm: Any,
        word: Any,
        d: Any,
        w13_scale: Any,
        w2_scale: Any,
        s13_scale: Any,
        s2_scale: Any,
    ) -> Any: ...
    @cute.jit
    def gather(
        self,
        sm: Any,
        full: Any,
        empty: Any,
        posted: Any,
        plan_x: Any,
        plan_s: Any,
        hidden: Any,
        hscale: Any,
        unit_ready: Any,
        lane: Any,
        w13_scale: Any,
        w2_scale: Any,
        s13_scale: Any,
        s2_scale: Any,
        gatherer: Any,
    ) -> None: ...
    @cute.jit
    def issue(
        self,
        sm: Any,
        tmem: Any,
        full: Any,
        empty: Any,
        acc_full: Any,
        acc_empty: Any,
    ) -> None: ...
    @cute.jit
    def epilogue(
        self,
        sm: Any,
        tmem: Any,
        warp: Any,
        lane: Any,
        cta: Any,
        e: Any,
        acc_full: Any,
        acc_empty: Any,
        scal: Any,
        rows: Any,
        out: Any,
        shared_out: Any,
        hidden: Any,
        hscale: Any,
        partial: Any,
        pair_count: Any,
        unit_ready: Any,
    ) -> None: ...
    @cute.jit
    def owner(self, s: Any, size: Any) -> Any: ...
    @cute.jit
    def close_pair(
        self,
        sm: Any,
        cta: Any,
        e: Any,
        row: Any,
        lane: Any,
        quadrant: Any,
        half: Any,
        unit: Any,
        n: Any,
        opened: Any,
        count: Any,
        up: Any,
        gate: Any,
        scal: Any,
        logical: Any,
        hidden: Any,
        hscale: Any,
        partial: Any,
        pair_count: Any,
        unit_ready: Any,
    ) -> None: ...
    @cute.jit
    def finish(
        self,
        sm: Any,
        e: Any,
        row: Any,
        lane: Any,
        quadrant: Any,
        unit: Any,
        pair: Any,
        count: Any,
        up: Any,
        gate: Any,
        logical: Any,
        hidden: Any,
        hscale: Any,
        unit_ready: Any,
    ) -> None: ...
    hidden: Any
    inter: Any
    experts: Any
    top_k: Any
    limit: Any
    scale: Any
    ue8m0: Any
    tokens: Any
    grid: Any
    finalize: Any
    nk1: Any
    nk2: Any
    pairs: Any
    tiles2: Any
    span: Any
    unit1: Any
    job: Any
    chunk: int
    groups: int
    width: int
    routes: Any
    shared_units: Any
    max_units: int
    columns: int
    slots: int
    b_bytes: int
    a_bytes: int
    stages: Any
    ring: Any
    posts: Any
    off_w: Any
    off_b: Any
    off_ring: Any
    off_hs: Any
    off_amax: Any
    off_picks: Any
    off_mask: Any
    off_eoff: Any
    off_uexp: Any
    off_uoff: Any
    off_ucnt: Any
    off_flat: Any
    off_scal: Any
    off_desc: Any
    bars: Any
    off_bar: Any
    off_tmem: Any
    smem: int
_workspaces: dict[Any, Any]
_compiled: dict[Any, Any]
def _workspace(
    device: Any,
    experts: Any,
    top_k: Any,
    hidden: Any,
    inter: Any,
    grid: Any,
) -> Any: ...
class GroupedExperts:
    def __init__(
        self,
        w13: Any,
        w13_scale: Any,
        w2: Any,
        w2_scale: Any,
        top_k: Any,
        limit: Any,
        scale: Any,
        ue8m0: Any,
        shared: Any,
    ) -> None: ...
    def kernel(self, tokens: Any, finalize: Any) -> _GroupedKernel: ...
    def prepare(
        self,
        tokens: list[int],
        logits_dtype: torch.dtype,
        finalized: Any = (),
    ) -> None: ...
    def __call__(
        self,
        x: torch.Tensor,
        logits: torch.Tensor,
        bias: torch.Tensor,
        finalize: bool = False,
    ) -> Any: ...
    hidden: Any
    inter: Any
    experts: Any
    top_k: Any
    limit: Any
    scale: Any
    ue8m0: Any
    w13: Any
    w2: Any
    w13_scale: Any
    w2_scale: Any
    shared: Any
    maps: Tensor
    shared_scales: tuple[Any, Any]
    shared_bytes: tuple[Any, ...]
    rows: Tensor
    grid: int
    compiled: Any
def shared_weights(
    w13: Any,
    w13_scale: Any,
    w2: Any,
    w2_scale: Any,
) -> tuple[Any, Any, Any, Any]: ...
S_PARITY: int
S_UNITS: int
S_SPLIT: int
S_N1A: int
S_N1B: int
S_N2A: int
S_N2B: int
S_LO1A: int
S_LO1B: int
S_J2A: int
S_J2B: int
S_S1A: int
S_S1B: int
S_FLAG: int
