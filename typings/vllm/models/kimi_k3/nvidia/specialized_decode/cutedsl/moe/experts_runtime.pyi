# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from cutlass.cute import Tensor  # type: ignore[attr-defined, import-not-found, import-untyped]
from typing import Any
import functools
def tensor(value: Any, align: Any = 16) -> Tensor: ...
def streamed(batch: Any) -> bool: ...
def pregrouped(tp: Any, batch: Any) -> Any: ...
PREGROUP: dict[int, str]
EARLY: dict[int, str]
def early_group(tp: Any, batch: Any) -> Any: ...
def stealing(batch: Any) -> Any: ...
STEAL: str
def static(batch: Any) -> bool: ...
STATIC: str
def dynamic(batch: Any) -> bool: ...
DYNAMIC: str
@functools.cache
def compile_experts(
    tp: Any,
    experts: Any,
    batch: Any,
    grid: Any,
    device: Any,
    publish: Any = False,
    *knobs: Any,
) -> Any: ...
@functools.cache
def compile_group(
    tp: Any,
    experts: Any,
    batch: Any,
    grid: Any,
    device: Any,
    early: Any = False,
) -> Any: ...
@functools.cache
def compile_plan(batch: Any, device: Any) -> Any: ...
def scratch(tp: Any, device: Any, wide: Any = False) -> dict[Any, Any]: ...
WIDE_GRID: int
class PersistentExperts:
    def __init__(
        self,
        w13: Any,
        s13: Any,
        w2: Any,
        s2: Any,
        *,
        beta: Any = 4.0,
        linear_beta: Any = 25.0,
    ) -> None: ...
    def prepare(
        self,
        batch: Any,
        buffers: Any,
        out: Any,
        publish: Any = (),
        planned: Any = False,
        twoshot: Any = False,
        early: Any = False,
        ahead: Any = False,
        listed: Any = False,
    ) -> None: ...
    def group(self, ids: Any) -> None: ...
    def launch_group(self, ids: Any, group: Any) -> None: ...
    def grid_for(self, batch: Any) -> Any: ...
    def run(self, x: Any, ids: Any, weights: Any = None, ahead: Any = None) -> Any: ...
    tp: int
    grid: int
    device: Any
    experts: Any
    weights: tuple[Any, Any, Any, Any]
    grids: Any
    scalars: tuple[Any, ...]
    maps: Any
    views: tuple[Any, ...]
    all_maps: Any
    prepared: dict[Any, Any]
    ahead: dict[Any, Any]
