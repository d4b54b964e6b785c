# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.common.primitives import asm
@asm(Uint32, pure=True)
def positive_zero(low: Any, high: Any) -> tuple[Any, str, tuple[Any,]]: ...
@asm(Float32)
def peer_load(pointer: Any, peer: Any) -> tuple[Any, str, tuple[Any, Any]]: ...
@asm(Uint32, pure=True)
def positive_zero32(value: Any) -> tuple[str, str, tuple[Any,]]: ...
class WsGemm:
    def __init__(
        self,
        n: Any,
        k: Any,
        m: Any,
        rt: Any,
        kq: Any,
        staged: Any,
        split: Any,
        valid: Any,
        ks: Any = 1,
        tg: Any = 0,
        ch: Any = 0,
    ) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    def tiles(self, g: Any) -> Any: ...
    @cute.jit
    def stage_x(self, x: Any, xs: Any, bars: Any, kpart: Any, lane: Any) -> None: ...
    @cute.jit
    def settle(
        self,
        args: Any,
        red: Any,
        recv: Any,
        owned: Any,
        cta: Any,
        kpart: Any,
        warp: Any,
        lane: Any,
        g: cutlass.Constexpr,
    ) -> None: ...
    @cute.jit
    def gather(self, args: Any, red: Any, cta: Any, kpart: Any, tid: Any, lane: Any) -> None: ...
    @cute.jit
    def epilogue(self, args: Any, token: Any, col: Any, values: Any) -> None: ...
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
