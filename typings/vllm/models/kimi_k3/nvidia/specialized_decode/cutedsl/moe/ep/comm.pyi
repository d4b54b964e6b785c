# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.common.primitives import asm
THREADS: int
SF_BYTES: int
FLAG: int
def _align(x, a=256): ...
def stride(tokens): ...
class EpLayout:
    def __init__(self, ranks, tokens): ...
    ranks: Any
    tokens: Any
    rows: Any
    x: Any
    sf: Any
    ids: Any
    weights: Any
    src: Any
    comb: Any
    ctrl: Any
    count: Any
    tdone: Any
    cdone: Any
    seen: Any
    dflag: Any
    cflag: Any
    bytes: int
@asm(Int32)
def atomic_add_gpu(address, value): ...
@asm()
def fence_sys(): ...
@asm()
def store_word(address, value): ...
@asm(Int32)
def load_relaxed(address): ...
@asm(Int32)
def load_plain(address): ...
@asm(Uint32)
def warp_or(value): ...
@asm()
def store_sys(address, value): ...
@cute.jit
def last_arrival(counter, total, lane): ...
@cute.jit
def raise_flags(peers, offset, rank, lane, ranks: cutlass.Constexpr[int]): ...
@cute.jit
def wait_flags(base, lane, ranks: cutlass.Constexpr[int]): ...
@cute.jit
def rearm_flags(base, lane, ranks: cutlass.Constexpr[int]): ...
class EpDispatch:
    def __init__(self, layout: EpLayout, tokens: int, rank: int): ...
    @cute.jit
    def __call__(self, *args): ...
    @cute.kernel
    def kernel(self, args): ...
    layout: EpLayout
    tokens: int
    rank: int
    ranks: Any
    local: Any
class EpCombine:
    def __init__(self, layout: EpLayout, tokens: int, rank: int, grid: int, eps=1e-05): ...
    @cute.jit
    def __call__(self, *args): ...
    @cute.kernel
    def kernel(self, args): ...
    layout: EpLayout
    tokens: int
    rank: int
    grid: int
    ranks: Any
    eps: Any
    local: Any
    invalid: Any
@asm(Float32, pure=True)
def rms_rstd(total, eps): ...
class EpBuffers:
    def __init__(self, group, ranks, rank, tokens, device): ...
    def _view(self, offset, rows, width, dtype): ...
    def x(self, rows): ...
    def sf(self, rows): ...
    def ids(self, rows): ...
    def weights(self, rows): ...
    def src(self, rows): ...
    layout: EpLayout
    ranks: Any
    rank: Any
    tokens: Any
    buffer: Tensor
    peers: Tensor
LATENT: int
TOPK: int
EXPERTS: int
