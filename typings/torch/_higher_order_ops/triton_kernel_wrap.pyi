# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from _thread import LockType
from abc import ABCMeta
from logging import Logger
import ast
import dataclasses
import functools
from collections.abc import Callable, Sequence
from typing import Any, Optional, Protocol, Union
from typing_extensions import Never
import sympy  # type: ignore[import-not-found, import-untyped]
from torch import SymInt, Tensor
from torch._C import DispatchKey
from torch._higher_order_ops.utils import register_fake
from torch._ops import HigherOrderOperator
from torch.fx.experimental.proxy_tensor import ProxyTorchDispatchMode
from torch.types import IntLikeType
from triton._C.libtriton.ir import module as TritonIRModule  # type: ignore[import-not-found, import-untyped]
from torch._dynamo.symbolic_convert import InstructionTranslatorBase
from torch._dynamo.variables.constant import ConstantVariable
from torch._dynamo.variables.functions import TritonKernelVariable
from torch._guards import Source
from torch._inductor.dependencies import ReadWrites
from torch._subclasses.functional_tensor import BaseFunctionalizeAPI
from torch.fx.proxy import Proxy
TritonMetaParamsType = dict[str, int]
TritonGridTupleType = tuple[int | sympy.Expr | SymInt, ...]
TritonGridCallableType = Callable[[TritonMetaParamsType], tuple[int, ...]]
TritonGridType = TritonGridTupleType | TritonGridCallableType
from triton.runtime.autotuner import Autotuner, Config as TritonConfig  # type: ignore[import-not-found, import-untyped]
from triton.runtime.jit import JITFunction  # type: ignore[import-not-found, import-untyped]
TritonKernelType = Autotuner | JITFunction
TritonAutotunerType = Union[Autotuner]
log: Logger
TMAExperimentalMetadata = tuple[str, tuple[list[IntLikeType], list[IntLikeType], IntLikeType]]
TMAStableMetadata = tuple[str, tuple[list[IntLikeType],]]
def create_tma_experimental_metadata(
    dims: list[IntLikeType],
    block_dims: list[IntLikeType],
    element_size: IntLikeType,
) -> TMAExperimentalMetadata: ...
def maybe_unpack_tma_experimental_metadata(
    tma_meta: TMAExperimentalMetadata | TMAStableMetadata,
) -> tuple[list[IntLikeType], list[IntLikeType], IntLikeType] | None: ...
def create_tma_stable_metadata(block_shape: list[IntLikeType]) -> TMAStableMetadata: ...
def maybe_unpack_tma_stable_metadata(
    tma_meta: TMAExperimentalMetadata | TMAStableMetadata,
) -> tuple[list[IntLikeType]] | None: ...
TMADescriptorMetadata = dict[str, TMAExperimentalMetadata | TMAStableMetadata]
class KernelSideTable:
    id_to_kernel: dict[int, TritonKernelType] = {}
    kernel_to_id: dict[TritonKernelType, int] = {}
    constant_args: dict[int, dict[str, Any]] = {}
    lock: LockType = ...
    def add_kernel(self, kernel: TritonKernelType) -> int: ...
    def get_kernel(self, idx: int) -> TritonKernelType: ...
    def add_constant_args(self, args: dict[str, Any]) -> int: ...
    def get_constant_args(self, idx: int) -> dict[str, Any]: ...
    def reset_table(self) -> None: ...
kernel_side_table: KernelSideTable
@dataclasses.dataclass(frozen=True, slots=True)
class Param:
    idx: int
@dataclasses.dataclass(frozen=True, slots=True)
class Intermediate:
    idx: int
    def fake(self) -> bool: ...
@dataclasses.dataclass(frozen=True, slots=True)
class Op:
    name: str
    fn_call_name: str | None
    args: list[Param | Intermediate]
    ret: Intermediate = dataclasses.field()
    sub_idx: int | None = None
    is_pure: bool = False
    def __post_init__(self) -> None: ...
