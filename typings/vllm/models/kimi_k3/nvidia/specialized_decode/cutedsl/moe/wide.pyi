# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from collections.abc import Callable
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Event, Stream  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.oproj.prepared import OprojMailbox
import functools
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.moe.front import RouteSitu
def wide_batches(batches): ...
ENGINES: str
SHARED: str
BESIDE_GRID: int
ROUTING: str
def engine(batch, defers): ...
class WideRoute(RouteSitu):
    def __init__(self, batch, renorm, tp): ...
    @cute.jit
    def __call__(self, *args): ...
    @cute.kernel
    def kernel(self, args): ...
    calls: int
    xsf: Any
class WideRouteSharded(WideRoute):
    def __init__(self, batch, renorm, tp): ...
    @cute.kernel
    def kernel(self, args): ...
class WidePublish:
    def __init__(self, batch, n, valid, shard): ...
    @cute.jit
    def __call__(self, *args): ...
    @cute.kernel
    def kernel(self, args): ...
    batch: Any
    n: Any
    valid: Any
    shard: Any
    fragments: Any
@functools.cache
def compile_publish(batch, n, valid, shard, device): ...
@functools.cache
def compile_sharded_route(batch, renorm, tp, device, rows): ...
@functools.cache
def compile_wide_route(batch, renorm, tp, device): ...
class Finalize:
    def __init__(self, batch): ...
    @cute.jit
    def __call__(self, rows, weights, out, s): ...
    @cute.kernel
    def kernel(self, args): ...
    batch: Any
@functools.cache
def compile_finalize(batch, device): ...
class WideScratch:
    def __init__(self, tp, device, batches): ...
    def reserve(self, batch): ...
    def rows(self, batch): ...
    batches: tuple[Any, ...]
    device: _torch__C_device
    mailbox: OprojMailbox
    ids: Tensor
    weights: Tensor
    expanded: Tensor
    bound: bool
    latent: Tensor
    experts: Any
    unused: tuple[Any, ...]
    empty: Callable[..., Tensor]
    stream: Stream
    front: Stream
    events: list[Event]
class WideMoE:
    def __init__(self, module, experts, state, beta, linear_beta, packed=None): ...
    def serves(self, batch): ...
    def run(self, x): ...
    def tail(self, routed, shared): ...
    module: Any
    experts: Any
    state: Any
    columns: tuple[Any, Any]
    rank: int
    up: Any
    norm: Any
    routed: Any
    plans: dict[int, tuple[Any, ...]]
    shared: Any
    routing: Any
    packed: Any
