# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.cuda
import torch.nn
from _ctypes import Array, CFuncPtr, Structure, Union as _ctypes_Union, _Pointer, _SimpleCData
from torch.cuda import StreamContext
from torch.cuda.streams import Stream
from typing import Any, ClassVar
import ctypes
import weakref
from collections import OrderedDict
from collections.abc import Callable
from typing import overload, TypeAlias, TypeGuard, Union
from typing_extensions import ParamSpec, Self, TypeVar
import torch
from torch import Tensor
from torch.cuda import _POOL_HANDLE, MemPool
from torch.utils._cuda_debug import _CUDAGraphInputLivenessTracker
from torch.utils.hooks import RemovableHandle
_GraphPool: TypeAlias = _POOL_HANDLE | MemPool
_R = TypeVar('_R')
_P = ParamSpec('_P')
def _is_mem_pool(pool: object) -> TypeGuard[MemPool]: ...
def _get_pool_id(pool: _GraphPool | None) -> _POOL_HANDLE | None: ...
from torch._C import _CUDAGraph
def is_current_stream_capturing() -> bool: ...
def graph_pool_handle() -> _POOL_HANDLE: ...
def _require_cuda_bindings() -> None: ...
class _RetainedCallbacks:
    def __init__(self) -> None: ...
    def fire(self) -> None: ...
    callbacks: OrderedDict[int, Callable[[], None]]
    objects: OrderedDict[int, object]
    replay_streams: set[Stream]
    sync_before_fire: bool
    _fired: bool
_global_capture_start_hooks: OrderedDict[int, Callable[[CUDAGraph], None]]
_global_capture_end_hooks: OrderedDict[int, Callable[[CUDAGraph], None]]
_global_instantiate_hooks: OrderedDict[int, Callable[[CUDAGraph], None]]
_global_replay_start_hooks: OrderedDict[int, Callable[[CUDAGraph], None]]
_global_replay_end_hooks: OrderedDict[int, Callable[[CUDAGraph], None]]
def _register_global_hook(
    registry: OrderedDict[int, Callable[[CUDAGraph], None]],
    fn: Callable[[CUDAGraph], None],
) -> RemovableHandle: ...
def _run_global_hooks(
    registry: OrderedDict[int, Callable[[CUDAGraph], None]],
    torch_cuda_graph: CUDAGraph,
) -> None: ...
def register_graph_capture_start_hook(fn: Callable[[CUDAGraph], None]) -> RemovableHandle: ...
def register_graph_capture_end_hook(fn: Callable[[CUDAGraph], None]) -> RemovableHandle: ...
def register_graph_instantiate_hook(fn: Callable[[CUDAGraph], None]) -> RemovableHandle: ...
def register_graph_replay_start_hook(fn: Callable[[CUDAGraph], None]) -> RemovableHandle: ...
def register_graph_replay_end_hook(fn: Callable[[CUDAGraph], None]) -> RemovableHandle: ...
_global_destroy_hooks: OrderedDict[int, Callable[[set[int]], None]]
def register_graph_destroy_hook(fn: Callable[[set[int]], None]) -> RemovableHandle: ...
def _graph_destroy_hooks_active() -> bool: ...
def _run_graph_destroy_hooks(exec_graph_ids: set[int]) -> None: ...
class CUDAGraph(_CUDAGraph):
    _tracker: _CUDAGraphInputLivenessTracker | None
    _has_graph_exec: bool
    _capture_graph_id: int | None
    _remapped_exec_id: int | None
    _recorded_exec_ids: set[int]
    _keep_graph: bool
    _capture_start_hooks: dict[int, Callable[[CUDAGraph], None]]
    _capture_end_hooks: dict[int, Callable[[CUDAGraph], None]]
    _post_instantiate_hooks: dict[int, Callable[[CUDAGraph], None]]
    _caching_graph_data: bool
    _instantiate_graph_data: dict[Any, Any] | None
    _replay_start_hooks: dict[int, Callable[[CUDAGraph], None]]
    _replay_end_hooks: dict[int, Callable[[CUDAGraph], None]]
    _retained: _RetainedCallbacks
    _retained_finalizer: weakref.finalize | None
    def __new__(cls, keep_graph: bool = False) -> Self: ...
    def _arm_retained(self) -> None: ...
    def register_capture_start_hook(self, hook: Callable[[CUDAGraph], None]) -> RemovableHandle: ...
    def register_capture_end_hook(self, hook: Callable[[CUDAGraph], None]) -> RemovableHandle: ...
    def register_post_instantiate_hook(
        self,
        hook: Callable[[CUDAGraph], None],
    ) -> RemovableHandle: ...
    def register_replay_start_hook(self, hook: Callable[[CUDAGraph], None]) -> RemovableHandle: ...
    def register_replay_end_hook(self, hook: Callable[[CUDAGraph], None]) -> RemovableHandle: ...
    def register_destroy_callback(
        self,
        cb: Callable[[], None],
        *,
        synchronize_before_release: bool = False,
    ) -> RemovableHandle: ...
    def retain_object(
        self,
        obj: object,
        *,
        synchronize_before_release: bool = False,
    ) -> RemovableHandle: ...
    def _maybe_remap_annotations(self) -> None: ...
    def _release_python_resources(self) -> None: ...
    def __del__(self) -> None: ...
    def capture_begin(
        self,
        pool: _GraphPool | None = None,
        capture_error_mode: str = 'global',
        check_input_liveness: bool = False,
    ) -> None: ...
    def capture_end_pre(self) -> None: ...
    def capture_end_post(self) -> None: ...
    def capture_end(self) -> None: ...
    def instantiate(self) -> None: ...
    def replay(self) -> None: ...
    def reset(self) -> None: ...
    def pool(self) -> _POOL_HANDLE: ...
    def pools(self) -> list[_POOL_HANDLE]: ...
    def _retain_pool(self, pool: _GraphPool) -> None: ...
    def enable_debug_mode(self) -> None: ...
    def debug_dump(self, debug_path: str, *, verbose: bool = True) -> None: ...
    def raw_cuda_graph(self) -> int: ...
    def raw_cuda_graph_exec(self) -> int: ...
    def get_graph_data(self) -> dict[Any, Any]: ...