def generate_ttir(
    kernel: TritonKernelType,
    kwargs: dict[str, Any],
    tma_descriptor_metadata: TMADescriptorMetadata,
) -> tuple[TritonIRModule, list[str]]: ...
def ttir_to_functions(ttir_module: TritonIRModule) -> dict[str, dict[Intermediate, list[Op]]]: ...
class MemoizeWithCycleCheck:
    fn: Callable[..., Any]
    cache: dict[tuple[Any], Any]
    def __init__(self, fn: Callable[..., Any]) -> None: ...
    def __call__(
        self,
        functions: dict[str, dict[Intermediate, list[Op]]],
        fn_name: str,
        *args: Any,
    ) -> Any: ...
    def reset(self) -> None: ...
@MemoizeWithCycleCheck
def get_tma_stores(
    functions: dict[str, dict[Intermediate, list[Op]]],
    fn_name: str,
) -> set[Intermediate | Param]: ...
@dataclasses.dataclass
class TensorAccesses:
    read_writes: ReadWrites
    can_fuse_epilogue: bool
class IgnoreUnknownOp(Protocol):
    def __call__(self, op: Op) -> bool: ...
class ReadWriteIndexes(Protocol):
    def __call__(self, op: Op) -> Sequence[int]: ...
def first_arg(op: Op) -> list[int]: ...
@dataclasses.dataclass(frozen=True)
class _KernelAccessOpInfo:
    read_indexes: ReadWriteIndexes | None = None
    write_indexes: ReadWriteIndexes | None = None
    is_tma_store: bool = False
    ignore_if: IgnoreUnknownOp | None = None
_KERNEL_ACCESS_OPS: dict[str, _KernelAccessOpInfo]
def _read_write_indexes(indexes: Sequence[int] | ReadWriteIndexes) -> ReadWriteIndexes: ...
def register_kernel_access_op(
    name: str,
    *,
    read_indexes: Sequence[int] | ReadWriteIndexes | None = None,
    write_indexes: Sequence[int] | ReadWriteIndexes | None = None,
    is_tma_store: bool = False,
    ignore_if: IgnoreUnknownOp | None = None,
) -> None: ...
def unregister_kernel_access_op(name: str) -> None: ...
@MemoizeWithCycleCheck
def analyze_kernel_access(
    functions: dict[str, dict[Intermediate, list[Op]]],
    fn_name: str,
    num_args: int,
    tensor_names: tuple[str, ...],
    tensor_arg_indices: frozenset[int] | None,
) -> TensorAccesses: ...
def identify_accessed_tensors(
    kernel: TritonKernelType,
    kwargs: dict[str, Any],
    tma_descriptor_metadata: TMADescriptorMetadata,
) -> TensorAccesses: ...
@dataclasses.dataclass
class TritonStore:
    store_node: ast.Call
    store_pointer_node: ast.Expr
    store_value_node: ast.Expr
@dataclasses.dataclass
class TritonStores:
    stores: list[TritonStore]
@functools.cache
def identify_triton_stores(source_code: str) -> TritonStores: ...
def identify_triton_stores_from_ast(tree: ast.Module) -> TritonStores: ...
class _TritonKernelWrapper(HigherOrderOperator, metaclass=ABCMeta):
    def _get_overloaded_args(
        self,
        args: tuple[Any, ...],
        kwargs: dict[str, Any],
    ) -> tuple[Tensor, ...]: ...
class TritonKernelWrapperMutation(_TritonKernelWrapper):
    def __init__(self) -> None: ...
    def __call__(
        self,
        kernel_idx: int,
        constant_args_idx: int,
        grid: list[TritonGridType],
        tma_descriptor_metadata: TMADescriptorMetadata,
        kwargs: dict[str, Any],
        launch_kwargs: tuple[str, ...] | None = None,
    ) -> Any: ...
