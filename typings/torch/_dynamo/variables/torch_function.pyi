# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._dynamo import variables
from torch._dynamo.variables.base import MutationType, SourceLocation
from _operator import _SupportsInversion
from builtins import function
from collections import deque
from collections.abc import Callable
import collections
import contextlib
from collections.abc import Generator, Iterable
from types import TracebackType
from typing import Any
from torch._guards import Source
from torch.overrides import TorchFunctionMode
from torch._dynamo.source import TypeSource
from torch._dynamo.variables.base import VariableTracker
from torch._dynamo.variables.ctx_manager import GenericContextWrappingVariable
from torch._dynamo.variables.lists import TupleVariable
from torch._dynamo.variables.tensor import TensorVariable
from torch._dynamo.codegen import PyCodegen
from torch._dynamo.symbolic_convert import InstructionTranslatorBase
bin_ops: list[Callable[[Any, Any], Any]]
bin_int_ops: list[Callable[[Any, Any], Any]]
un_int_ops: list[Callable[[_SupportsInversion[Any]], Any]]
tensor_and_int_ops: list[function]
un_ops: list[function]
banned_attrs: list[Any]
class TorchFunctionModeVariable(GenericContextWrappingVariable):
    @staticmethod
    def is_supported_torch_function_mode(ty: type[TorchFunctionMode]) -> bool: ...
    def __init__(
        self,
        value: TorchFunctionMode | None,
        source: Source | None = None,
        *,
        cls_source: TypeSource | None = ...,
        base_cls_vt: VariableTracker | None = ...,
        init_args: list[VariableTracker] | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
        tx: Any = ...,
    ) -> None: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    def module_name(self) -> str: ...
    def fn_name(self) -> str: ...
    def python_type(self) -> type: ...
    def call_torch_function(
        self,
        tx: InstructionTranslatorBase,
        fn: VariableTracker,
        types: TupleVariable,
        args: Iterable[Any],
        kwargs: dict[str, Any],
    ) -> VariableTracker: ...
    def enter(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def exit(self, tx: InstructionTranslatorBase, *args: Any) -> VariableTracker: ...
    def reconstruct_type(self, codegen: PyCodegen) -> None: ...
    def supports_graph_breaks(self) -> bool: ...
    def exit_on_graph_break(self) -> bool: ...
class TorchFunctionModeStackStateManager:
    def __init__(self) -> None: ...
    def __enter__(self) -> None: ...
    def __exit__(
        self,
        exc_type: type[BaseException] | None,
        exc_val: BaseException | None,
        exc_tb: TracebackType | None,
    ) -> None: ...
    @contextlib.contextmanager
    def temp_restore_stack(self) -> Generator[None, None, None]: ...
    stack: list[Any]
torch_function_mode_stack_state_mgr: TorchFunctionModeStackStateManager
class SymbolicTorchFunctionState:
    def __init__(self, py_stack: Iterable[Any], skip_next: bool) -> None: ...
    def in_torch_function_mode(self) -> bool: ...
    def pop_torch_function_mode(self) -> TorchFunctionModeVariable: ...
    def push_torch_function_mode(self, mode_var: TorchFunctionModeVariable) -> None: ...
    def call_torch_function_mode(
        self,
        tx: InstructionTranslatorBase,
        fn: VariableTracker,
        types: TupleVariable,
        args: Iterable[Any],
        kwargs: dict[str, Any],
    ) -> Any: ...
    @contextlib.contextmanager
    def _pop_mode_for_inlining(self) -> Generator[TorchFunctionModeVariable, None, None]: ...
    torch_function_subclass_enabled: bool
    skip_next: bool
    torch_function_mode_enabled: bool
    cur_mode: TorchFunctionModeVariable | Any | None
    mode_stack: deque[TorchFunctionModeVariable]
class TorchFunctionModeStackVariable(VariableTracker):
    stack_value_singleton: object = ...
    offset: int = ...
    def __init__(
        self,
        source: Source,
        symbolic_stack: collections.deque[TorchFunctionModeVariable],
    ) -> None: ...
    @classmethod
    def reset(cls) -> None: ...
    @classmethod
    def register_mutation(cls, tx: InstructionTranslatorBase) -> None: ...
    @classmethod
    def register_device_context_insertion(cls, tx: InstructionTranslatorBase) -> None: ...
    @classmethod
    def clear_default_device(cls, tx: InstructionTranslatorBase) -> None: ...
    @staticmethod
    def is_device_context(var: TorchFunctionModeVariable) -> bool: ...
    @classmethod
    def get_mode_index(cls, ind: int) -> int: ...
    symbolic_stack: deque[TorchFunctionModeVariable]
def _get_all_args(args: Iterable[Any], kwargs: dict[str, Any]) -> Iterable[VariableTracker]: ...
def _flatten_vts(vts: Iterable[VariableTracker]) -> list[VariableTracker]: ...
def _get_subclass_type(var: VariableTracker) -> type: ...
def _get_subclass_type_var(
    tx: InstructionTranslatorBase,
    var: VariableTracker,
) -> VariableTracker: ...
def _is_attr_overridden(tx: InstructionTranslatorBase, var: VariableTracker, name: str) -> bool: ...
def call_torch_function(
    tx: InstructionTranslatorBase,
    torch_function_var: VariableTracker,
    fn: VariableTracker,
    types: TupleVariable,
    args: Iterable[Any],
    kwargs: dict[str, Any],
    *,
    is_subclass_dispatch: bool = False,
) -> Any: ...
def get_torch_function_fn(
    tx: InstructionTranslatorBase,
    vt: VariableTracker,
) -> VariableTracker: ...
def can_dispatch_torch_function(
    tx: InstructionTranslatorBase,
    args: Iterable[Any],
    kwargs: dict[str, Any],
) -> bool: ...
def dispatch_torch_function(
    tx: InstructionTranslatorBase,
    fn: VariableTracker,
    args: Iterable[Any],
    kwargs: dict[str, Any],
) -> Any: ...
class TensorWithTFOverrideVariable(TensorVariable):
    @classmethod
    def from_tensor_var(
        cls,
        tx: InstructionTranslatorBase,
        tensor_var: VariableTracker,
        class_type: type,
        cls_source: Source | None,
    ) -> TensorWithTFOverrideVariable: ...
    def install_global(self, tx: InstructionTranslatorBase) -> None: ...
    def python_type(self) -> type: ...
    def class_type_var(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def global_mangled_class_name(self, tx: InstructionTranslatorBase) -> str: ...
    def tp_getattro_impl(self, tx: InstructionTranslatorBase, name: str) -> VariableTracker: ...
    def call_torch_function(
        self,
        tx: InstructionTranslatorBase,
        fn: VariableTracker,
        types: TupleVariable,
        args: Iterable[Any],
        kwargs: dict[str, Any],
    ) -> Any: ...
    def call_method(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    torch_function_fn: VariableTracker
