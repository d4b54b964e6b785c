# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Event, Stream  # type: ignore[import-not-found, import-untyped]
from typing import Any
class MoEScratch:
    def __init__(self, tp: Any, device: Any, batches: Any) -> None: ...
    def join(self) -> None: ...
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
    def __init__(
        self,
        front: Any,
        experts: Any,
        tail: Any,
        state: Any,
        *,
        prefetch: Any = None,
        layer_idx: Any = None,
    ) -> None: ...
    def run(self, x: Any, out: Any, *, consume: Any = None) -> Any: ...
    def finish(
        self,
        b: Any,
        out: Any,
        latent: Any,
        ids: Any,
        weights: Any,
        shared: Any,
        consume: Any,
        before: Any = False,
    ) -> Any: ...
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
