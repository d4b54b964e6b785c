# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.common.primitives import asm
COUNTERS: int
@asm()
def prefetch_tma2(
    descriptor: Any,
    column: Any,
    row: Any,
) -> tuple[str, str, tuple[Any, Any, Any]]: ...
@asm()
def release_count(address: Any) -> tuple[str, str, tuple[Any,]]: ...
@asm(Uint32)
def acquire_count(address: Any) -> tuple[str, str, tuple[Any,]]: ...
@asm(Uint32)
def fetch_count(address: Any) -> tuple[str, str, tuple[Any,]]: ...
@cute.jit
def wait_count(address: Any, target: Any) -> None: ...
def weight_maps(gate_up: Any, down: Any, front: Any = None) -> Any: ...
class SharedBase:
    def __init__(self, tp: Any, batch: Any) -> None: ...
    @cute.jit
    def load_weight(
        self,
        tile: Any,
        descriptor: Any,
        barrier: Any,
        row0: Any,
        row1: Any,
        column: Any,
    ) -> None: ...
    @cute.jit
    def load_rows(self, tile: Any, source: Any, column: Any) -> None: ...
    @cute.jit
    def accumulated(self, tmem: Any) -> Any: ...
    @cute.jit
    def elected(self, barrier: Any) -> None: ...
    @cute.jit
    def push(self, mailbox: Any, staging: Any, values: Any, row0: Any) -> None: ...
    tp: Any
    batch: Any
    hidden: Any
    down: Any
    n: Any
    columns: int | Any
class SharedUmma(SharedBase):
    def __init__(
        self,
        tp: Any,
        batch: Any,
        budget: Any = ...,
        gate: Any = False,
        front: Any = None,
    ) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    @cute.jit
    def load_tile(self, tile: Any, maps: Any, barrier: Any, m: Any, k: Any) -> None: ...
    @cute.jit
    def prefetch_tile(self, maps: Any, m: Any, k: Any) -> None: ...
    @cute.jit
    def span(self, cta: Any) -> tuple[Any, Any, Any]: ...
    @cute.jit
    def multiply(self, ring: Any, bars: Any, tmem: Any, cta: Any) -> None: ...
    @cute.jit
    def stream(
        self,
        args: Any,
        ring: Any,
        buffers: Any,
        bars: Any,
        tmem: Any,
        cta: Any,
    ) -> None: ...
    @cute.jit
    def partial(self, received: Any, bars: Any, tmem: Any, cta: Any, ring: Any = None) -> None: ...
    @cute.jit
    def slot(self, t: Any, j: Any) -> Any: ...
    @cute.jit
    def reduce(self, args: Any, received: Any, staged: Any, bars: Any, cta: Any) -> None: ...
    @cute.jit
    def owned_h(
        self,
        h: Any,
        parts: Any,
        staged: Any,
        m: Any,
        rank: Any,
        beta: Any,
        linear_beta: Any,
    ) -> None: ...
    @cute.jit
    def publish(self, args: Any, parts: Any, rows: Any, f: Any, rank: Any) -> None: ...
    gate: Any | bool
    front: Any
    tiles: Any
    grid: int
    gtiles: Any
    ks: Any
    blocks: Any
    stage: Any
    stages: Any
    width: int
    owners: int
    received: Any
class SharedDown(SharedBase):
    def __init__(self, tp: Any, batch: Any, sms: Any, budget: Any = ...) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    @cute.jit
    def multiply(self, image: Any, ring: Any, bars: Any, tmem: Any, tiles: Any) -> None: ...
    sms: Any
    image: Any
    stages: int | Any
@functools.cache
def compile_shared(
    tp: Any,
    batch: Any,
    device: Any,
    gate: Any = False,
    front: Any = None,
) -> Any: ...
@functools.cache
def compile_down(tp: Any, batch: Any, device: Any, sms: Any) -> Any: ...
def scratch(device: Any) -> Any: ...
GRID: int
ROWS: int
FRONT_KS: dict[int, int]
FRONT_RING: dict[int, int]
