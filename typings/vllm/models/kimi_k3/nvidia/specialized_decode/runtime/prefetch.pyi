# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _ctypes import Array
from ctypes import c_void_p
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Stream  # type: ignore[import-not-found, import-untyped]
from typing import Any
NEXT_ATTENTION: dict[int, str]
EXPERTS_AHEAD: dict[int, str]
def attention_weights(attention: Any) -> Any: ...
def weight_ranges(weights: Any, byte_cap: Any = 0) -> Any: ...
class PreparedWeightRanges:
    def __init__(
        self,
        weights: Any,
        *,
        byte_cap: Any = 0,
        grid: Any = 32,
        carveout: Any = None,
        priority: Any = False,
    ) -> None: ...
    def launch(self, stream: Any) -> None: ...
    weights: tuple[Any, ...]
    table: Tensor
    compiled: Any
    config: Any | None
    views: Any
    executor: Any
    function: Any
    attributes: list[Any]
    pointer: c_void_p
    arguments: Array[c_void_p]
    address: int
class PrefetchController:
    def __init__(self, runtime: Any, layers: Any, packed: Any) -> None: ...
    def _add_ahead(
        self,
        layer: Any,
        batch: Any,
        weights: Any,
        cap: Any,
        first: Any = (),
    ) -> None: ...
    def ahead(self, layer: Any, batch: Any) -> Any: ...
    def _add_capped(self, point: Any, layer: Any, weights: Any, table: Any) -> None: ...
    def _add(self, point: Any, layer: Any, batches: Any, ranges: Any) -> None: ...
    def fork(self, point: Any, layer: Any, batch: Any) -> bool: ...
    def join(self) -> None: ...
    device: Any
    stream: Stream
    events: dict[Any, Any]
    pending: bool
    tables: dict[Any, Any]
    ahead_tables: dict[tuple[int, int], Tensor]
