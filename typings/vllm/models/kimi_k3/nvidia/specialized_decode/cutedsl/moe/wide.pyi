# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from torch import Tensor as _torch_Tensor  # type: ignore[import-not-found, import-untyped]
from collections.abc import Callable
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Event, Stream  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.oproj.prepared import OprojMailbox
import functools
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.moe.front import RouteSitu
def wide_batches(batches: Any) -> Any: ...
ENGINES: str
SHARED: str
BESIDE_GRID: int
ROUTING: str
def engine(batch: Any, defers: Any) -> Any: ...
class WideRoute(RouteSitu):
    def __init__(self, batch: Any, renorm: Any, tp: Any) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    calls: int
    xsf: Any
class WideRouteSharded(WideRoute):
    def __init__(self, batch: Any, renorm: Any, tp: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
class WidePublish:
    def __init__(self, batch: Any, n: Any, valid: Any, shard: Any) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    batch: Any
    n: Any
    valid: Any
    shard: Any
    fragments: Any
@functools.cache
def compile_publish(batch: Any, n: Any, valid: Any, shard: Any, device: Any) -> Any: ...
@functools.cache
def compile_sharded_route(batch: Any, renorm: Any, tp: Any, device: Any, rows: Any) -> Any: ...
@functools.cache
def compile_wide_route(batch: Any, renorm: Any, tp: Any, device: Any) -> Any: ...
class Finalize:
    def __init__(self, batch: Any) -> None: ...
    @cute.jit
    def __call__(self, rows: Any, weights: Any, out: Any, s: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    batch: Any
@functools.cache
def compile_finalize(batch: Any, device: Any) -> Any: ...
class WideScratch:
    def __init__(self, tp: Any, device: Any, batches: Any) -> None: ...
    def reserve(self, batch: Any) -> None: ...
    def rows(self, batch: Any) -> Any: ...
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
    def __init__(
        self,
        module: Any,
        experts: Any,
        state: Any,
        beta: Any,
        linear_beta: Any,
        packed: Any = None,
    ) -> None: ...
    def serves(self, batch: Any) -> bool: ...
    def run(self, x: Any) -> Any: ...
    def tail(self, routed: Any, shared: Any) -> _torch_Tensor: ...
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
