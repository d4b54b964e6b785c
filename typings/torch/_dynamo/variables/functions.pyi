# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch._dynamo.variables
import torch.fx
import torch.fx.proxy
import torch.jit
from torch._dynamo.source import Source as _torch__dynamo_source_Source
from torch._dynamo.variables.base import MutationType, SourceLocation
from builtins import function
from torch._dynamo.variables.tensor import DataPtrVariable
from types import (
    BuiltinFunctionType,
    ClassMethodDescriptorType,
    CodeType,
    GetSetDescriptorType,
    MemberDescriptorType,
    MethodDescriptorType,
    WrapperDescriptorType,
)
import _collections  # type: ignore[import-not-found]
import functools
import importlib.metadata
import importlib.util
import types
from collections.abc import Callable, Sequence
from types import CellType, FunctionType
from typing import Any, Literal, Optional, TypeVar
from typing_extensions import Never
from weakref import WeakKeyDictionary
import torch
from torch._guards import Source
from torch._dynamo import variables
from torch._dynamo.source import AttrSource
from torch._dynamo.variables.base import GetSet, Member, Method, VariableTracker as VariableTracker
from torch._dynamo.variables.constant import ConstantVariable
from torch._dynamo.codegen import PyCodegen
from torch._dynamo.symbolic_convert import (
    InliningGeneratorInstructionTranslator,
    InliningInstructionTranslator,
    InstructionTranslatorBase,
)
from torch._dynamo.variables.ctx_manager import ContextWrappingVariable
from torch._higher_order_ops.triton_kernel_wrap import TritonGridType, TritonKernelType
from torch._dynamo.variables.lists import BaseListVariable, ListVariable
from torch._dynamo.variables.tensor import TensorVariable
_F = TypeVar('_F', bound=Callable[..., Any])
CO_VARARGS: int
CO_VARKEYWORDS: int
_SUPPORTED_TREE_MAP_KWARGS: frozenset[str]
_TREE_MAP_ONLY_SUPPORTED_KWARGS: frozenset[str]
PT2_ISSUE_TRACKER_URL: str
_spec_cache: WeakKeyDictionary[Any, Any]
class ClosureConversionError(NotImplementedError): ...
@functools.lru_cache
def get_pytree_SUPPORTED_NODES_source() -> AttrSource: ...
class FunctionSpec:
    def __init__(self, func: FunctionType) -> None: ...
    def update_defaults(self, func: FunctionType) -> None: ...
    posonly_count: int
    arg_count: int
    kwonly_count: int
    posonly_names: tuple[str, ...]
    pos_or_kw_names: tuple[str, ...]
    all_pos_names: tuple[str, ...]
    kwonly_names: tuple[str, ...]
    varargs_name: str | None
    varkw_name: str | None
    defaults: tuple[Any, ...]
    kwdefaults: dict[str, Any]
    pos_default_map: dict[str, int]
