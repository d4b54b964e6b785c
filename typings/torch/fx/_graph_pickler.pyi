# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._guards
import torch._ops
import torch.fx
from torch._guards import ModuleContext
from torch.fx._symbolic_trace import Tracer
from torch.fx.graph import CodeGen
from traceback import FrameSummary
from types import ModuleType
import contextlib
import dataclasses
import io
import pickle
import weakref
from abc import abstractmethod
from collections.abc import Callable, Generator
from typing import Any, NewType, TypeVar
from typing_extensions import override, Self
dill: ModuleType | None
import torch
from torch._guards import TracingContext
from torch._inductor.standalone_compile import AOTCompiledArtifact
from torch._subclasses.fake_tensor import FakeTensor, FakeTensorMode, Tensor
from torch._subclasses.meta_utils import MetaConverter, MetaTensorDesc, MetaTensorDescriber
from torch.fx.experimental.sym_node import SymNode
from torch.fx.experimental.symbolic_shapes import ShapeEnv
_SymNodeT = TypeVar('_SymNodeT', torch.SymInt, torch.SymFloat)
def _ops_filter_safe(name: str) -> bool: ...
def _node_metadata_key_filter_safe(key: str) -> bool: ...
@dataclasses.dataclass
class Options:
    ops_filter: Callable[[str], bool] | None = ...
    node_metadata_key_filter: Callable[[str], bool] | None = ...
    ignore_raw_node: bool = False
def _unpickle_as_none() -> None: ...
def _unpickle_as_weakref(referent: object) -> weakref.ref[object]: ...
def _unpickle_as_dead_weakref() -> Callable[[], None]: ...
@contextlib.contextmanager
def patch_pytree_map_over_slice() -> Generator[None]: ...
class GraphPickler(pickle.Pickler):
    def __init__(self, file: io.BytesIO, options: Options | None = None) -> None: ...
    _PASSTHROUGH_TYPES: frozenset[object] = ...
    @override
    def reducer_override(self, obj: object) -> tuple[Callable[..., Any], tuple[Any, ...]]: ...
    @override
    def persistent_id(self, obj: object) -> str | None: ...
    @classmethod
    def dumps(cls, obj: object, options: Options | None = None) -> bytes: ...
    @staticmethod
    def loads(data: bytes, fake_mode: FakeTensorMode) -> object: ...
    @classmethod
    def debug_dumps(
        cls,
        obj: object,
        options: Options | None = None,
        *,
        max_depth: int = 80,
        max_iter_items: int = 50,
        verbose: bool = True,
    ) -> str | None: ...
    options: Options
    _unpickle_state: _UnpickleStateToken
    _meta_tensor_describer: MetaTensorDescriber
class _UnpickleState:
    def __init__(self, fake_mode: FakeTensorMode) -> None: ...
    fake_mode: FakeTensorMode
    meta_converter: MetaConverter[FakeTensor]
_UnpickleStateToken = NewType('_UnpickleStateToken', object)
class _GraphUnpickler(pickle.Unpickler):
    def __init__(self, stream: io.BytesIO, unpickle_state: _UnpickleState) -> None: ...
    @override
    def persistent_load(self, pid: object) -> object: ...
    _unpickle_state: _UnpickleState
class _ShapeEnvPickleData:
    data: dict[str, object]
    @classmethod
    def reduce_helper(
        cls,
        pickler: GraphPickler,
        obj: ShapeEnv,
    ) -> tuple[Callable[[Self, _UnpickleState], ShapeEnv], tuple[Self, _UnpickleStateToken]]: ...
    def __init__(self, env: ShapeEnv) -> None: ...
    def unpickle(self, unpickle_state: _UnpickleState) -> ShapeEnv: ...
class _SymNodePickleData:
    @classmethod
    def reduce_helper(
        cls,
        pickler: GraphPickler,
        obj: _SymNodeT,
    ) -> tuple[Callable[[Self, _UnpickleState], _SymNodeT], tuple[Self, _UnpickleStateToken]]: ...
    def __init__(self, node: SymNode) -> None: ...
    def _to_sym_node(self) -> SymNode: ...
    def unpickle_sym_int(self, unpickle_state: _UnpickleState) -> torch.SymInt: ...
    expr: object
    shape_env: ShapeEnv | None
    pytype: type
    hint: object
class _TensorPickleData:
    metadata: MetaTensorDesc[FakeTensor]
    @classmethod
    def reduce_helper(
        cls,
        pickler: GraphPickler,
        obj: Tensor,
    ) -> tuple[Callable[[Self, _UnpickleState], FakeTensor], tuple[Self, _UnpickleStateToken]]: ...
    def __init__(self, describer: MetaTensorDescriber, t: Tensor) -> None: ...
    def unpickle(self, unpickle_state: _UnpickleState) -> FakeTensor: ...