triton_kernel_wrapper_mutation: TritonKernelWrapperMutation
class TritonKernelWrapperFunctional(_TritonKernelWrapper):
    def __init__(self) -> None: ...
    def __call__(
        self,
        kernel_idx: int,
        constant_args_idx: int,
        grid: list[TritonGridType],
        tma_descriptor_metadata: TMADescriptorMetadata,
        kwargs: dict[str, Any],
        tensors_to_clone: list[str],
        launch_kwargs: tuple[str, ...] | None = None,
    ) -> dict[str, Any]: ...
triton_kernel_wrapper_functional: TritonKernelWrapperFunctional
def get_kernel(kernel_idx: int) -> TritonKernelType: ...
@triton_kernel_wrapper_mutation.py_impl(DispatchKey.CompositeExplicitAutograd)
def triton_kernel_wrapper_mutation_dense(
    *,
    kernel_idx: int,
    constant_args_idx: int,
    grid: list[TritonGridType],
    tma_descriptor_metadata: TMADescriptorMetadata,
    kwargs: dict[str, Any],
    launch_kwargs: tuple[str, ...] | None = None,
) -> None: ...
@register_fake(triton_kernel_wrapper_mutation, skip_cache=True)
def triton_kernel_wrapper_mutation_fake_tensor_mode(
    *,
    kernel_idx: int,
    constant_args_idx: int,
    grid: list[TritonGridType],
    tma_descriptor_metadata: TMADescriptorMetadata,
    kwargs: dict[str, Any],
    launch_kwargs: tuple[str, ...] | None = None,
) -> None: ...
@triton_kernel_wrapper_mutation.py_impl(DispatchKey.Meta)
def _(
    *,
    kernel_idx: int,
    constant_args_idx: int,
    grid: list[TritonGridType],
    tma_descriptor_metadata: TMADescriptorMetadata,
    kwargs: dict[str, Any],
    launch_kwargs: tuple[str, ...] | None = None,
) -> None: ...
def trace_triton_kernel_wrapper(
    proxy_mode: ProxyTorchDispatchMode,
    func_overload: Callable[..., Any],
    node_args: dict[str, Any],
) -> dict[str, Any] | None: ...
@triton_kernel_wrapper_mutation.py_impl(ProxyTorchDispatchMode)
def triton_kernel_wrapper_mutation_proxy_torch_dispatch_mode(
    mode: ProxyTorchDispatchMode,
    *,
    kernel_idx: int,
    constant_args_idx: int,
    grid: list[TritonGridType],
    tma_descriptor_metadata: TMADescriptorMetadata,
    kwargs: dict[str, Any],
    launch_kwargs: tuple[str, ...] | None = None,
) -> None: ...
def get_mutated_tensors(
    kernel_idx: int,
    constant_args_idx: int,
    kwargs: dict[str, Any],
    tma_descriptor_metadata: TMADescriptorMetadata,
) -> list[str]: ...
@triton_kernel_wrapper_mutation.py_functionalize_impl
def triton_kernel_wrapper_mutation_functionalize(
    ctx: BaseFunctionalizeAPI,
    kernel_idx: int,
    constant_args_idx: int,
    grid: list[TritonGridType],
    tma_descriptor_metadata: TMADescriptorMetadata,
    kwargs: dict[str, Any],
    launch_kwargs: tuple[str, ...] | None = None,
) -> None: ...
@triton_kernel_wrapper_functional.py_impl(DispatchKey.CompositeExplicitAutograd)
def triton_kernel_wrapper_functional_dense(
    *,
    kernel_idx: int,
    constant_args_idx: int,
    grid: list[TritonGridType],
    tma_descriptor_metadata: TMADescriptorMetadata,
    kwargs: dict[str, Any],
    tensors_to_clone: list[str],
    launch_kwargs: tuple[str, ...] | None = None,
) -> dict[str, Any]: ...
@register_fake(triton_kernel_wrapper_functional, skip_cache=True)
def triton_kernel_wrapper_functional_fake_tensor_mode(
    *,
    kernel_idx: int,
    constant_args_idx: int,
    grid: list[TritonGridType],
    tma_descriptor_metadata: TMADescriptorMetadata,
    kwargs: dict[str, Any],
    tensors_to_clone: list[str],
    launch_kwargs: tuple[str, ...] | None = None,
) -> dict[str, Any]: ...
@triton_kernel_wrapper_functional.py_impl(ProxyTorchDispatchMode)
def triton_kernel_wrapper_functional_proxy_torch_dispatch_mode(
    mode: ProxyTorchDispatchMode,
    *,
    kernel_idx: int,
    constant_args_idx: int,
    grid: list[TritonGridType],
    tma_descriptor_metadata: TMADescriptorMetadata,
    kwargs: dict[str, Any],
    tensors_to_clone: list[str],
    launch_kwargs: tuple[str, ...] | None = None,
) -> dict[str, Any]: ...
@triton_kernel_wrapper_functional.py_functionalize_impl
def triton_kernel_wrapper_functional_functionalize(
    ctx: BaseFunctionalizeAPI,
    kernel_idx: int,
    constant_args_idx: int,
    grid: list[TritonGridType],
    tma_descriptor_metadata: TMADescriptorMetadata,
    kwargs: dict[str, Any],
    tensors_to_clone: list[str],
    launch_kwargs: tuple[str, ...] | None = None,
) -> dict[str, Any]: ...
class TritonHOPifier:
    def raise_unsupported(self, msg: str) -> Never: ...
    def is_callable(self, maybe_callable: Any) -> bool: ...
    def get_value(self, val: Any) -> Any: ...
    def call_grid(
        self,
        grid: Any,
        meta: Any,
        tx: Any,
    ) -> tuple[int | sympy.Expr | SymInt, ...] | tuple[Proxy, ...]: ...
    def wrap_user_defined_obj(
        self,
        user_obj: Any,
        tx: Optional[InstructionTranslatorBase],
        variable: Union[TritonKernelVariable, TraceableTritonKernelWrapper] | None,
        name: str,
    ) -> Any: ...
    def call_user_defined_fn(
        self,
        user_fn: Callable[..., Any],
        args: list[Any],
        kwargs: dict[Any, Any],
        tx: Optional[InstructionTranslatorBase],
        variable: Union[TritonKernelVariable, TraceableTritonKernelWrapper] | None,
    ) -> Any: ...
    def maybe_unpack_configs(
        self,
        configs: list[TritonConfig],
        tx: Optional[InstructionTranslatorBase],
    ) -> list[TritonConfig]: ...
    def maybe_unpack_heuristic_result(self, result: Any) -> Any: ...
    @staticmethod
    def do_prune_configs(
        autotuner: TritonAutotunerType,
        early_config_prune: Callable[..., Any] | None,
        perf_model: Callable[..., Any] | None,
        top_k: float,
        configs: list[Any],
        named_args: dict[Any, Any],
        kwargs: dict[Any, Any],
    ) -> list[TritonConfig]: ...
    def call_HOP(
        self,
        variable: Any,
        grids: Any,
        combined_args: dict[str, Any],
        launch_kwargs: tuple[str, ...],
        kernel_arg_names: set[str],
        tx: Any,
    ) -> Optional[ConstantVariable]: ...
    def check_grid(
        self,
        grid: Any,
    ) -> tuple[int | sympy.Expr | SymInt, ...] | tuple[Proxy, ...]: ...
    def init_variable(
        self,
        variable: Union[TraceableTritonKernelWrapper, TritonKernelVariable],
        kernel: TritonKernelType,
        kernel_idx: int | None,
        grid: Optional[TritonGridType],
    ) -> None: ...
    @staticmethod
    def get_kernel_source(
        variable: TritonKernelVariable | TraceableTritonKernelWrapper,
    ) -> Source | None: ...
    def recreate_variable(
        self,
        variable: TritonKernelVariable | TraceableTritonKernelWrapper,
        *,
        kernel: TritonKernelType,
        kernel_idx: int | None,
        grid: TritonGridType | None,
    ) -> TritonKernelVariable | TraceableTritonKernelWrapper: ...
    def call_getitem(
        self,
        variable: Union[TritonKernelVariable, TraceableTritonKernelWrapper],
        args: Sequence[Any],
    ) -> Union[TritonKernelVariable, TraceableTritonKernelWrapper]: ...
    def call_run(
        self,
        variable: Union[TritonKernelVariable, TraceableTritonKernelWrapper],
        args: Sequence[Any],
        kwargs: dict[str, Any],
        tx: Optional[InstructionTranslatorBase],
    ) -> Optional[ConstantVariable]: ...
    def call_triton_kernel(
        self,
        variable: Union[TritonKernelVariable, TraceableTritonKernelWrapper],
        args: Sequence[Any],
        kwargs: dict[str, Any],
        tx: Optional[InstructionTranslatorBase],
    ) -> Optional[ConstantVariable]: ...
