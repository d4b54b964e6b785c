# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import functools
import cutlass as c  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Int32  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.common.primitives import asm
@asm(Int32)
def shared_add(address, value): ...
@cute.jit
def ordered(score): ...
class RouteSitu:
    def __init__(self, batch, shared, renorm, early, roles, polled, plan=False): ...
    @cute.jit
    def __call__(self, *args): ...
    @cute.kernel
    def kernel(self, args): ...
    @cute.jit
    def select(self, key, threshold, buffers): ...
    @cute.jit
    def publish(self, chosen, picked, ids, weights, scale, token): ...
    def expert(self, tid, i): ...
    @cute.jit
    def copy(self, base, latent, token, tid, count: c.Constexpr[int], plan=None): ...
    @cute.jit
    def route(self, logits, bias, ids, weights, scale, token, tid, mailbox): ...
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
def front_table(n): ...
def front_ks(batch, n): ...
def front_geometry(batch, n, ks, kb=None, tg=None, rt=None, ch=None): ...
@functools.cache
def compile_route(batch, shared, renorm, roles, device, polled=False, plan=False, early=None): ...
@functools.cache
def compile_publish(n, split, valid, batch, device, ks, geometry=None): ...
class SharedFront:
    def __init__(self, moe, packed, box, storage, batches, beta, linear_beta, plan=None, counters=None, q=1): ...
    def route(self, x): ...
    def merged_batch(self, batch): ...
    def planned(self, batch): ...
    def gated(self, batch): ...
    def shared_expert(self, x, tail): ...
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
