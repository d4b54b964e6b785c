# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._dynamo import variables
from torch._dynamo.source import Source as _torch__dynamo_source_Source, TypeSource
from torch._dynamo.variables.base import MutationType, SourceLocation
from collections.abc import Callable, Iterable
from typing import Any, TypeVar
from typing_extensions import ParamSpec
from torch._guards import Source
from torch.fx.proxy import Proxy
from torch._dynamo.variables.base import VariableTracker
from torch._dynamo.variables.user_defined import UserDefinedObjectVariable, UserDefinedVariable
from torch._dynamo.symbolic_convert import InstructionTranslatorBase
_P = ParamSpec('_P')
_T = TypeVar('_T')
def _raise_hard_error_if_graph_break(
    reason: str,
) -> Callable[[Callable[_P, _T]], Callable[_P, _T]]: ...
class CustomClassVariable(UserDefinedVariable):
    def __init__(
        self,
        value: Any,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def as_python_constant(self) -> Any: ...
    def is_python_constant(self) -> bool: ...
    def hash_impl(self, tx: InstructionTranslatorBase) -> tuple[int, bool]: ...
    def nb_or_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def as_proxy(self) -> Any: ...
    def __repr__(self) -> str: ...
    def tp_getattro_impl(self, tx: InstructionTranslatorBase, name: str) -> VariableTracker: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
class CustomClassObjectVariable(UserDefinedObjectVariable):
    _fake_script_object_cache: dict[int, CustomClassObjectVariable] = {}
    @classmethod
    def is_matching_cls(cls, user_cls: type) -> bool: ...
    @staticmethod
    def create(
        proxy: Proxy,
        value: Any,
        ctor_args_kwargs: Any = None,
        ctor_arg_sources: tuple[Source | None, ...] | None = None,
        *,
        tx: InstructionTranslatorBase | None = None,
        **options: Any,
    ) -> CustomClassObjectVariable: ...
    def __init__(
        self,
        proxy: Proxy,
        value: Any,
        ctor_args_kwargs: Any = None,
        source: Source | None = None,
        ctor_arg_sources: tuple[Source | None, ...] | None = None,
        *,
        value_type: type | None = ...,
        cls_source: TypeSource | None = ...,
        base_cls_vt: VariableTracker | None = ...,
        init_args: list[VariableTracker] | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
        tx: Any = ...,
    ) -> None: ...
    def as_proxy(self) -> Proxy: ...
    def __str__(self) -> str: ...
    __repr__ = __str__
    def tp_richcompare_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        op: str,
    ) -> VariableTracker: ...
    @_raise_hard_error_if_graph_break('Dynamo cannot safely trace script object due to graph break.')
    def tp_getattro_impl(self, tx: InstructionTranslatorBase, name: str) -> VariableTracker: ...
    def mp_subscript_impl(
        self,
        tx: InstructionTranslatorBase,
        key: VariableTracker,
    ) -> VariableTracker: ...
    @_raise_hard_error_if_graph_break('Dynamo cannot safely trace script object due to graph break.')
    def call_method(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: Iterable[Any],
        kwargs: dict[str, Any],
    ) -> VariableTracker: ...
    def as_python_constant(self) -> Any: ...
    def hash_impl(self, tx: InstructionTranslatorBase) -> tuple[int, bool]: ...
    def get_real_value(self) -> Any: ...
    proxy: Proxy
    ctor_args_kwargs: Any
    ctor_arg_sources: tuple[Source | None, ...] | None
