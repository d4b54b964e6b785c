# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Event, Stream  # type: ignore[import-not-found, import-untyped]
from typing import Any
class MoEScratch:
    def __init__(self, tp, device, batches): ...
    def join(self): ...
    tp: Any
    device: _torch__C_device
    batches: tuple[Any, ...]
    stream: Stream
    urgent: Stream
    pending: bool
    begin: Event
    shared_done: Event
    gate_done: Event
    latent: Tensor
    front: tuple[Any, ...]
    expanded: Tensor
    experts: Any
    plan: Any
    shared: Any
    views: dict[Any, tuple[Tensor, Tensor, Any]]
JOIN: dict[int, str]
class PreparedMoE:
    def __init__(self, front, experts, tail, state, *, prefetch=None, layer_idx=None): ...
    def run(self, x, out, *, consume=None): ...
    def finish(self, b, out, latent, ids, weights, shared, consume, before=False): ...
    front: Any
    experts: Any
    tail: Any
    state: Any
    prefetch: Any
    layer_idx: Any
    small_batch: Any | None
    join: Any
    sms: int
    ahead: dict[int, Tensor]
