# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
import torch.xpu
from torch.xpu.streams import Stream
from collections.abc import Callable
from typing import overload, TypeAlias
from typing_extensions import ParamSpec, Self, TypeVar
import torch
from torch import Tensor
from torch.xpu import _POOL_HANDLE
_R = TypeVar('_R')
_P = ParamSpec('_P')
from torch._C import _XPUGraph
def is_current_stream_capturing() -> bool: ...
def graph_pool_handle() -> _POOL_HANDLE: ...
class XPUGraph(_XPUGraph):
    def __new__(cls, keep_graph: bool = False) -> Self: ...
    def capture_begin(self, pool: _POOL_HANDLE | None = None) -> None: ...
    def capture_end(self) -> None: ...
    def instantiate(self) -> None: ...
    def replay(self) -> None: ...
    def reset(self) -> None: ...
    def pool(self) -> _POOL_HANDLE: ...
    def enable_debug_mode(self) -> None: ...
    def debug_dump(self, debug_path: str) -> None: ...
    def raw_xpu_graph(self) -> int: ...
    def raw_xpu_graph_exec(self) -> int: ...
class graph:
    default_capture_stream: torch.xpu.Stream | None = None
    def __init__(
        self,
        xpu_graph: XPUGraph,
        pool: _POOL_HANDLE | None = None,
        stream: torch.xpu.Stream | None = None,
    ) -> None: ...
    def __enter__(self) -> None: ...
    def __exit__(self, *args: object) -> None: ...
    pool: tuple[()] | tuple[_POOL_HANDLE]
    capture_stream: Stream
    stream_ctx: Stream
    xpu_graph: XPUGraph
_ModuleOrCallable: TypeAlias = torch.nn.Module | Callable[..., object]
@overload
def make_graphed_callables(
    callables: _ModuleOrCallable,
    sample_args: tuple[Tensor, ...],
    num_warmup_iters: int = 3,
    allow_unused_input: bool = False,
    pool: _POOL_HANDLE | None = None,
) -> _ModuleOrCallable: ...
@overload
def make_graphed_callables(
    callables: tuple[_ModuleOrCallable, ...],
    sample_args: tuple[tuple[Tensor, ...], ...],
    num_warmup_iters: int = 3,
    allow_unused_input: bool = False,
    pool: _POOL_HANDLE | None = None,
) -> tuple[_ModuleOrCallable, ...]: ...
__all__ = [
    'is_current_stream_capturing',
    'graph_pool_handle',
    'XPUGraph',
    'graph',
    'make_graphed_callables',
]
