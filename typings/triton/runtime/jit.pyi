# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _hashlib import HASH
from _thread import RLock
from collections.abc import Callable as _collections_abc_Callable
from inspect import Parameter, Signature
from re import Pattern
from triton.compiler.compiler import (
    ASTSource as _triton_compiler_compiler_ASTSource,
    CompiledKernel as _triton_compiler_compiler_CompiledKernel,
)
import ast
import inspect
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import (
    Callable,
    Concatenate,
    Generic,
    Iterable,
    Optional,
    ParamSpec,
    TypeVar,
    overload,
    Any,
)
from types import ModuleType
from triton._C.libtriton import ir
TRITON_MODULE: str
GLUON_MODULE: str
INDENT_PATTERN: Pattern[str]
T = TypeVar('T')
P = ParamSpec('P')
R = TypeVar('R')
U = TypeVar('U')
class DependenciesFinder(ast.NodeVisitor):
    def __init__(self, name: Any, globals: Any, nonlocals: Any, src: Any) -> None: ...
    @property
    def ret(self) -> Any: ...
    def _update_hash(self, func: Any) -> None: ...
    def record_reference(self, val: Any, var_dict: Any = None, name: Any = None) -> None: ...
    def visit_Name(self, node: Any) -> Any: ...
    def visit_Tuple(self, node: Any) -> list[Any]: ...
    def visit_Attribute(self, node: Any) -> Any: ...
    def visit_FunctionDef(self, node: Any) -> None: ...
    def visit_arguments(self, node: Any) -> None: ...
    def visitAssnTarget(self, node: Any) -> None: ...
    def visit_Assign(self, node: Any) -> None: ...
    def visit_AnnAssign(self, node: Any) -> None: ...
    def visit_For(self, node: Any) -> None: ...
    name: Any
    hasher: HASH
    globals: Any
    nonlocals: Any
    supported_python_builtins: set[str]
    supported_modules: set[str]
    used_global_vals: dict[tuple[str, int], tuple[Any, dict[str, Any]]]
    visiting_arg_default_value: bool
    local_names: set[Any]
def _normalize_ty(ty: Any) -> str: ...
class KernelParam:
    def __init__(
        self,
        num: int,
        param: inspect.Parameter,
        do_not_specialize: bool,
        do_not_specialize_on_alignment: bool,
    ) -> None: ...
    @cached_property
    def name(self) -> Any: ...
    @cached_property
    def annotation(self) -> str: ...
    @cached_property
    def annotation_type(self) -> str: ...
    @cached_property
    def is_constexpr(self) -> bool: ...
    @cached_property
    def is_const(self) -> Any: ...
    @property
    def default(self) -> Any: ...
    @property
    def has_default(self) -> Any: ...
    num: int
    _param: Parameter
    do_not_specialize: bool
    do_not_specialize_on_alignment: bool
def mangle_type(arg: Any, specialize: Any = False) -> Any: ...
class KernelInterface(Generic[T]):
    run: T
    def warmup(self, *args: Any, grid: Any, **kwargs: Any) -> Any: ...
    def __getitem__(self, grid: Any) -> _collections_abc_Callable[..., Any]: ...
def serialize_specialization_data(
    name: Any,
    signature: Any,
    constants: Any,
    attrs: Any,
    options: Any,
    key: Any,
    target: Any,
) -> Any: ...
def create_function_from_signature(sig: Any, kparams: Any, backend: Any) -> Any: ...
def get_full_name(fn: Any) -> str: ...
class JITCallable:
    def __init__(self, fn: Any) -> None: ...
    def get_capture_scope(self) -> Any: ...
    @property
    def cache_key(self) -> str: ...
    def __hash__(self) -> int: ...
    def parse(self) -> Any: ...
    @property
    def type(self) -> Any: ...
    def _flatten_ir(self, handles: list[ir.value]) -> None: ...
    def _unsafe_update_src(self, new_src: Any) -> None: ...
    def _set_src(self) -> Any: ...
    def _get_src(self) -> str: ...
    src: property = ...
    fn: Any
    signature: Signature
    raw_src: list[str]
    starting_line_number: int
    _fn_name: Any
    _hash_lock: RLock
    file_name: Any
    def_file_line_number: Any
    def_file_col_number: Any
    _src: str
    hash: Any | None
    used_global_vals: dict[tuple[str, int], tuple[Any, dict[str, Any]]]
    __name__: Any
    __qualname__: Any
    __globals__: Any
_triton_jit_function_registry: dict[Any, Any]
@dataclass
class JitFunctionInfo:
    module: ModuleType
    name: str
    jit_function: JITFunction
