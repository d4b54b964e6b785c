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
def _umma(d, a, b, instruction): ...
@asm(Uint32)
def _atomic_add(pointer, value): ...
@asm()
def _red_add(pointer, value): ...
@asm(Uint32)
def _atomic_inc(pointer, limit): ...
@asm(Uint32)
def _load_acquire(pointer): ...
@asm(Uint32)
def _load_l2_u32(pointer): ...
@asm()
def _fence(): ...
@asm(Float32)
def _load_l2(pointer): ...
@asm(Float32, pure=True)
def _load_nc(pointer): ...
@asm()
def _store_u32(pointer, value): ...
@asm()
def _store_f32(pointer, value): ...
@asm()
def _store_u8(pointer, value): ...
@asm(Uint32, pure=True)
def _popc(value): ...
def unit_capacity(experts: int, top_k: int, tokens: int=...) -> int: ...
def counter_words(experts: int, top_k: int, pairs: int) -> int: ...
class _GroupedKernel:
    def __init__(self, *, hidden, inter, experts, top_k, limit, scale, ue8m0, tokens, grid, finalize): ...
    def layout(self, stages): ...
    @cute.jit
    def __call__(self, maps: cute.Tensor, w13_scale: cute.Tensor, w2_scale: cute.Tensor, s13_scale: cute.Tensor, s2_scale: cute.Tensor, s13: cute.Tensor, s2: cute.Tensor, x: cute.Tensor, logits: cute.Tensor, bias: cute.Tensor, rows: cute.Tensor, out: cute.Tensor, shared_out: cute.Tensor, final: cute.Tensor, ids: cute.Tensor, weights: cute.Tensor, plan_x: cute.Tensor, plan_s: cute.Tensor, hidden: cute.Tensor, hscale: cute.Tensor, partial: cute.Tensor, counters: cute.Tensor, st: cuda.CUstream): ...
    @cute.kernel
    def kernel(self, maps: cute.Tensor, w13_scale: cute.Tensor, w2_scale: cute.Tensor, s13_scale: cute.Tensor, s2_scale: cute.Tensor, s13: cute.Tensor, s2: cute.Tensor, x: cute.Tensor, logits: cute.Tensor, bias: cute.Tensor, rows: cute.Tensor, out: cute.Tensor, shared_out: cute.Tensor, final: cute.Tensor, ids: cute.Tensor, weights: cute.Tensor, plan_x: cute.Tensor, plan_s: cute.Tensor, hidden: cute.Tensor, hscale: cute.Tensor, partial: cute.Tensor, counters: cute.Tensor): ...
    @cute.jit
    def finish_tokens(self, out, shared_out, final, weights, cta, tid): ...
    @cute.jit
    def route(self, logits, bias, ids, weights, token, lane): ...
    @cute.jit
    def quantize(self, x, plan_x, plan_s, token, e): ...
    @cute.jit
    def number_units(self, sm, ids, scal, tid, warp, lane, cta): ...
    @cute.jit
    def rank_routes(self, picks, mask, eoff, flat, i): ...
    @cute.jit
    def ranges(self, scal, units, cta): ...
    @cute.jit
    def locate(self, scal, n): ...
    @cute.jit
    def describe(self, scal, n): ...
    @cute.jit
    def unpack(self, word): ...
    @cute.jit
    def produce(self, sm, maps, full, empty, posted, scal, jobs): ...
    @cute.jit
    def post(self, sm, maps, full, empty, posted, n, word): ...
    @cute.jit
    def weight_box(self, sm, word): ...
    @cute.jit
    def weight_scale(self, sm, word, d, w13_scale, w2_scale, s13_scale, s2_scale): ...
    @cute.jit
    def gather(self, sm, full, empty, posted, plan_x, plan_s, hidden, hscale, unit_ready, lane, w13_scale, w2_scale, s13_scale, s2_scale, gatherer): ...
    @cute.jit
    def issue(self, sm, tmem, full, empty, acc_full, acc_empty): ...
    @cute.jit
    def epilogue(self, sm, tmem, warp, lane, cta, e, acc_full, acc_empty, scal, rows, out, shared_out, hidden, hscale, partial, pair_count, unit_ready): ...
    @cute.jit
    def owner(self, s, size): ...
    @cute.jit
    def close_pair(self, sm, cta, e, row, lane, quadrant, half, unit, n, opened, count, up, gate, scal, logical, hidden, hscale, partial, pair_count, unit_ready): ...
    @cute.jit
    def finish(self, sm, e, row, lane, quadrant, unit, pair, count, up, gate, logical, hidden, hscale, unit_ready): ...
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
_workspaces: dict
_compiled: dict
def _workspace(device, experts, top_k, hidden, inter, grid): ...
class GroupedExperts:
    def __init__(self, w13, w13_scale, w2, w2_scale, top_k, limit, scale, ue8m0, shared): ...
    def kernel(self, tokens, finalize): ...
    def prepare(self, tokens: list[int], logits_dtype: torch.dtype, finalized=()) -> None: ...
    def __call__(self, x: torch.Tensor, logits: torch.Tensor, bias: torch.Tensor, finalize: bool=False): ...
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
def shared_weights(w13, w13_scale, w2, w2_scale): ...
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
