# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.common.primitives import asm
@asm(Uint32, pure=True)
def positive_zero(low, high): ...
@asm(Float32)
def peer_load(pointer, peer): ...
@asm(Uint32, pure=True)
def positive_zero32(value): ...
class WsGemm:
    def __init__(self, n, k, m, rt, kq, staged, split, valid, ks=1, tg=0, ch=0): ...
    @cute.jit
    def __call__(self, *args): ...
    @cute.kernel
    def kernel(self, args): ...
    def tiles(self, g): ...
    @cute.jit
    def stage_x(self, x, xs, bars, kpart, lane): ...
    @cute.jit
    def settle(self, args, red, recv, owned, cta, kpart, warp, lane, g: cutlass.Constexpr): ...
    @cute.jit
    def gather(self, args, red, cta, kpart, tid, lane): ...
    @cute.jit
    def epilogue(self, args, token, col, values): ...
    n: Any
    k: Any
    m: Any
    rt: Any
    kq: Any
    split: Any
    valid: Any
    ks: Any
    staged: Any
    kb: Any
    rb: Any
    nt: Any
    grouped: Any
    ng: Any
    groups: Any
    chains: Any | int
    grid: Any
    threads: Any
    blocks: Any
    parts: Any
    slots: Any
    slice: Any
    pitch: Any
