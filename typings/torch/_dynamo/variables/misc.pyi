# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._dynamo.variables
import torch.fx
from torch._dynamo.source import Source as _torch__dynamo_source_Source
from torch._dynamo.variables.base import SourceLocation
from _contextvars import ContextVar
from logging import Logger
from traceback import FrameSummary, StackSummary
from types import ModuleType
import contextvars
import dataclasses
import functools
import logging
import random
import traceback
import types
import weakref
from collections.abc import Callable, Sequence
from random import Random
from types import BuiltinFunctionType
from typing import Any, TypeGuard, Union
import torch._C
from torch._dynamo.variables.base import MutationType
from torch._dynamo.variables.lists import TupleVariable
from torch._guards import Source
from torch._dynamo import variables
from torch._dynamo.source import AttrSource, TypeSource
from torch._dynamo.variables.base import Member, Method, VariableTracker
from torch._dynamo.variables.constant import ConstantVariable
from torch._dynamo.variables.user_defined import UserDefinedObjectVariable
from torch._dynamo.codegen import PyCodegen
from torch._dynamo.symbolic_convert import InstructionTranslatorBase
class SuperVariable(VariableTracker):
    _cpython_type = super
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        typevar: VariableTracker,
        objvar: VariableTracker | None = None,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def python_type(self) -> type: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    def _resolved_getattr_and_source(
        self,
        tx: InstructionTranslatorBase,
        name: str,
    ) -> tuple[Any, AttrSource | None]: ...
    def tp_getattro_impl(self, tx: InstructionTranslatorBase, name: str) -> VariableTracker: ...
    def call_method(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    typevar: VariableTracker
    objvar: VariableTracker | None
class FrameSummaryVariable(VariableTracker):
    def __init__(
        self,
        frame_summary: traceback.FrameSummary,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def python_type(self) -> type: ...
    tp_members: dict[str, Member] = ...
    frame_summary: FrameSummary
class TracebackVariable(VariableTracker):
    def __init__(
        self,
        frame_summary: FrameSummaryVariable,
        tb_next: Union[TracebackVariable, ConstantVariable],
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    @classmethod
    def from_frame_summary(
        cls,
        frame_summary: traceback.FrameSummary,
        tb_next: Union[TracebackVariable, ConstantVariable],
    ) -> TracebackVariable: ...
    @staticmethod
    def is_valid_traceback(obj: VariableTracker) -> bool: ...
    def extract_tb(self) -> list[traceback.FrameSummary | FrameSummaryVariable]: ...
    def has_reference_cycle(self, tb: VariableTracker) -> bool: ...
    def python_type(self) -> type[types.TracebackType]: ...
    def call_setattr(
        self,
        tx: InstructionTranslatorBase,
        name_var: VariableTracker,
        val: VariableTracker,
    ) -> VariableTracker: ...
    def tp_getattro_impl(self, tx: InstructionTranslatorBase, name: str) -> VariableTracker: ...
    def tp_richcompare_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        op: str,
    ) -> VariableTracker: ...
    def call_method(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    frame_summary: FrameSummaryVariable
    tb_next: TracebackVariable | ConstantVariable
class ExceptionVariable(VariableTracker):
    _cpython_type = BaseException
    def __init__(
        self,
        exc_type: Any,
        args: list[VariableTracker],
        init_kwargs: dict[str, VariableTracker] | None = None,
        source: Source | None = None,
        mutation_type: MutationType | None = None,
    ) -> None: ...
    def set_context(self, context: VariableTracker) -> None: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    def python_type(self) -> type: ...
    def tp_richcompare_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        op: str,
    ) -> VariableTracker: ...
    def call_method(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def tp_getattro_impl(self, tx: InstructionTranslatorBase, name: str) -> VariableTracker: ...
    def tp_str_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def __str__(self) -> str: ...
    __repr__ = __str__
    @staticmethod
    def _debug_format_arg(arg: VariableTracker) -> str: ...
    def debug_repr(self) -> str: ...
    def tp_repr_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    exc_type: Any
    args: list[VariableTracker]
    __context__: VariableTracker
    __cause__: VariableTracker
    __suppress_context__: VariableTracker
    __traceback__: VariableTracker
    python_stack: StackSummary | None
class StopIterationVariable(ExceptionVariable):
    def __init__(
        self,
        exc_type: Any,
        args: list[VariableTracker],
        init_kwargs: dict[str, VariableTracker] | None = None,
        source: Source | None = None,
        mutation_type: MutationType | None = None,
    ) -> None: ...
    def tp_getattro_impl(self, tx: InstructionTranslatorBase, name: str) -> VariableTracker: ...
    value: VariableTracker
class _KwargAttrExceptionVariable(ExceptionVariable):
    _kwarg_attrs: tuple[str, ...] = ()
    def __init__(
        self,
        exc_type: Any,
        args: list[VariableTracker],
        init_kwargs: dict[str, VariableTracker] | None = None,
        source: Source | None = None,
        mutation_type: MutationType | None = None,
    ) -> None: ...
    def tp_getattro_impl(self, tx: InstructionTranslatorBase, name: str) -> VariableTracker: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    _attrs: dict[str, VariableTracker]
class AttributeErrorVariable(_KwargAttrExceptionVariable):
    _kwarg_attrs: tuple[str, str] = ...
    tp_members: dict[str, Member] = ...
class NameErrorVariable(_KwargAttrExceptionVariable):
    _kwarg_attrs: tuple[str] = ...
    tp_members: dict[str, Member] = ...
class UnknownVariable(VariableTracker): ...
class DelayGraphBreakVariable(UnknownVariable):
    def __init__(
        self,
        msg: str | None = None,
        hints: list[str] | None = None,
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
    msg: str | None
    hints: list[str]
class ComptimeVariable(VariableTracker):
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    def tp_getattro_impl(self, tx: InstructionTranslatorBase, name: str) -> VariableTracker: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
class CellVariable(VariableTracker):
    _cpython_type = types.CellType
    pre_existing_contents: VariableTracker | None
    local_name: str | None = None
    def __init__(
        self,
        pre_existing_contents: VariableTracker | None = None,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def python_type(self) -> type: ...
class NewGlobalVariable(VariableTracker):
    def __init__(
        self,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
def produce_trampoline_autograd_apply(fn_cls: Any) -> Callable[..., Any]: ...
class AutogradFunctionVariable(VariableTracker):
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        fn_cls: Any,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def python_type(self) -> type: ...
    def _resolve_kwargs(
        self,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> list[VariableTracker] | None: ...
    def call_apply(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def call_backward(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> AutogradFunctionVariable: ...
    def call_method(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    fn_cls: Any
@dataclasses.dataclass
class SavedTensorBox:
    tensors: list[VariableTracker] = dataclasses.field(default_factory=list)
class AutogradFunctionContextVariable(UserDefinedObjectVariable):
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        value: Any,
        value_type: type | None = None,
        inference: bool = False,
        saved_tensors: Any | None = None,
        non_differentiable: Any | None = None,
        dirty_tensors: list[VariableTracker] | None = None,
        *,
        cls_source: TypeSource | None = ...,
        base_cls_vt: VariableTracker | None = ...,
        init_args: list[VariableTracker] | None = ...,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
        tx: Any = ...,
    ) -> None: ...
    @staticmethod
    def create(
        tx: InstructionTranslatorBase,
        args: list[VariableTracker] | None = None,
        kwargs: dict[str, VariableTracker] | None = None,
    ) -> VariableTracker: ...
    def as_proxy(self) -> Any: ...
    def call_method(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def tp_getattro_impl(self, tx: InstructionTranslatorBase, name: str) -> VariableTracker: ...
    inference: bool
    saved_tensors: Any | None
    non_differentiable: Any | None
    dirty_tensors: list[VariableTracker] | None
class AutogradEngineVariable(UserDefinedObjectVariable):
    def __init__(
        self,
        value: torch._C._ImperativeEngine,
        value_type: type[torch._C._ImperativeEngine] | None = None,
        *,
        cls_source: TypeSource | None = ...,
        base_cls_vt: VariableTracker | None = ...,
        init_args: list[VariableTracker] | None = ...,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
        tx: Any = ...,
    ) -> None: ...
    def call_method(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
class LambdaVariable(VariableTracker):
    def __init__(
        self,
        fn: Callable[..., VariableTracker],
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
    fn: Callable[..., VariableTracker]
class GetAttrVariable(VariableTracker):
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        obj: VariableTracker,
        name: str,
        py_type: type | None = None,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def python_type(self) -> type: ...
    def __repr__(self) -> str: ...
    @staticmethod
    def create_getattr_proxy(base_proxy: torch.fx.Proxy, attr: str) -> Any: ...
    def as_proxy(self) -> Any: ...
    def as_python_constant(self) -> Any: ...
    def hash_impl(self, tx: InstructionTranslatorBase) -> tuple[int, bool]: ...
    def call_obj_hasattr(self, tx: InstructionTranslatorBase, name: str) -> ConstantVariable: ...
    def const_getattr(self, tx: InstructionTranslatorBase, name: str) -> Any: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    def tp_richcompare_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        op: str,
    ) -> VariableTracker: ...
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
    obj: VariableTracker
    name: str
    py_type: type | None
class CallMethodVariable(VariableTracker):
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        obj: VariableTracker,
        method_name: str,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def python_type(self) -> type: ...
    def as_python_constant(self) -> Any: ...
    def hash_impl(self, tx: InstructionTranslatorBase) -> tuple[int, bool]: ...
    def tp_richcompare_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        op: str,
    ) -> VariableTracker: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    obj: VariableTracker
    method_name: str
class PythonModuleVariable(VariableTracker):
    _cpython_type = types.ModuleType
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        value: types.ModuleType,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def python_type(self) -> type[types.ModuleType]: ...
    def as_python_constant(self) -> types.ModuleType: ...
    def get_real_python_backed_value(self) -> types.ModuleType: ...
    def __repr__(self) -> str: ...
    def tp_getattro_impl(self, tx: InstructionTranslatorBase, name: str) -> VariableTracker: ...
    def tp_richcompare_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        op: str,
    ) -> VariableTracker: ...
    value: ModuleType
    is_torch: bool
class TypingVariable(VariableTracker):
    def __init__(
        self,
        value: Any,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def mp_subscript_impl(
        self,
        tx: InstructionTranslatorBase,
        key: VariableTracker,
    ) -> VariableTracker: ...
    def tp_richcompare_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        op: str,
    ) -> VariableTracker: ...
    def call_method(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def nb_or_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def tp_getattro_impl(self, tx: InstructionTranslatorBase, name: str) -> VariableTracker: ...
    def as_python_constant(self) -> Any: ...
    def hash_impl(self, tx: InstructionTranslatorBase) -> tuple[int, bool]: ...
    def get_real_python_backed_value(self) -> Any: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    value: Any
@functools.lru_cache(maxsize=1)
def get_np_to_tnp_map() -> dict[types.BuiltinFunctionType, types.FunctionType]: ...
@functools.lru_cache(maxsize=1)
def get_tnp_to_np_map() -> dict[types.FunctionType, types.BuiltinFunctionType]: ...
class NumpyVariable(VariableTracker):
    constant_fold_functions: tuple[Callable[..., bool]] = ...
    def __init__(
        self,
        value: Any,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def get_real_python_backed_value(self) -> Any: ...
    def tp_richcompare_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        op: str,
    ) -> VariableTracker: ...
    @classmethod
    def can_constant_fold_through(cls, fn: types.FunctionType) -> bool: ...
    @classmethod
    def get_constant_collection_for_func(cls, fn: types.FunctionType) -> Any: ...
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
    def as_python_constant(self) -> BuiltinFunctionType: ...
    def as_proxy(self) -> Any: ...
    value: Any
class NullVariable(VariableTracker):
    def __init__(
        self,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    def reconstruct_pycode(self, codegen: PyCodegen) -> str: ...
class DeletedVariable(VariableTracker): ...
class StringFormatVariable(VariableTracker):
    _nonvar_fields: set[str] = ...
    def python_type(self) -> type: ...
    @classmethod
    def create(
        cls,
        format_string: str,
        sym_args: list[VariableTracker],
        sym_kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def __init__(
        self,
        format_string: str,
        sym_args: list[VariableTracker],
        sym_kwargs: dict[str, VariableTracker],
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    @staticmethod
    def _debug_format_arg(arg: VariableTracker) -> object: ...
    def debug_repr(self) -> str: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    format_string: str
    sym_args: list[VariableTracker]
    sym_kwargs: dict[str, VariableTracker]
class ObjectVariable(VariableTracker):
    _cpython_type = object
    def __init__(
        self,
        value: object,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def get_real_python_backed_value(self) -> object: ...
    def python_type(self) -> type[object]: ...
    def tp_richcompare_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        op: str,
    ) -> VariableTracker: ...
    value: object
class DebuggingVariable(VariableTracker):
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
    @staticmethod
    def is_reorderable_logging_function(
        obj: Any,
    ) -> TypeGuard[types.FunctionType | types.BuiltinFunctionType]: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    @staticmethod
    def can_reorder_logs(fn: Any, args: Sequence[Any], kwargs: dict[str, Any]) -> bool: ...
    value: Any
class IgnoredFunctionVariable(VariableTracker):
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
    def get_real_python_backed_value(self) -> Any: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    value: Any
class LoggingLoggerVariable(VariableTracker):
    def __init__(
        self,
        value: logging.Logger,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def python_type(self) -> type: ...
    def get_real_python_backed_value(self) -> logging.Logger: ...
    def call_method(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    value: Logger
class ConstantLikeVariable(VariableTracker):
    np_dtype: Any = ...
    np_floating: Any = ...
    np_generic: Any = ...
    def __init__(
        self,
        value: Any,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    @property
    def _error_prefix(self) -> str: ...
    def as_python_constant(self) -> Any: ...
    def hash_impl(self, tx: InstructionTranslatorBase) -> tuple[int, bool]: ...
    def tp_richcompare_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        op: str,
    ) -> VariableTracker: ...
    def call_method(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def tp_getattro_impl(self, tx: InstructionTranslatorBase, name: str) -> VariableTracker: ...
    value: Any
class NumpyDTypeVariable(ConstantLikeVariable):
    def as_proxy(self) -> str: ...
np_constant_collections_map: dict[Callable[[Any], Any], type[ConstantLikeVariable]]
class ContextVarVariable(VariableTracker):
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        cv_obj: contextvars.ContextVar[Any],
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def python_type(self) -> type: ...
    def call_method(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def _handle_get(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def _get_value(
        self,
        tx: InstructionTranslatorBase,
        has_default: bool,
        default_value: Any,
    ) -> Any: ...
    def tp_getattro_impl(self, tx: InstructionTranslatorBase, name: str) -> VariableTracker: ...
    cv_obj: ContextVar[Any]
class RandomClassVariable(VariableTracker):
    def __init__(
        self,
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
    ) -> RandomVariable: ...
class RandomVariable(VariableTracker):
    _cpython_type = random.Random
    _nonvar_fields: set[str] = ...
    _supported_fn_names: set[str] = ...
    def __init__(
        self,
        rand: random.Random | None = None,
        seed: VariableTracker | None = None,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def python_type(self) -> type[random.Random]: ...
    def as_python_constant(self) -> random.Random: ...
    @staticmethod
    def is_supported_random_obj(val: Random) -> bool: ...
    @staticmethod
    def check_state(state: tuple[int, tuple[int, ...], float | None]) -> None: ...
    @staticmethod
    def wrap_state(state: tuple[int, tuple[int, ...], float | None]) -> TupleVariable: ...
    @staticmethod
    def unwrap_state(state: VariableTracker) -> tuple[int, tuple[int, ...], float | None]: ...
    def seed(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def getstate(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def setstate(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def shuffle(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def sample(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def _call_random(self, tx: Any, name: Any, args: Any, kwargs: Any) -> VariableTracker: ...
    def _random(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def _randint(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def _randrange(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def _uniform(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    tp_methods: dict[str, Method] = ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    random: Random
class WeakRefVariable(VariableTracker):
    def python_type(self) -> type: ...
    @staticmethod
    def build(  # type: ignore[override]
        tx: InstructionTranslatorBase,
        weakref_value: weakref.ReferenceType[Any],
        source: Source | None,
        **options: Any,
    ) -> WeakRefVariable: ...
    def __init__(
        self,
        referent_vt: VariableTracker,
        callback_vt: VariableTracker,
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
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    def hash_impl(self, tx: InstructionTranslatorBase) -> tuple[int, bool]: ...
    def tp_richcompare_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        op: str,
    ) -> VariableTracker: ...
    referent_vt: VariableTracker
    callback_vt: VariableTracker
