# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.autograd
import torch.autograd.function
import torch.fx
from builtins import function
from contextlib import ExitStack
from itertools import count
from logging import Logger
from torch._tensor import Tensor
from torch.fx.experimental.sym_node import SymNode
import contextlib
from collections import Counter
from collections.abc import Callable, Generator, Sequence
from typing import Any, Literal, Protocol
import torch
from torch._dynamo.source import GetItemSource
from torch._functorch._aot_autograd.runtime_wrappers import (
    AutogradLazyBackwardCompileInfo,
    CachedAutogradLazyBackwardCompileInfo,
)
from torch._guards import Source
from torch._subclasses import FakeTensorMode
from torch._subclasses.fake_tensor import FakeTensor
from torch.fx import GraphModule
from torch.fx.experimental._backward_state import BackwardState
from torch.fx.experimental.proxy_tensor import ProxyTorchDispatchMode, PythonKeyTracer
from torch.fx.experimental.symbolic_shapes import ShapeEnv
from torch.types import FloatLikeType, IntLikeType
from torch.utils._ordered_set import OrderedSet
from torch._functorch._aot_autograd.schemas import SubclassMeta, ViewAndMutationMeta
from torch.fx.proxy import Proxy
TURN_OFF_MSG: str
compiled_autograd_log: Logger
verbose_log: Logger
HookType = Literal['unpack_hook', 'tensor_pre_hook', 'pre_hook', 'post_hook', 'post_acc_grad_hook']
def snapshot_verbose_logging_enabled() -> bool: ...
def snapshot_cudagraph_enabled() -> bool: ...
def maybe_clone(x: torch.Tensor | None) -> torch.Tensor | None: ...
class _AOTCompiledFunction(Protocol):
    _lazy_backward_info: AutogradLazyBackwardCompileInfo | CachedAutogradLazyBackwardCompileInfo | None
    metadata: ViewAndMutationMeta
    maybe_subclass_metadata: SubclassMeta | None
    _aot_id: int
    _bw_prologue_fn: Callable[..., Any]
    _bw_epilogue_fn: Callable[..., Any]
def extract_bw_module(CompiledFunction: _AOTCompiledFunction) -> GraphModule: ...
class NaNChecker:
    def __init__(self, accumulate_grad: bool) -> None: ...
    def prep_with_graph(self, graph: torch.fx.Graph) -> None: ...
    def prep_with_inputs(self, inputs: tuple[torch.Tensor, ...]) -> None: ...
    def check(self, out: tuple[torch.Tensor, ...]) -> None: ...
    accumulate_grad: bool
    params_indices: list[int]
    params_to_check: dict[str, Tensor]
    output_names: list[str]
class OpNamespace:
    def __init__(self) -> None: ...
    def add(
        self,
        name: str,
        fn: Callable[..., Any],
        is_custom_function: bool,
        is_traceable: bool,
    ) -> str: ...
    def get(self, name: str) -> Any: ...
    custom_function_name_counter: Counter[str]
class Op:
    def __init__(self, name: str, fn: Callable[..., Any], is_custom_function: bool) -> None: ...
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...
    def __repr__(self) -> str: ...
    fn: Callable[..., Any]
    is_custom_function: bool
    __name__: str