def compute_cache_key(kernel_key_cache: Any, specialization: Any, options: Any) -> Any: ...
def convert_to_tuple_if_list(item: Any) -> Any: ...
class JITFunction(JITCallable, KernelInterface[T]):
    def is_gluon(self) -> bool: ...
    def _call_hook(
        self,
        hook: Any,
        key: Any,
        signature: Any,
        target: Any,
        device: Any,
        constants: Any,
        options: Any,
        configs: Any,
        is_warmup: Any,
    ) -> bool | None: ...
    def add_pre_run_hook(self, hook: Any) -> None: ...
    def create_binder(self) -> Any: ...
    def _pack_args(
        self,
        backend: Any,
        kwargs: Any,
        bound_args: Any,
        specialization: Any,
        options: Any,
    ) -> tuple[Any, dict[Any, Any], Any, Any]: ...
    def run(self, *args: Any, grid: Any, warmup: Any, **kwargs: Any) -> Any: ...  # type: ignore[override]
    def repr(self, _: Any) -> Any: ...
    def __init__(
        self,
        fn: Any,
        version: Any = None,
        do_not_specialize: Any = None,
        do_not_specialize_on_alignment: Any = None,
        debug: Any = None,
        noinline: Any = None,
        repr: Any = None,
        launch_metadata: Any = None,
    ) -> None: ...
    def preload(self, specialization_data: Any) -> Any: ...
    def _do_compile(
        self,
        key: Any,
        signature: Any,
        device: Any,
        constexprs: Any,
        options: Any,
        attrs: Any,
        warmup: Any,
    ) -> Any: ...
    def __call__(self: JITFunction[Callable[P, R]], *args: P.args, **kwargs: P.kwargs) -> R: ...
    @overload
    def __get__(self, instance: None, owner: Optional[type] = None) -> JITFunction[T]: ...
    @overload
    def __get__(
        self: JITFunction[Callable[Concatenate[U, P], R]],
        instance: Any,
        owner: Optional[type] = None,
    ) -> Callable[P, R]: ...
    def __repr__(self) -> str: ...
    CompiledKernel: type[_triton_compiler_compiler_CompiledKernel]
    compile: _collections_abc_Callable[..., Any]
    ASTSource: type[_triton_compiler_compiler_ASTSource]
    module: Any
    version: Any
    do_not_specialize: Any
    do_not_specialize_on_alignment: Any
    _repr: Any
    launch_metadata: Any
    params: list[KernelParam]
    device_caches: defaultdict[Any, Any]
    kernel: Any | None
    debug: Any
    noinline: Any
    arg_names: list[Any]
    constexprs: list[int]
    pre_run_hooks: list[Any]
@overload
def jit(fn: T) -> JITFunction[T]: ...
@overload
def jit(
    *,
    version: Any = None,
    repr: Optional[Callable[..., Any]] = None,
    launch_metadata: Optional[Callable[..., Any]] = None,
    do_not_specialize: Optional[Iterable[int | str]] = None,
    do_not_specialize_on_alignment: Optional[Iterable[int | str]] = None,
    debug: Optional[bool] = None,
    noinline: Optional[bool] = None,
) -> Callable[[T], JITFunction[T]]: ...
class MockTensor:
    @staticmethod
    def wrap_dtype(arg: Any) -> Any: ...
    def __init__(self, dtype: Any, shape: Any = None) -> None: ...
    def stride(self) -> Any: ...
    @staticmethod
    def data_ptr() -> int: ...
    @staticmethod
    def ptr_range() -> int: ...
    dtype: Any
    shape: Any
class TensorWrapper:
    def __init__(self, base: Any, dtype: Any) -> None: ...
    def data_ptr(self) -> Any: ...
    def stride(self, *args: Any) -> Any: ...
    def __str__(self) -> str: ...
    def element_size(self) -> Any: ...
    def cpu(self) -> TensorWrapper: ...
    def copy_(self, other: Any) -> None: ...
    def clone(self) -> TensorWrapper: ...
    def to(self, device: Any) -> TensorWrapper: ...
    def new_empty(self, sizes: Any) -> TensorWrapper: ...
    dtype: Any
    base: Any
    data: Any
    device: Any
    shape: Any
def reinterpret(tensor: Any, dtype: Any) -> Any: ...
def get_def_line_number(raw_src: Any, starting_line_number: Any) -> Any: ...
def get_def_col_number(raw_src_str: Any) -> Any: ...
class BoundConstexprFunction(JITCallable):
    def __init__(self, instance: Any, fn: Any) -> None: ...
    @property
    def cache_key(self) -> Any: ...
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...
    __self__: Any
    __func__: Any
class ConstexprFunction(JITCallable, Generic[T]):
    def __init__(self, fn: Any) -> None: ...
    def __get__(self, obj: Any, objclass: Any) -> Any: ...
    @overload  # type: ignore[misc]
    def __call__(
        self: ConstexprFunction[Callable[P, R]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> R: ...
def constexpr_function(fn: T) -> ConstexprFunction[T]: ...
