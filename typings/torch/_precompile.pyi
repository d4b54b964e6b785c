# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch.nn
import torch.utils._pytree
from logging import Logger
from torch.fx.graph_module import GraphModule
from torch.utils._pytree import TreeSpec
from typing import Any, NewType
import torch
import torch.utils._pytree as pytree
from torch import Tensor
log: Logger
from collections.abc import Callable, Mapping
from torch._subclasses.fake_tensor import FakeTensorMode
_CACHE_FORMAT: str
_CACHE_VERSION: int
_ModuleIndex = NewType('_ModuleIndex', int)
_MarkSpec = tuple[object, int | None, int | None, int | None]
_LeafBounds = dict[int, tuple[int | None, int | None]] | None
_NO_MARKS: Mapping[int, Any]
class PrecompileError(RuntimeError): ...
def _dense_shape(t: object) -> tuple[int, ...] | None: ...
def _dense_dtype(t: object) -> str | None: ...
def _dense_device(t: object) -> str | None: ...
def _resolved_get_attrs(gm: torch.fx.GraphModule) -> list[tuple[str, object]]: ...
def _has_unbacked_marks(args: tuple[object, ...]) -> bool: ...
def _reject_unsupported_marks(user_flat: list[object]) -> None: ...
def _read_unbacked_marks(user_flat: list[object]) -> list[dict[int, _MarkSpec]]: ...
def _read_input_bounds(marks: list[dict[int, _MarkSpec]]) -> list[_LeafBounds]: ...
def _detect_memory_format(t: torch.Tensor) -> torch.memory_format: ...
def _fakeify_with_unbacked(
    pb_flat: list[Tensor],
    user_flat: list[object],
    marks: list[dict[int, _MarkSpec]],
) -> tuple[list[object], FakeTensorMode]: ...
def _check_no_constant_tensors(gm: torch.fx.GraphModule) -> None: ...
def _assert_no_control_flow_subgraphs(gm: torch.fx.GraphModule) -> None: ...
def _intern_param_buffers(
    mods: list[torch.nn.Module],
) -> tuple[list[Tensor], list[str], list[str], list[tuple[_ModuleIndex, str, int]], int]: ...
def _capture(
    fn: Callable[..., object],
    args: tuple[object, ...],
    decompositions: dict[Any, Any] | None = None,
) -> _Capture: ...
class _Capture:
    def __init__(
        self,
        gm: torch.fx.GraphModule,
        flat_args: list[object],
        module_positions: list[int],
        num_positional_args: int,
        param_names: list[str],
        buffer_names: list[str],
        param_shapes: list[tuple[int, ...]],
        buffer_shapes: list[tuple[int, ...]],
        param_dtypes: list[str],
        buffer_dtypes: list[str],
        param_devices: list[str],
        buffer_devices: list[str],
        in_spec: pytree.TreeSpec,
        out_spec: pytree.TreeSpec,
        grad_param_indices: list[int],
        user_input_shapes: list[tuple[int | None, ...] | None],
        user_input_dtypes: list[str | None],
        user_input_devices: list[str | None],
        user_input_bounds: list[_LeafBounds],
        fake_mode: FakeTensorMode | None = None,
    ) -> None: ...
    gm: GraphModule
    flat_args: list[object]
    module_positions: list[int]
    num_positional_args: int
    param_names: list[str]
    buffer_names: list[str]
    param_shapes: list[tuple[int, ...]]
    buffer_shapes: list[tuple[int, ...]]
    param_dtypes: list[str]
    buffer_dtypes: list[str]
    param_devices: list[str]
    buffer_devices: list[str]
    in_spec: TreeSpec
    out_spec: TreeSpec
    grad_param_indices: list[int]
    user_input_shapes: list[tuple[int | None, ...] | None]
    user_input_dtypes: list[str | None]
    user_input_devices: list[str | None]
    user_input_bounds: list[_LeafBounds]
    fake_mode: FakeTensorMode | None
_GENERATED_HEADER: str
def _build_metadata_section(compiled: PrecompiledModule) -> list[str]: ...
def _parse_artifact_metadata(python_code: str) -> dict[str, object]: ...
def _build_python_source(compiled: PrecompiledModule, graph_python: str) -> str: ...
_EAGER_GENERATED_HEADER: str
def _build_eager_python_source(compiled: PrecompiledModule) -> str: ...
_DRIVER_MAIN: str
def _emit_driver_source(forward_fn_name: str) -> str: ...
def _assert_supported(gm: torch.fx.GraphModule) -> None: ...
def _unsupported(reason: str) -> PrecompileError: ...
class PrecompiledModule:
    def __init__(
        self,
        fn: Callable[..., object],
        *,
        backend: str = 'inductor',
        tracer: str = 'make_fx',
        decompositions: dict[Any, Any] | None = None,
    ) -> None: ...
    @classmethod
    def _from_loaded(cls, forward: Callable[..., object], *, backend: str) -> PrecompiledModule: ...
    def _compile(self, args: tuple[object, ...]) -> None: ...
    def __call__(self, *args: object) -> object: ...
    def to_python_code(self) -> str: ...
    def to_cache_bytes(self, python_code: str | None = None) -> bytes: ...
    _fn: Callable[..., object]
    _backend: str
    _tracer: str
    _decompositions: dict[Any, Any] | None
    _artifact: object
    _module_positions: list[int]
    _num_positional_args: int
    _param_names: list[str]
    _buffer_names: list[str]
    _param_shapes: list[tuple[int, ...]]
    _buffer_shapes: list[tuple[int, ...]]
    _param_dtypes: list[str]
    _buffer_dtypes: list[str]
    _param_devices: list[str]
    _buffer_devices: list[str]
    _in_spec: TreeSpec | None
    _out_spec: TreeSpec | None
    _gm: GraphModule | None
    _graph_python: str
    _artifact_bytes: bytes | None
    _grad_param_indices: list[int]
    _user_input_shapes: list[tuple[int | None, ...] | None]
    _user_input_dtypes: list[str | None]
    _user_input_devices: list[str | None]
    _user_input_bounds: list[Any]
    _loaded_forward: Callable[..., object] | None
def _make_inlined_forward(python_code: str) -> Callable[..., object]: ...
class _PrecompileApi:
    PrecompileError = PrecompileError
    def __reduce__(self) -> str: ...
    def __repr__(self) -> str: ...
    def __call__(
        self,
        fn: Callable[..., object],
        *example_inputs: object,
        backend: str = 'inductor',
        tracer: str = 'make_fx',
        decompositions: dict[Any, Any] | None = None,
    ) -> tuple[str, bytes]: ...
    def load(self, python_code: str, cache: bytes) -> Callable[..., object]: ...
precompile: _PrecompileApi
__all__ = []