class _TorchNumpyPickleData:
    @classmethod
    def reduce_helper(
        cls,
        pickler: GraphPickler,
        obj: object,
    ) -> tuple[Callable[[Self, _UnpickleState], object], tuple[Self, _UnpickleStateToken]] | None: ...
    def __init__(self, mod: str, name: str) -> None: ...
    def unpickle(self, unpickle_state: _UnpickleState) -> Callable[..., object]: ...
    @classmethod
    def from_object(cls, tnp: object) -> Self | None: ...
    mod: str
    name: str
class _GraphModulePickleData:
    @classmethod
    def reduce_helper(
        cls,
        pickler: GraphPickler,
        obj: torch.fx.GraphModule,
    ) -> tuple[Callable[[Self, _UnpickleState], torch.fx.GraphModule], tuple[Self, _UnpickleStateToken]]: ...
    def __init__(self, gm: torch.fx.GraphModule, options: Options) -> None: ...
    def unpickle(self, unpickle_state: _UnpickleState) -> torch.fx.GraphModule: ...
    gm_dict: Any
    graph: _GraphPickleData
class _NodePickleData:
    def __init__(
        self,
        node: torch.fx.Node,
        mapping: dict[torch.fx.Node, _NodePickleData],
        options: Options,
    ) -> None: ...
    def unpickle(
        self,
        graph: torch.fx.Graph,
        mapping: dict[_NodePickleData, torch.fx.Node],
        unpickle_state: _UnpickleState,
    ) -> torch.fx.Node: ...
    args: Any
    kwargs: Any
    name: str
    op: str
    target: _OpPickleData
    type: Any | None
    meta: dict[str, Any]
class _OpPickleData:
    @classmethod
    def reduce_helper(
        cls,
        pickler: GraphPickler,
        op: object,
    ) -> tuple[Callable[[_UnpickleState], object], tuple[_UnpickleStateToken]]: ...
    @classmethod
    def pickle(cls, op: object, options: Options) -> _OpPickleData: ...
    @staticmethod
    def _pickle_op(
        name: str,
        datacls: type[_OpOverloadPickleData] | type[_OpOverloadPacketPickleData],
        options: Options,
    ) -> _OpPickleData: ...
    @abstractmethod
    def unpickle(self, unpickle_state: _UnpickleState) -> object: ...
    @classmethod
    def _lookup_global_by_name(cls, name: str) -> object: ...
    @staticmethod
    def _getattr_by_name(root: object, name: str) -> object: ...
class _OpStrPickleData(_OpPickleData):
    def __init__(self, name: str) -> None: ...
    def unpickle(self, unpickle_state: _UnpickleState) -> str: ...
    name: str
class _OpOverloadPickleData(_OpPickleData):
    def __init__(self, name: str) -> None: ...
    def unpickle(self, unpickle_state: _UnpickleState) -> torch._ops.OpOverload: ...
    name: str
class _OpOverloadPacketPickleData(_OpPickleData):
    def __init__(self, name: str) -> None: ...
    def unpickle(self, unpickle_state: _UnpickleState) -> torch._ops.OpOverloadPacket: ...
    name: str
class _OpPrecompiledPickleData(_OpPickleData):
    def __init__(self, artifact: AOTCompiledArtifact) -> None: ...
    def unpickle(self, unpickle_state: _UnpickleState) -> object: ...
    contents: bytes
class _OpFunctionPickleData(_OpPickleData):
    SUPPORTED_ROOTS: tuple[str, str, str, str, str] = ...
    def __init__(self, root: str, name: str) -> None: ...
    def unpickle(self, unpickle_state: _UnpickleState) -> object: ...
    root: str
    name: str
class _GraphPickleData:
    def __init__(self, graph: torch.fx.Graph, options: Options) -> None: ...
    def unpickle(
        self,
        gm: torch.fx.GraphModule,
        unpickle_state: _UnpickleState,
    ) -> torch.fx.Graph: ...
    tracer_cls: type[Tracer] | None
    tracer_extras: dict[str, Any] | None
    nodes: tuple[_NodePickleData, ...]
    _codegen: CodeGen
class _TracingContextPickleData:
    @classmethod
    def reduce_helper(
        cls,
        pickler: GraphPickler,
        obj: torch._guards.TracingContext,
    ) -> tuple[Callable[[Self, _UnpickleState], torch._guards.TracingContext], tuple[Self, _UnpickleStateToken]]: ...
    def __init__(self, context: TracingContext) -> None: ...
    def unpickle(self, unpickle_state: _UnpickleState) -> TracingContext: ...
    module_context: ModuleContext
    frame_summary_stack: list[FrameSummary]
    loc_in_frame: tuple[str, int, str] | None
    aot_graph_name: list[str] | None
    params_flat: list[Any] | None
    params_flat_unwrap_subclasses: list[Any] | None
    params_unwrapped_to_flat_index: list[Any] | None
    output_strides: list[tuple[int, ...] | None] | None
    force_unspec_int_unbacked_size_like: bool
