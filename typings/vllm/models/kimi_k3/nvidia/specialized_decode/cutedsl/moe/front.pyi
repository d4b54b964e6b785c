# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import functools
import cutlass as c  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Int32  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.common.primitives import asm
@asm(Int32)
def shared_add(address: Any, value: Any) -> tuple[str, str, tuple[Any, Any]]: ...
@cute.jit
def ordered(score: Any) -> Any: ...
class RouteSitu:
    def __init__(
        self,
        batch: Any,
        shared: Any,
        renorm: Any,
        early: Any,
        roles: Any,
        polled: Any,
        plan: Any = False,
    ) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    @cute.jit
    def select(self, key: Any, threshold: Any, buffers: Any) -> None: ...
    @cute.jit
    def publish(
        self,
        chosen: Any,
        picked: Any,
        ids: Any,
        weights: Any,
        scale: Any,
        token: Any,
    ) -> None: ...
    def expert(self, tid: Any, i: Any) -> Any: ...
    @cute.jit
    def copy(
        self,
        base: Any,
        latent: Any,
        token: Any,
        tid: Any,
        count: c.Constexpr[int],
        plan: Any = None,
    ) -> None: ...
    @cute.jit
    def route(
        self,
        logits: Any,
        bias: Any,
        ids: Any,
        weights: Any,
        scale: Any,
        token: Any,
        tid: Any,
        mailbox: Any,
    ) -> None: ...
    lean: Any
    batch: Any
    shared: Any
    experts: int
    renorm: Any
    early: Any
    polled: Any
    plan: Any
    roles: tuple[str, ...]
FRONT: dict[int, str]
WIDTH: int
SPLITS: dict[int, tuple[str, str]]
EARLY_ROUTE: dict[int, str]
MERGED: dict[int, str]
SHARED_TACTICS: dict[int, tuple[str, str]]
@functools.cache
def front_table(n: Any) -> dict[Any, Any]: ...
def front_ks(batch: Any, n: Any) -> Any: ...
def front_geometry(
    batch: Any,
    n: Any,
    ks: Any,
    kb: Any = None,
    tg: Any = None,
    rt: Any = None,
    ch: Any = None,
) -> tuple[Any, Any, Any, Any, Any]: ...
@functools.cache
def compile_route(
    batch: Any,
    shared: Any,
    renorm: Any,
    roles: Any,
    device: Any,
    polled: Any = False,
    plan: Any = False,
    early: Any = None,
) -> Any: ...
@functools.cache
def compile_publish(
    n: Any,
    split: Any,
    valid: Any,
    batch: Any,
    device: Any,
    ks: Any,
    geometry: Any = None,
) -> Any: ...
class SharedFront:
    def __init__(
        self,
        moe: Any,
        packed: Any,
        box: Any,
        storage: Any,
        batches: Any,
        beta: Any,
        linear_beta: Any,
        plan: Any = None,
        counters: Any = None,
        q: Any = 1,
    ) -> None: ...
    def route(self, x: Any) -> tuple[Any, Any, Any]: ...
    def merged_batch(self, batch: Any) -> bool: ...
    def planned(self, batch: Any) -> bool: ...
    def gated(self, batch: Any) -> bool: ...
    def shared_expert(self, x: Any, tail: Any) -> tuple[Any, Any]: ...
    shared: Any
    device: Any
    packed: Any
    storage: Any
    gate_up: Any
    down: Any
    scalars: tuple[Any, ...]
    box: tuple[Any, ...]
    split: dict[Any, Any]
    maps: Any
    fused: tuple[Any, Any]
    merged: set[Any]
    merged_maps: Any
    unused: Tensor
    merged_args: tuple[Any, Any]
    plans: dict[int, tuple[Any, ...]]
    early: set[Any]
FUSED: str
SPLIT: str