ops: OpNamespace
_graph_placeholders: list[str]
_impure_targets: OrderedSet[function]
COMPILE_COUNTER: count[int]
def make_compile_context(compiled_autograd_id: int) -> Any: ...
class AutogradCompilerInstance:
    def __init__(self, compiler_fn: Callable[..., Any]) -> None: ...
    def wrap_fake(self, x: torch.Tensor, source: Source | None) -> FakeTensor: ...
    @staticmethod
    def source(name: str, idx: Any) -> GetItemSource: ...
    def begin_capture(
        self,
        inputs: list[torch.Tensor],
        sizes: list[int],
        scalars: list[IntLikeType | FloatLikeType],
        origins: list[list[tuple[int, str]]],
        accumulate_grad: bool,
        check_nans: bool,
    ) -> tuple[str, list[torch.Tensor], list[IntLikeType], list[FloatLikeType]]: ...
    def log_compile_reasons(self, compile_reasons: list[str]) -> None: ...
    def proxy_call_aot_backward(
        self,
        pinputs: Sequence[Any],
        psaved_tensors: Sequence[torch.Tensor],
        saved_tensors: Sequence[torch.Tensor],
        pctx: Proxy,
        ctx: torch.autograd.function.BackwardCFunction,
        maybe_backward_state_idx: int | None,
        opaque_object_indices: list[int],
    ) -> Sequence[Any]: ...
    def proxy_call_backward(
        self,
        inputs: Sequence[Any],
        output_metadatas: Sequence[Any],
        saved_tensors: Sequence[torch.Tensor],
        backward_idx: int,
        ctx: torch.autograd.function.BackwardCFunction,
        maybe_backward_state_idx: int | None,
        opaque_object_indices: list[int],
    ) -> tuple[torch.Tensor | None, ...]: ...
    def call_copy_slices_prologue(
        self,
        inputs: Sequence[Any],
        base_sizes: Sequence[Any],
        base_strides: Sequence[Any],
        base_storage_offset: Any,
        view_sizes: Sequence[Any],
        view_strides: Sequence[Any],
        view_storage_offset: Any,
    ) -> Sequence[torch.Tensor]: ...
    def call_copy_slices_epilogue(
        self,
        needs_input_grad: Sequence[bool],
        result: torch.Tensor,
        res: Sequence[Any],
        grad_slice: torch.Tensor,
    ) -> Sequence[torch.Tensor]: ...
    def allocate_dummy(self) -> torch.Tensor: ...
    def allocate_dummy_like(self, x: torch.Tensor) -> torch.Tensor: ...
    def bind_function(
        self,
        fn_name: str,
        fn: Callable[..., Any],
        is_custom_function: bool,
        is_traceable: bool,
    ) -> str: ...
    def apply_functional(
        self,
        fn_name: str,
        grads: Sequence[Any],
        args: Any,
        output_metadata: Sequence[Any],
    ) -> Sequence[torch.Tensor]: ...
    def proxy_call(
        self,
        fn: Callable[..., Any],
        args: Any,
        output_metadata: Sequence[Any],
    ) -> Sequence[torch.Tensor]: ...
    def validate_outputs(
        self,
        _: Any,
        outputs: Sequence[Any],
        args: Any,
        output_metadata: Sequence[Any],
    ) -> Sequence[torch.Tensor]: ...
    def accumulate(self, old_var: Any, new_var: Any) -> torch.Tensor: ...
    def accumulate_grad(
        self,
        variable: torch.Tensor,
        variable_grad: torch.Tensor | None,
        grad: torch.Tensor | bool,
        has_post_hooks: bool | None = None,
    ) -> torch.Tensor | None: ...
    def proxy_call_hook(
        self,
        hook: Callable[..., Any],
        *args: Any,
        hook_type: HookType,
    ) -> torch.fx.Proxy: ...
    def unpack_hook(self, hook_id: int, data_id: int) -> torch.Tensor: ...
    def tensor_pre_hook(
        self,
        inputs: list[torch.Tensor],
        hook_id: int,
        i: int,
    ) -> list[torch.Tensor]: ...
    def cpp_tensor_pre_hook(
        self,
        inputs: list[torch.Tensor],
        hook_id: int,
        i: int,
    ) -> list[torch.Tensor]: ...
    def pre_hook(self, inputs: Sequence[Any], hook_id: int) -> list[torch.Tensor]: ...
    def post_hook(
        self,
        outputs: list[torch.Tensor],
        inputs: Sequence[torch.Tensor],
        hook_id: int,
    ) -> list[torch.Tensor]: ...
    def post_acc_grad_hook(self, input: torch.Tensor, hook_id: int) -> list[torch.Tensor]: ...
    def move_graph_nodes_to_cuda(self, graph: torch.fx.Graph) -> list[int]: ...
    def is_sym_node(self, node: Any) -> bool: ...
    def dce(self) -> None: ...
    def remove_unused_sizes(self) -> set[int]: ...
    def create_graph_module(self, id: str) -> GraphModule: ...
    def end_capture(self, outputs: Any) -> tuple[Callable[..., Any], Any]: ...
    @staticmethod
    def get_all_nodes(args: Sequence[Any]) -> list[torch.fx.Node]: ...
    @staticmethod
    def is_placeholder(node: torch.fx.Node) -> bool: ...
    def reorder_accumulate_grad_nodes(self) -> None: ...
    def delay_unpack_hook_nodes(self) -> None: ...
    def reorder_tensor_pre_hook_nodes(self) -> None: ...
    def reorder_pre_hook_nodes_to_schedule_asap(self) -> None: ...
    def reorder_pre_hook_nodes_to_mimic_eager(self) -> None: ...
    def reorder_post_acc_grad_hook_nodes(self) -> None: ...
    def reorder_post_hook_nodes(self) -> None: ...
    def to_proxy(self, t: Any) -> Any: ...
    def bind_objects_to_proxies(
        self,
        objects: Sequence[Any],
        proxies: Any,
        origins: list[tuple[int, str]] | None = None,
    ) -> Sequence[Any]: ...
    def bind_backward_state(self, index: int) -> BackwardState: ...
    def set_node_origin(
        self,
        node_name: str,
        nodecall_index: int,
        pyobj: torch.autograd.Function | None,
    ) -> None: ...
    compiler_fn: Callable[..., Any]
    stack: ExitStack[bool | None]
    close: Callable[[], None]
    shape_env: ShapeEnv
    fake_tensor_mode: FakeTensorMode
    fx_tracer: PythonKeyTracer
    proxy_mode: ProxyTorchDispatchMode
    hooks_proxy: Proxy | None
    id: int
    aot_id_counter: dict[int, int]
    compile_context: Any
    nan_checker: NaNChecker | None
    start_time_ns: int
    symnode_proxy_lookup: dict[SymNode, Any]
    sizes_proxy: Proxy
    scalars_proxy: Proxy
    packed_data_proxy: Proxy
compiled_autograd_enabled: bool
compiled_autograd_enabled_force_eager: bool
in_compiled_autograd_region: bool
active_disable_ctx: bool
depth: int
@contextlib.contextmanager
def _enable(
    compiler_fn: Callable[..., Any],
    dynamic: bool = True,
    ignore_active_disable_ctx: bool = True,
) -> Generator[None, None, None]: ...
@contextlib.contextmanager
def _disable() -> Generator[None, None, None]: ...
def reset() -> None: ...
def copy_slices_prologue(
    inputs: Sequence[torch.Tensor],
    base_sizes: Sequence[IntLikeType],
    base_strides: Sequence[IntLikeType],
    base_storage_offset: IntLikeType,
    view_sizes: Sequence[IntLikeType],
    view_strides: Sequence[IntLikeType],
    view_storage_offset: IntLikeType,
) -> list[torch.Tensor]: ...
def copy_slices_epilogue(
    needs_input_grad: Sequence[bool],
    result: torch.Tensor,
    res: Sequence[torch.Tensor | None],
    grad_slice: torch.Tensor,
) -> list[torch.Tensor | None]: ...