def _get_spec(func: FunctionType) -> FunctionSpec: ...
class BindArgsTypeError(TypeError): ...
def bind_args_cached(
    func: FunctionType,
    tx: InstructionTranslatorBase,
    fn_source: Source | None,
    args: Sequence[Any],
    kwargs: dict[str, Any],
) -> dict[str, VariableTracker]: ...
def wrap_bound_arg(
    tx: InstructionTranslatorBase,
    val: Any,
    source: Source | None = None,
) -> VariableTracker: ...
def wrap_args_kwargs(tx: InstructionTranslatorBase, result: dict[str, Any]) -> None: ...
def init_cellvars(
    parent: InstructionTranslatorBase,
    result: dict[str, VariableTracker],
    code: types.CodeType,
) -> None: ...
def _create_nested_fn(
    code: types.CodeType,
    f_globals: dict[str, Any],
    name: str,
    defaults: tuple[object, ...] | None,
    closure: tuple[CellType] | None,
    kwdefaults: dict[str, Any] | None,
    annotations: dict[str, Any] | None,
) -> types.FunctionType: ...
fn_known_dunder_attrs: set[str]
def fn_getattro_impl(
    tx: InstructionTranslatorBase,
    fn: object,
    source: Source | None,
    name: str,
) -> VariableTracker: ...
class BaseUserFunctionVariable(VariableTracker):
    annotations: VariableTracker | None = None
    def tp_richcompare_impl(self, tx: Any, other: Any, op: Any) -> Any: ...
    def self_args(self) -> list[VariableTracker]: ...
    def get_source(self) -> Source | None: ...
    def tp_repr_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def call_method(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def get_filename(self) -> str: ...
    def get_name(self) -> str: ...
    def get_qualname(self) -> str: ...
    def get_doc(self) -> str | None: ...
    def get_globals(self) -> dict[str, Any]: ...
    def get_code(self) -> types.CodeType: ...
    def has_self(self) -> bool: ...
    def get_function(self) -> types.FunctionType: ...
    def get_module(self) -> str: ...
    def _get_defaults(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def _get_named_attr(self, tx: InstructionTranslatorBase, name: str) -> VariableTracker: ...
    def _get_annotations(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def _get_type_params(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def _get_kwdefaults(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def _get_closure(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    tp_getset: dict[str, GetSet] = ...
    tp_members: dict[str, Member] = ...
    def lookup_instance_dict(
        self,
        tx: InstructionTranslatorBase,
        name: str,
    ) -> VariableTracker | None: ...
    def call_getattr_fallback(
        self,
        tx: InstructionTranslatorBase,
        name: str,
    ) -> VariableTracker | None: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def call_obj_hasattr(self, tx: InstructionTranslatorBase, name: str) -> ConstantVariable: ...
    def closure_vars(self, tx: InstructionTranslatorBase) -> dict[str, VariableTracker]: ...
    def should_allow_nested_graph_breaks(self) -> bool: ...
class UserFunctionVariable(BaseUserFunctionVariable):
    _cpython_type = types.FunctionType
    _nonvar_fields: set[str] = ...
    _TREE_MAP_MODULES: frozenset[str] = ...
    @classmethod
    def create_with_source(cls, value: Any, source: Any) -> UserFunctionVariable: ...
    def get_value_for_setattr(self) -> object | None: ...
    def __init__(
        self,
        fn: types.FunctionType | torch.jit.ScriptFunction,
        is_constant: bool = False,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def as_python_constant(self) -> Any: ...
    def reconstruct_pycode(self, codegen: Any) -> Any: ...
    def get_real_python_backed_value(self) -> Any: ...
    def self_args(self) -> list[VariableTracker]: ...
    def get_function(self) -> types.FunctionType: ...
    def get_code(self) -> types.CodeType: ...
    def python_type(self) -> type: ...
    def has_self(self) -> bool: ...
    def get_globals(self) -> dict[str, Any]: ...
    def should_allow_nested_graph_breaks(self) -> bool: ...
    def get_source(self) -> Source: ...
    def bind_args(
        self,
        parent: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> dict[str, VariableTracker]: ...
    def _get_dunder_get(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def _fn_getattr(self, tx: InstructionTranslatorBase, name: str) -> VariableTracker: ...
    tp_getset: dict[str, GetSet] = ...
    tp_members: dict[str, Member] = ...
    def tp_descr_get_impl(
        self,
        tx: InstructionTranslatorBase,
        obj: VariableTracker,
        owner: VariableTracker,
    ) -> VariableTracker: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def _maybe_call_tree_map_fastpath(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker | None: ...
    def _is_tree_map_function(self) -> bool: ...
    def _is_tree_map_with_path_function(self) -> bool: ...
    def _is_tree_map_only_function(self) -> bool: ...
    def _rewrite_tree_map_only_call(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> tuple[UserFunctionVariable, list[VariableTracker], dict[str, VariableTracker]] | None: ...
    def _lookup_tree_map_function(self) -> types.FunctionType | None: ...
    def _extract_tree_map_only_types(
        self,
        selector: VariableTracker,
    ) -> tuple[type, ...] | None: ...
    def _flatten_type_spec(self, value: Any) -> list[type] | None: ...
    is_constant: bool
    fn: Any
class InspectSignatureVariable(UserFunctionVariable):
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
class TreeMapOnlyFunctionVariable(BaseUserFunctionVariable):
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        allowed_types: tuple[type, ...],
        map_fn: VariableTracker,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def python_type(self) -> type: ...
    def _matches_allowed_type(self, node: VariableTracker) -> bool: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    allowed_types: tuple[type, ...]
    map_fn: VariableTracker
class LocalGeneratorObjectVariable(VariableTracker):
    _cpython_type = types.GeneratorType
    def __init__(
        self,
        code: types.CodeType,
        f_globals: dict[str, Any],
        inline_tracer: InliningGeneratorInstructionTranslator,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def get_code(self) -> types.CodeType: ...
    def get_filename(self) -> str: ...
    def get_name(self) -> str: ...
    def get_function(self) -> Never: ...
    def has_self(self) -> bool: ...
    def __name__(self) -> str: ...
    def __str__(self) -> str: ...
    __repr__ = __str__
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    def get_globals(self) -> dict[str, Any]: ...
    def python_type(self) -> type: ...
    def tp_richcompare_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        op: str,
    ) -> VariableTracker: ...
    def pygen_yf(self) -> VariableTracker | None: ...
    def gen_send_ex2(
        self,
        tx: InstructionTranslatorBase,
        arg: VariableTracker,
        exc: bool,
    ) -> VariableTracker: ...
    def gen_send_ex(
        self,
        tx: InstructionTranslatorBase,
        arg: VariableTracker,
        exc: bool,
    ) -> VariableTracker: ...
    def tp_iternext_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def call_obj_hasattr(self, tx: InstructionTranslatorBase, name: str) -> ConstantVariable: ...
    def tp_iter_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def should_allow_nested_graph_breaks(self) -> Literal[False]: ...
    def _setup_exception(self, tx: InstructionTranslatorBase, exc: VariableTracker) -> None: ...
    def _frame_state_created(self) -> bool: ...
    def _frame_state_finished(self) -> bool: ...
    def _frame_state_suspended(self) -> bool: ...
    def gen_send(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def gen_close(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def throw_pending(self) -> None: ...
    def gen_throw(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    tp_methods: dict[str, Method] = ...
    code: CodeType
    f_globals: dict[str, Any]
    inline_tracer: InliningGeneratorInstructionTranslator
    remaining_items: list[VariableTracker]
class ContextlibContextManagerLocalGeneratorObjectVariable(LocalGeneratorObjectVariable): ...
class LocalGeneratorFunctionVariable(BaseUserFunctionVariable):
    def python_type(self) -> type: ...
    def __init__(
        self,
        vt: BaseUserFunctionVariable,
        *,
        generator_cls: type = ...,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def __getattr__(self, name: str) -> Any: ...
    def get_code(self) -> types.CodeType: ...
    def get_globals(self) -> dict[str, Any]: ...
    def has_self(self) -> bool: ...
    def _build_inline_tracer(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> InliningInstructionTranslator: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def get_real_python_backed_value(self) -> object: ...
    vt: BaseUserFunctionVariable
    generator_cls: type
class FunctionDecoratedByContextlibContextManagerVariable(LocalGeneratorFunctionVariable):
    def __init__(
        self,
        vt: BaseUserFunctionVariable,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
class UserMethodVariable(UserFunctionVariable):
    _cpython_type = types.MethodType
    def __init__(
        self,
        fn: Callable[..., Any],
        obj: VariableTracker,
        source_fn: Source | None = None,
        *,
        is_constant: bool = ...,
        source: Any = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def hash_impl(self, tx: InstructionTranslatorBase) -> tuple[int, bool]: ...
    def self_args(self) -> list[VariableTracker]: ...
    def python_type(self) -> type[types.MethodType]: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def _get_func(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    tp_members: dict[str, Member] = ...
    def get_real_python_backed_value(self) -> Any: ...
    obj: VariableTracker
    source_fn: Source | None
class WrappedUserMethodVariable(UserMethodVariable):
    def __init__(
        self,
        wrapped: UserMethodVariable,
        context: ContextWrappingVariable,
        *,
        source_fn: Source | None = ...,
        is_constant: bool = ...,
        source: Any = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
        fn: Any = ...,
        obj: Any = ...,
    ) -> None: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    wrapped: UserMethodVariable
    context: ContextWrappingVariable
class WrappedUserFunctionVariable(UserFunctionVariable):
    def __init__(
        self,
        wrapped: UserFunctionVariable,
        context: ContextWrappingVariable,
        *,
        is_constant: bool = ...,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
        fn: Any = ...,
    ) -> None: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    wrapped: UserFunctionVariable
    context: ContextWrappingVariable
def invoke_and_store_as_constant(
    tx: InstructionTranslatorBase,
    fn: Callable[..., Any],
    name: str,
    args: list[VariableTracker],
    kwargs: dict[str, VariableTracker],
) -> VariableTracker: ...
class NestedUserFunctionVariable(BaseUserFunctionVariable):
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        fn_name: VariableTracker,
        code: VariableTracker,
        f_globals: dict[str, Any],
        defaults: VariableTracker | None,
        kwdefaults: VariableTracker | None,
        closure: VariableTracker | None,
        wrapped_fn: VariableTracker | None = None,
        **kwargs: Any,
    ) -> None: ...
    def self_args(self) -> list[VariableTracker]: ...
    def as_python_constant(self) -> types.FunctionType: ...
    def tp_repr_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def get_code(self) -> types.CodeType: ...
    def python_type(self) -> type[types.FunctionType]: ...
    def get_function(
        self,
        _converting: set[int] | None = None,
        *,
        allow_sourced_cells: bool = False,
    ) -> types.FunctionType: ...
    def is_python_constant(self) -> bool: ...
    def _get_function_impl(
        self,
        _converting: set[int],
        allow_sourced_cells: bool,
    ) -> types.FunctionType: ...
    def has_closure(self) -> bool: ...
    def const_getattr(self, tx: InstructionTranslatorBase, name: str) -> Any: ...
    def call_obj_hasattr(self, tx: InstructionTranslatorBase, name: str) -> ConstantVariable: ...
    def has_self(self) -> bool: ...
    def get_globals(self) -> dict[str, Any]: ...
    def bind_args(
        self,
        parent: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> dict[str, VariableTracker]: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    fn_name: VariableTracker
    code: VariableTracker
    f_globals: dict[str, Any]
    defaults: VariableTracker | None
    kwdefaults: VariableTracker | None
    closure: VariableTracker | None
    wrapped_fn: VariableTracker | None
class WrappedNestedUserFunctionVariable(NestedUserFunctionVariable):
    def __init__(
        self,
        wrapped: NestedUserFunctionVariable,
        context: ContextWrappingVariable,
        **kwargs: Any,
    ) -> None: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    wrapped: NestedUserFunctionVariable
    context: ContextWrappingVariable
RE_CONSTANT_FOLD_FNS: set[function]
class SkipFunctionVariable(VariableTracker):
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        value: Any,
        reason: str | None = None,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def get_value_for_setattr(self) -> object | None: ...
    def tp_richcompare_impl(self, tx: Any, other: Any, op: Any) -> Any: ...
    def as_python_constant(self) -> Any: ...
    def get_real_python_backed_value(self) -> Any: ...
    @classmethod
    def create_with_source(cls, value: Any, source: Source) -> SkipFunctionVariable: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def reconstruct_pycode(self, codegen: Any) -> Any: ...
    value: Any
    reason: str | None
class WrappedSkipFunctionVariable(SkipFunctionVariable):
    def __init__(
        self,
        wrapped: SkipFunctionVariable,
        context: ContextWrappingVariable,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
        value: Any = ...,
        reason: Any = ...,
    ) -> None: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    wrapped: SkipFunctionVariable
    context: ContextWrappingVariable
class WrapperUserFunctionVariable(BaseUserFunctionVariable):
    def python_type(self) -> type: ...
    def __init__(
        self,
        wrapper_obj: Any,
        attr_to_trace: str,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def get_module(self) -> str: ...
    def get_name(self) -> str: ...
    def get_code(self) -> types.CodeType: ...
    def tp_getattro_impl(self, tx: InstructionTranslatorBase, name: str) -> VariableTracker: ...
    def get_function(self) -> Any: ...
    def lookup_instance_dict(
        self,
        tx: InstructionTranslatorBase,
        name: str,
    ) -> VariableTracker | None: ...
    def self_args(self) -> list[VariableTracker]: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def get_real_python_backed_value(self) -> object: ...
    wrapper_obj: Any
    attr_to_trace: str
class WrapperUserMethodVariable(WrapperUserFunctionVariable):
    def python_type(self) -> type: ...
    def __init__(
        self,
        wrapper_obj: Any,
        attr_to_trace: str,
        self_obj: VariableTracker,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def self_args(self) -> list[VariableTracker]: ...
    obj: VariableTracker
def _traceable_collective_remaps() -> dict[Any, Any]: ...
def _traceable_collectives_source(
    tx: InstructionTranslatorBase,
    fn: Callable[..., Any],
) -> AttrSource: ...
class CollectiveFunctionRewriteVariable(UserFunctionVariable):
    def __init__(
        self,
        fn: Callable[..., Any],
        *,
        replacement_var: UserFunctionVariable,
        is_constant: bool = ...,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    @staticmethod
    def create(
        tx: InstructionTranslatorBase,
        old_fn: Callable[..., Any],
        source: Source,
        **options: Any,
    ) -> CollectiveFunctionRewriteVariable: ...
    @staticmethod
    def can_rewrite(variable: Any) -> bool: ...
    @staticmethod
    def rewrite(
        tx: InstructionTranslatorBase,
        fn: Callable[..., Any],
    ) -> tuple[Any, AttrSource]: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    replacement_var: UserFunctionVariable
class CollectionsNamedTupleFunction(UserFunctionVariable):
    def as_python_constant(self) -> Any: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
class FunctoolsPartialVariable(VariableTracker):
    _cpython_type = functools.partial
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        func: VariableTracker,
        args: list[VariableTracker],
        keywords: dict[str, VariableTracker],
        original_cache_hash: Any = None,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def tp_richcompare_impl(self, tx: Any, other: Any, op: Any) -> Any: ...
    def python_type(self) -> type: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    def get_function(self) -> Any: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def call_obj_hasattr(self, tx: InstructionTranslatorBase, name: str) -> ConstantVariable: ...
    def _get_func(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def _get_args(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def _get_keywords(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    tp_members: dict[str, Member] = ...
    def tp_getattro_impl(self, tx: InstructionTranslatorBase, name: str) -> VariableTracker: ...
    def as_python_constant(self) -> Any: ...
    def guard_as_python_constant(self) -> Any: ...
    func: VariableTracker
    args: list[VariableTracker]
    keywords: dict[str, VariableTracker]
    original_cache_hash: Any
class PolyfilledFunctionVariable(VariableTracker):
    _nonvar_fields: set[str] = ...
    @classmethod
    @functools.cache
    def _get_polyfill_handlers(cls) -> dict[Callable[..., Any], types.FunctionType]: ...
    @classmethod
    def create_with_source(cls, value: Any, source: Source) -> PolyfilledFunctionVariable: ...
    def get_value_for_setattr(self) -> object | None: ...
    def __init__(
        self,
        fn: _F,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    @property
    def polyfill_fn(self) -> Callable[..., Any]: ...
    def can_constant_fold_through(self) -> bool: ...
    def get_function(self) -> Any: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def call_method(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def as_python_constant(self) -> Any: ...
    fn: Any
    wrapped_fn: FunctionType | Any
    traceable_fn: Any
class SysFunctionVariable(VariableTracker):
    def __init__(
        self,
        value: Any,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def python_type(self) -> type: ...
    def exc_info(self, tx: InstructionTranslatorBase) -> variables.TupleVariable: ...
    def exception(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    value: Any
from torch._higher_order_ops.triton_kernel_wrap import TritonHOPifier
class DynamoTritonHOPifier(TritonHOPifier):
    def raise_unsupported(self, msg: str) -> Never: ...
    def is_callable(self, maybe_callable: VariableTracker) -> bool: ...
    def get_value(self, val: VariableTracker) -> Any: ...
    def check_grid(self, grid: BaseListVariable) -> tuple[torch.fx.proxy.Proxy, ...]: ...
    def call_grid(self, grid: Any, meta: dict[str, Any], tx: InstructionTranslatorBase) -> Any: ...
    def call_user_defined_fn(
        self,
        user_fn: Callable[..., Any],
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
        tx: Optional[InstructionTranslatorBase],
        variable: Any,
    ) -> VariableTracker: ...
    def wrap_user_defined_obj(
        self,
        user_obj: Any,
        tx: Optional[InstructionTranslatorBase],
        variable: Any,
        name: str,
    ) -> VariableTracker: ...
    def maybe_unpack_configs(
        self,
        configs: Any,
        tx: Optional[InstructionTranslatorBase],
    ) -> list[Any]: ...
    def maybe_unpack_heuristic_result(self, result: VariableTracker) -> Any: ...
    def call_getitem(
        self,
        variable: TritonKernelVariable,
        args: Sequence[Any],
    ) -> TritonKernelVariable: ...
    def call_HOP(
        self,
        variable: TritonKernelVariable,
        grids: Any,
        combined_args: dict[str, Any],
        launch_kwargs: tuple[str, ...],
        kernel_arg_names: set[str],
        tx: InstructionTranslatorBase,
    ) -> ConstantVariable | None: ...
dynamo_triton_hopifier_singleton: DynamoTritonHOPifier
class TritonKernelVariable(VariableTracker):
    grid: TritonGridType
    kernel: TritonKernelType
    kernel_idx: int | None
    kernel_source: Source | None
    def __init__(
        self,
        kernel: Any,
        kernel_idx: int | None,
        grid: Any,
        *,
        source: Any = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
        kernel_source: Any = ...,
    ) -> None: ...
    def python_type(self) -> type: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def mp_subscript_impl(
        self,
        tx: InstructionTranslatorBase,
        key: VariableTracker,
    ) -> VariableTracker: ...
    def run(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def specialize_symbolic(self, arg: Any) -> Any: ...
    tp_methods: dict[str, Method] = ...
class TMADescriptorExperimentalVariable(VariableTracker):
    def __init__(
        self,
        data_ptr: variables.DataPtrVariable,
        dims: list[VariableTracker],
        block_dims: list[VariableTracker],
        element_size: VariableTracker,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def to_metadata(self) -> Any: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    def get_tensor(self) -> VariableTracker: ...
    data_ptr: DataPtrVariable
    dims: list[VariableTracker]
    block_dims: list[VariableTracker]
    element_size: VariableTracker
class TMADescriptorStableVariable(VariableTracker):
    def __init__(
        self,
        tensor: TensorVariable,
        block_shape: ListVariable,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def to_metadata(self) -> Any: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    def get_tensor(self) -> Any: ...
    tensor: TensorVariable
    block_shape: ListVariable
class CreateTMADescriptorExperimentalVariable(VariableTracker):
    def __init__(
        self,
        rank: int,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def python_type(self) -> type: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    rank: int
class CreateTMADescriptorStableVariable(VariableTracker):
    def python_type(self) -> type: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
class PyTreeGetNodeTypeFunctionVariable(UserFunctionVariable):
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
class PyTreeTreeIsLeafFunctionVariable(UserFunctionVariable):
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
class SparseTensorCreationSkipVariable(SkipFunctionVariable):
    def __init__(
        self,
        value: Any,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
def emit_noargs_leaf_function_to_graph(
    tx: InstructionTranslatorBase,
    real_impl: Callable[[], None],
    name: str,
) -> None: ...
class TritonSetAllocatorVariable(VariableTracker):
    def __init__(
        self,
        value: Any,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def python_type(self) -> type: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    value: Any
def _check_descriptor_obj_type(
    tx: InstructionTranslatorBase,
    descriptor: types.MethodDescriptorType | types.WrapperDescriptorType | types.MemberDescriptorType | types.GetSetDescriptorType,
    obj: VariableTracker,
) -> None: ...
class WrapperDescriptorVariable(VariableTracker):
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        descriptor: types.WrapperDescriptorType,
        owner: VariableTracker,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def python_type(self) -> type: ...
    def as_python_constant(self) -> types.WrapperDescriptorType: ...
    def get_real_python_backed_value(self) -> types.WrapperDescriptorType: ...
    tp_members: dict[str, Member] = ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def tp_descr_get_impl(
        self,
        tx: InstructionTranslatorBase,
        obj: VariableTracker,
        owner: VariableTracker,
    ) -> MethodWrapperVariable: ...
    descriptor: WrapperDescriptorType
    owner: VariableTracker
class MethodWrapperVariable(VariableTracker):
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        descriptor: types.WrapperDescriptorType,
        obj: VariableTracker,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def python_type(self) -> type: ...
    tp_getset: dict[str, GetSet] = ...
    tp_members: dict[str, Member] = ...
    def get_real_python_backed_value(self) -> types.MethodWrapperType: ...
    def is_python_constant(self) -> bool: ...
    def as_python_constant(self) -> types.MethodWrapperType: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    def hash_impl(self, tx: InstructionTranslatorBase) -> tuple[int, bool]: ...
    def tp_richcompare_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        op: str,
    ) -> VariableTracker: ...
    descriptor: WrapperDescriptorType
    obj: VariableTracker
class MethodDescriptorVariable(VariableTracker):
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        descriptor: types.MethodDescriptorType,
        owner: VariableTracker,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def python_type(self) -> type: ...
    def as_python_constant(self) -> types.MethodDescriptorType: ...
    def get_real_python_backed_value(self) -> types.MethodDescriptorType: ...
    tp_members: dict[str, Member] = ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def tp_descr_get_impl(
        self,
        tx: InstructionTranslatorBase,
        obj: VariableTracker,
        owner: VariableTracker,
    ) -> BoundBuiltinMethodVariable: ...
    descriptor: MethodDescriptorType
    owner: VariableTracker
class BoundBuiltinMethodVariable(VariableTracker):
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        descriptor: types.MethodDescriptorType | types.BuiltinFunctionType | types.ClassMethodDescriptorType,
        obj: VariableTracker,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def python_type(self) -> type: ...
    def hash_impl(self, tx: InstructionTranslatorBase) -> tuple[int, bool]: ...
    def tp_richcompare_impl(self, tx: Any, other: Any, op: Any) -> Any: ...
    def as_python_constant(self) -> Any: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    descriptor: MethodDescriptorType | BuiltinFunctionType | ClassMethodDescriptorType
    obj: VariableTracker
class ClassMethodDescriptorVariable(VariableTracker):
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        descriptor: types.ClassMethodDescriptorType,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def python_type(self) -> type: ...
    def as_python_constant(self) -> types.ClassMethodDescriptorType: ...
    def get_real_python_backed_value(self) -> types.ClassMethodDescriptorType: ...
    tp_members: dict[str, Member] = ...
    def tp_descr_get_impl(
        self,
        tx: InstructionTranslatorBase,
        obj: VariableTracker,
        owner: VariableTracker,
    ) -> BoundBuiltinMethodVariable: ...
    descriptor: ClassMethodDescriptorType
class StaticMethodVariable(VariableTracker):
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        descriptor: staticmethod,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def python_type(self) -> type: ...
    def as_python_constant(self) -> staticmethod: ...
    def tp_descr_get_impl(
        self,
        tx: InstructionTranslatorBase,
        obj: VariableTracker | None,
        owner: VariableTracker,
    ) -> VariableTracker: ...
    descriptor: staticmethod[Any, Any]
class ClassMethodVariable(VariableTracker):
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        descriptor: classmethod,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def python_type(self) -> type: ...
    def as_python_constant(self) -> classmethod: ...
    def tp_descr_get_impl(
        self,
        tx: InstructionTranslatorBase,
        obj: VariableTracker,
        owner: VariableTracker,
    ) -> VariableTracker: ...
    descriptor: classmethod[Any, Any, Any]
class MemberDescriptorVariable(VariableTracker):
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        descriptor: types.MemberDescriptorType,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def python_type(self) -> type: ...
    def as_python_constant(self) -> types.MemberDescriptorType: ...
    tp_members: dict[str, Member] = ...
    def tp_descr_get_impl(
        self,
        tx: InstructionTranslatorBase,
        obj: VariableTracker,
        owner: VariableTracker,
    ) -> VariableTracker: ...
    def tp_descr_set_impl(
        self,
        tx: InstructionTranslatorBase,
        obj: VariableTracker,
        value: VariableTracker | None,
    ) -> VariableTracker: ...
    descriptor: MemberDescriptorType
class GetSetDescriptorVariable(VariableTracker):
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        descriptor: types.GetSetDescriptorType,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def get_real_python_backed_value(self) -> types.GetSetDescriptorType: ...
    def _getset_descriptor_get(self, tx: InstructionTranslatorBase) -> VariableTracker | None: ...
    tp_getset: dict[str, GetSet] = ...
    tp_members: dict[str, Member] = ...
    def is_python_constant(self) -> bool: ...
    def as_python_constant(self) -> types.GetSetDescriptorType: ...
    def tp_richcompare_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        op: str,
    ) -> VariableTracker: ...
    def tp_descr_get_impl(
        self,
        tx: InstructionTranslatorBase,
        obj: VariableTracker,
        owner: VariableTracker,
    ) -> VariableTracker: ...
    descriptor: GetSetDescriptorType
class PropertyVariable(VariableTracker):
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        descriptor: property,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def python_type(self) -> type: ...
    def as_python_constant(self) -> property: ...
    def tp_descr_get_impl(
        self,
        tx: InstructionTranslatorBase,
        obj: VariableTracker | None,
        owner: VariableTracker,
    ) -> VariableTracker: ...
    descriptor: property
class TupleGetterVariable(VariableTracker):
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        descriptor: _collections._tuplegetter,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def python_type(self) -> type: ...
    def as_python_constant(self) -> _collections._tuplegetter: ...
    tp_members: dict[str, Member] = ...
    def tp_descr_get_impl(
        self,
        tx: InstructionTranslatorBase,
        obj: VariableTracker | None,
        owner: VariableTracker,
    ) -> VariableTracker: ...
    def tp_descr_set_impl(
        self,
        tx: InstructionTranslatorBase,
        obj: VariableTracker,
        value: VariableTracker | None,
    ) -> VariableTracker: ...
    descriptor: _collections._tuplegetter
