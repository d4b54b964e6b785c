# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.common.primitives import asm
@asm()
def sreg(name: Any, dtype: Any = ..., *, pure: Any = False) -> tuple[str, str, Any, Any, Any]: ...
@asm(Uint32)
def claim_add(pointer: Any) -> tuple[str, str, tuple[Any,]]: ...
@asm()
def counter_reduce(
    pointer: Any,
    value: Any,
    *,
    op: Any = 'add',
    release: Any = False,
) -> tuple[str, str, tuple[Any, Any]]: ...
@asm(Uint32)
def load_arrivals(pointer: Any) -> tuple[str, str, tuple[Any,]]: ...
class FrontPlacement:
    def __init__(self, batch: Any) -> None: ...
    @cute.jit
    def claim(self, epoch: Any, designated: Any, par: Any, cta: Any) -> Any: ...
    @cute.jit
    def rearm(self, epoch: Any, par: Any) -> None: ...
    @cute.jit
    def role(self, epoch: Any, par: Any, cta: Any, claimed: Any, grid: Any) -> tuple[Any, Any]: ...
    batch: Any
    offset: int
class FrontPlacementProbe:
    def __init__(self, cluster: Any) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    cluster: Any
@functools.cache
def _compile_probe(device: Any, cluster: Any, length: Any) -> Any: ...
def plan_designated(
    groups: Any,
    *,
    engine_clusters: Any = 16,
    cluster_size: Any = 6,
) -> tuple[Any, Any]: ...
def initialize_designated(table: torch.Tensor) -> Any: ...
class MoeFrontTP16:
    def __init__(self, batch: int, *, grid: Any = None, renorm: Any = True) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.jit
    def gemv(
        self,
        rows: Any,
        nrows: Any,
        activation: Any,
        partials: Any,
        warp: Any,
        lane: Any,
    ) -> None: ...
    @cute.jit
    def gate_pass(
        self,
        slots: Any,
        rows: Any,
        start: Any,
        bars: Any,
        partials: Any,
        hg: Any,
        par: Any,
        tid: Any,
    ) -> None: ...
    @cute.jit
    def poll_flag(self, pointer: Any) -> Any: ...
    @cute.jit
    def shared_dot(self, packed: Any, hq: Any, token: Any) -> Any: ...
    @cute.jit
    def load_down(
        self,
        down: Any,
        packed: Any,
        pair: Any,
        end_pair: Any,
        lane: Any,
        fits: Any = True,
    ) -> None: ...
    @cute.jit
    def down_dots(self, packed: Any, values: Any, hq: Any, token: Any) -> None: ...
    @cute.jit
    def lane_word(self, values: Any, token: Any, lane: Any) -> Any: ...
    @cute.jit
    def store_word(self, output: Any, par3: Any, token: Any, column: Any, word: Any) -> None: ...
    @cute.jit
    def stream_pairs(
        self,
        down: Any,
        hq: Any,
        output: Any,
        par3: Any,
        begin_pair: Any,
        end_pair: Any,
        warp: Any,
        lane: Any,
    ) -> None: ...
    @cute.jit
    def shared_outputs(
        self,
        down: Any,
        hsm: Any,
        output: Any,
        par3: Any,
        first: Any,
        end: Any,
        warp: Any,
        lane: Any,
    ) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    batch: int
    grid: Any | int
    renorm: Any
    shared_bytes: int
    placement: FrontPlacement
