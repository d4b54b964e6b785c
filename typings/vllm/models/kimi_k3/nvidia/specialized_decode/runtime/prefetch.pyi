# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _ctypes import Array
from ctypes import c_void_p
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Stream  # type: ignore[import-not-found, import-untyped]
from typing import Any
NEXT_ATTENTION: dict[int, str]
EXPERTS_AHEAD: dict[int, str]
def attention_weights(attention): ...
def weight_ranges(weights, byte_cap=0): ...
class PreparedWeightRanges:
    def __init__(self, weights, *, byte_cap=0, grid=32, carveout=None, priority=False): ...
    def launch(self, stream): ...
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
    def __init__(self, runtime, layers, packed): ...
    def _add_ahead(self, layer, batch, weights, cap, first=()): ...
    def ahead(self, layer, batch): ...
    def _add_capped(self, point, layer, weights, table): ...
    def _add(self, point, layer, batches, ranges): ...
    def fork(self, point, layer, batch): ...
    def join(self): ...
    device: Any
    stream: Stream
    events: dict[Any, Any]
    pending: bool
    tables: dict[Any, Any]
    ahead_tables: dict[tuple[int, int], Tensor]