class TracingTritonHOPifier(TritonHOPifier):
    def raise_unsupported(self, msg: str) -> Never: ...
    def is_callable(self, maybe_callable: Any) -> bool: ...
    def get_value(self, val: Any) -> Any: ...
    def call_grid(
        self,
        grid: TritonGridCallableType,
        meta: TritonMetaParamsType,
        tx: None,
    ) -> tuple[int | sympy.Expr | SymInt, ...]: ...
    def wrap_user_defined_obj(
        self,
        user_obj: Any,
        tx: Optional[InstructionTranslatorBase],
        variable: Union[TritonKernelVariable, TraceableTritonKernelWrapper] | None,
        name: str,
    ) -> Any: ...
    def call_user_defined_fn(
        self,
        user_fn: Callable[..., Any],
        args: list[Any],
        kwargs: dict[Any, Any],
        tx: Optional[InstructionTranslatorBase],
        variable: Union[TritonKernelVariable, TraceableTritonKernelWrapper] | None,
    ) -> Any: ...
    def maybe_unpack_configs(
        self,
        configs: list[TritonConfig],
        tx: Optional[InstructionTranslatorBase],
    ) -> list[TritonConfig]: ...
    def maybe_unpack_heuristic_result(self, result: Any) -> Any: ...
    def check_grid(self, grid: TritonGridType) -> tuple[int | sympy.Expr | SymInt, ...]: ...
    def store_non_graphable_args(
        self,
        combined_args: dict[str, Any],
    ) -> tuple[dict[Any, Any], int]: ...
    def is_dynamic_backend_option(self, value: Any) -> bool: ...
    def call_HOP(
        self,
        variable: TraceableTritonKernelWrapper,
        grids: list[TritonGridTupleType],
        combined_args: dict[str, Any],
        launch_kwargs: tuple[str, ...],
        kernel_arg_names: set[str],
        tx: None,
    ) -> None: ...
tracing_triton_hopifier_singleton: TracingTritonHOPifier
class TraceableTritonKernelWrapper:
    kernel: TritonKernelType
    kernel_idx: int | None
    grid: Optional[TritonGridType]
    kernel_source: Source | None
    def __init__(
        self,
        kernel: TritonKernelType,
        kernel_idx: int | None,
        grid: Optional[TritonGridType],
        kernel_source: Source | None = None,
    ) -> None: ...
    def __getitem__(self, *args: Sequence[Any]) -> TraceableTritonKernelWrapper: ...
    def run(self, *args: Sequence[Any], **kwargs: dict[str, Any]) -> Any: ...
    def __call__(self, *args: Sequence[Any], **kwargs: dict[str, Any]) -> Any: ...
    def specialize_symbolic(self, arg: Sequence[Any]) -> Any: ...
