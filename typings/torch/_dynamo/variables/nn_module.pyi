# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._dynamo.variables
from torch._dynamo.source import Source as _torch__dynamo_source_Source, TypeSource
from torch._dynamo.variables.base import MutationType, SourceLocation
from torch.nn.modules.module import Module
import functools
from collections.abc import Iterable
from contextlib import contextmanager
from typing import Any
import torch.nn
from torch._guards import Source
from torch._dynamo import variables
from torch._dynamo.variables.base import Method, VariableTracker
from torch._dynamo.variables.user_defined import UserDefinedObjectVariable
from torch._dynamo.symbolic_convert import InstructionTranslatorBase
from torch._dynamo.variables.constant import ConstantVariable
def initialize_lazy_module(
    tx: InstructionTranslatorBase,
    mod: torch.nn.Module,
    args: list[VariableTracker],
    kwargs: dict[str, VariableTracker],
) -> None: ...
@contextmanager
def record_nn_module_stack(
    module_key: str,
    source: Source,
    tx: InstructionTranslatorBase,
    mod: torch.nn.Module,
) -> Any: ...
def guard_to_detect_forward_monkeypatching(source: Source | None, mod: torch.nn.Module) -> None: ...
def guard_to_detect_forward_partial_monkeypatching(
    module_source: Source,
    mod: torch.nn.Module,
    partial_source: Source,
    partial_obj: functools.partial[Any],
) -> None: ...
def guard_to_detect_forward_partial_value(
    module_source: Source,
    mod: torch.nn.Module,
    value_source: Source,
    value: Any,
) -> None: ...
class NNModuleVariable(VariableTracker):
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        module_type: type,
        module_key: str,
        value: torch.nn.Module,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def get_nn_module_stack_source(self) -> Source: ...
    def set_nn_module_stack_source(self, source: Source) -> None: ...
    def python_type(self) -> type: ...
    def get_id(self, tx: InstructionTranslatorBase) -> int | None: ...
    def get_real_python_backed_value(self) -> object: ...
    def nb_bool_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def tp_repr_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def _wrap_submodule(
        self,
        tx: InstructionTranslatorBase,
        source: Source,
        submod: torch.nn.Module,
        *key_extra: Any,
        **options: Any,
    ) -> None: ...
    def unpack_var_sequence(self, tx: InstructionTranslatorBase) -> list[VariableTracker]: ...
    def call_obj_hasattr(self, tx: InstructionTranslatorBase, name: str) -> ConstantVariable: ...
    def is_training(self, tx: InstructionTranslatorBase) -> bool: ...
    def convert_to_unspecialized(self, tx: InstructionTranslatorBase) -> None: ...
    def _custom_getattr_fallback(
        self,
        base: torch.nn.Module,
        tx: InstructionTranslatorBase,
        name: str,
        obj_source: Source,
    ) -> VariableTracker | None: ...
    def tp_getattro_impl(self, tx: InstructionTranslatorBase, name: str) -> VariableTracker: ...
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
    def tp_iter_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    @staticmethod
    def _gen_source(source: Source, name: str) -> Source: ...
    def _generic_call_method_helper(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: Any,
        kwargs: Any,
    ) -> VariableTracker: ...
    def _assert_all_args_kwargs_const(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: Any,
        kwargs: Any,
    ) -> None: ...
    def _get_kwargs(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: Any,
        kwargs: Any,
        *names: str,
    ) -> dict[str, Any]: ...
    def _wrap_values(
        self,
        tx: InstructionTranslatorBase,
        items: Iterable[tuple[Any, Any]],
    ) -> variables.ListIteratorVariable: ...
    def _named_embed(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        obj: Any,
    ) -> variables.TupleVariable: ...
    def _call_impl(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def forward(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def _get_item_by_idx(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def named_children(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def named_parameters(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def named_buffers(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def named_modules(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def children(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def modules(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def parameters(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def buffers(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def keys(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def values(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def items(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    tp_methods: dict[str, Method] = ...
    def call_method(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
        constant: bool = False,
    ) -> VariableTracker: ...
    def sq_length_impl(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    module_type: type | Any
    module_key: str
    value: Module
    source: Source
    nn_module_stack_source: Source
class UnspecializedNNModuleVariable(UserDefinedObjectVariable):
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        value: torch.nn.Module,
        *,
        value_type: Any = ...,
        cls_source: TypeSource | None = ...,
        base_cls_vt: VariableTracker | None = ...,
        init_args: list[VariableTracker] | None = ...,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
        tx: Any = ...,
    ) -> None: ...
    def _wrap_source(self, attr_source: Source) -> Source: ...
    def get_nn_module_stack_source(self) -> Source: ...
    def set_nn_module_stack_source(self, source: Source) -> None: ...
    @staticmethod
    @functools.cache
    def _nn_module_method_ids() -> set[int]: ...
    def unpack_var_sequence(self, tx: InstructionTranslatorBase) -> list[VariableTracker]: ...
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
    def getattr_helper(
        self,
        tx: InstructionTranslatorBase,
        field: str,
        name_vt: VariableTracker,
    ) -> VariableTracker | None: ...
    def tp_getattro_impl(self, tx: InstructionTranslatorBase, name: str) -> VariableTracker: ...
    def manually_trace_nn_module_getattr(
        self,
        tx: InstructionTranslatorBase,
        name: str,
    ) -> VariableTracker: ...
    is_state_mutated: bool
    nn_module_stack_source: Source | None
class UnspecializedBuiltinNNModuleVariable(UnspecializedNNModuleVariable):
    def _wrap_source(self, attr_source: Source) -> Source: ...
class FSDPManagedNNModuleVariable(UnspecializedNNModuleVariable):
    def __init__(
        self,
        value: torch.nn.Module,
        *,
        value_type: Any = ...,
        cls_source: TypeSource | None = ...,
        base_cls_vt: VariableTracker | None = ...,
        init_args: list[VariableTracker] | None = ...,
        source: Any = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
        tx: Any = ...,
    ) -> None: ...
    def _wrap_source(self, attr_source: Any) -> Any: ...