class _DlInfo(ctypes.Structure):
    _fields_: ClassVar[list[tuple[str, type[_SimpleCData[Any]] | type[_Pointer[Any]] | type[CFuncPtr] | type[_ctypes_Union] | type[Structure] | type[Array[Any]]] | tuple[str, type[_SimpleCData[Any]] | type[_Pointer[Any]] | type[CFuncPtr] | type[_ctypes_Union] | type[Structure] | type[Array[Any]], int]]] = ...
def _resolve_host_fn_name(addr: int) -> str | None: ...
def _dump_graph_dot(cuda_graph: CUDAGraph, path: str, *, verbose: bool = True) -> None: ...
def export_dot(path: str, *, verbose: bool = True) -> Callable[[CUDAGraph], None]: ...
def export_graph_data(path: str) -> Callable[[CUDAGraph], None]: ...
class graph:
    default_capture_stream: torch.cuda.Stream | None = None
    def __init__(
        self,
        cuda_graph: CUDAGraph,
        pool: _GraphPool | None = None,
        stream: torch.cuda.Stream | None = None,
        capture_error_mode: str = 'global',
        enable_annotations: bool = False,
        check_input_liveness: bool = False,
    ) -> None: ...
    def __enter__(self) -> None: ...
    def __exit__(self, *args: object) -> None: ...
    pool: tuple[()] | tuple[_POOL_HANDLE]
    capture_stream: Stream | None
    stream_ctx: StreamContext
    cuda_graph: CUDAGraph
    capture_error_mode: str
    _enable_annotations: bool
    check_input_liveness: bool
_ModuleOrCallable: TypeAlias = Union[torch.nn.Module, Callable[..., object]]
@overload
def make_graphed_callables(
    callables: _ModuleOrCallable,
    sample_args: tuple[Tensor, ...],
    num_warmup_iters: int = 3,
    allow_unused_input: bool = False,
    pool: _GraphPool | None = None,
    capture_error_mode: str = 'global',
    enable_annotations: bool = False,
) -> _ModuleOrCallable: ...
@overload
def make_graphed_callables(
    callables: tuple[_ModuleOrCallable, ...],
    sample_args: tuple[tuple[Tensor, ...], ...],
    num_warmup_iters: int = 3,
    allow_unused_input: bool = False,
    pool: _GraphPool | None = None,
    capture_error_mode: str = 'global',
    enable_annotations: bool = False,
) -> tuple[_ModuleOrCallable, ...]: ...
__all__ = [
    'is_current_stream_capturing',
    'graph_pool_handle',
    'CUDAGraph',
    'graph',
    'make_graphed_callables',
    'export_dot',
    'export_graph_data',
    'register_graph_capture_start_hook',
    'register_graph_capture_end_hook',
    'register_graph_instantiate_hook',
    'register_graph_replay_start_hook',
    'register_graph_replay_end_hook',
    'register_graph_destroy_hook',
]
