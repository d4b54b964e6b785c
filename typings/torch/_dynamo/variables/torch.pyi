# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._dynamo.variables
import torch.autograd
import torch.autograd.graph
from torch._dynamo.source import Source as _torch__dynamo_source_Source
from torch._dynamo.variables.base import MutationType, SourceLocation
from builtins import function
from logging import Logger
from torch._tensor import Tensor
import enum
import functools
from collections.abc import Callable, Iterable
from typing import Any, TypeVar
import torch._C
import torch._refs
import torch.fx
import torch.nn
from torch._C import DispatchKeySet
from torch._dynamo.variables.constant import ConstantVariable
from torch._guards import Source
from torch._dynamo import variables
from torch._dynamo.codegen import PyCodegen
from torch._dynamo.variables.base import VariableTracker
from torch._dynamo.symbolic_convert import InstructionTranslatorBase
V = TypeVar('V')
T = TypeVar('T')
log: Logger
def _is_supported_out_tensor_layout(fake_out: torch.Tensor, *, false_if_dde: bool) -> bool: ...
supported_ctx_manager_classes: dict[object, Any | None]
REWRITE_OPS_TO_TENSOR_SIZE_METHOD: dict[Callable[..., Tensor], Any | None]
constant_fold_functions_need_guards: list[function | Any] | Any
constant_fold_functions: list[function | Any] | Any
ops_consuming_unbacked_scalars: frozenset[Callable[..., Any]]
methods_consuming_unbacked_scalars: frozenset[str]
@functools.cache
def tracing_state_functions() -> dict[Callable[[], Any], bool | None]: ...
bin_ops: dict[str, Any | None]
dispatch_key_set_functions: set[function]
def _check_for_gradient_edge(var: VariableTracker, arg_name: str) -> None: ...
def _collect_all_grad_fns(tensor: torch.Tensor) -> set[torch.autograd.graph.Node]: ...
def _collect_tensors_with_sources(
    var: VariableTracker,
) -> list[tuple[torch.Tensor, str | None]]: ...
def _collect_placeholder_nodes(var: VariableTracker) -> list[torch.fx.Node]: ...
@functools.cache
def get_overridable_functions() -> set[Callable[..., Any]]: ...
class BaseTorchVariable(VariableTracker):
    @classmethod
    def create_with_source(cls, value: Any, source: Source) -> BaseTorchVariable: ...
    def __init__(
        self,
        value: Any,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    def as_proxy(self) -> Any: ...
    def as_python_constant(self) -> Any: ...
    def get_real_python_backed_value(self) -> Any: ...
    def nb_or_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def nb_subtract_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        reverse: bool = False,
    ) -> VariableTracker: ...
    def _nb_binop_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        forward: str,
        reverse_dunder: str,
        reverse: bool,
    ) -> VariableTracker: ...
    def hash_impl(self, tx: InstructionTranslatorBase) -> tuple[int, bool]: ...
    def tp_richcompare_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        op: str,
    ) -> VariableTracker: ...
    def call_obj_hasattr(self, tx: InstructionTranslatorBase, name: str) -> ConstantVariable: ...
    def can_constant_fold_through(self) -> bool: ...
    value: Any
class TorchCtxManagerClassVariable(BaseTorchVariable):
    def __repr__(self) -> str: ...
    @staticmethod
    def is_matching_cls(value: Any) -> bool: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
class AllowInGraphKind(enum.Enum):
    DEFAULT = 'default'
    NONSTRICT_TRACE = 'nonstrict_trace'
    LEAF_FUNCTION = 'leaf_function'
class TorchInGraphFunctionVariable(BaseTorchVariable):
    def __init__(
        self,
        value: Callable[..., Any],
        kind: AllowInGraphKind | None = None,
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def get_function(self) -> Callable[..., Any]: ...
    @staticmethod
    @functools.cache
    def _get_handlers() -> dict[Callable[..., Any], Callable[..., Any]]: ...
    def tp_getattro_impl(self, tx: InstructionTranslatorBase, name: str) -> VariableTracker: ...
    def call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def _call_nonstrict_traceable_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def _extract_nn_module_states(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> tuple[VariableTracker, VariableTracker]: ...
    def _call_leaf_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def _call_ntuple(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    @classmethod
    def call_nn_parameter(
        cls,
        tx: InstructionTranslatorBase,
        data: Any | None = None,
        requires_grad: bool = True,
    ) -> VariableTracker: ...
    @staticmethod
    def _nn_param_via_prefix_insert(
        tx: InstructionTranslatorBase,
        data: Any,
        requires_grad: bool,
    ) -> VariableTracker: ...
    def call_tensor_method(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def is_tensor_method(self) -> bool: ...
    def torch_function_override_enabled(
        self,
        tx: InstructionTranslatorBase,
        args: Iterable[Any],
        kwargs: dict[str, Any],
    ) -> bool: ...
    kind: AllowInGraphKind
class DispatchKeySetVariable(BaseTorchVariable):
    @staticmethod
    def create(value: DispatchKeySet, **kwargs: Any) -> DispatchKeySetVariable: ...
    @classmethod
    def create_with_source(
        cls,
        value: DispatchKeySet,
        source: Source,
    ) -> DispatchKeySetVariable: ...
    def tp_richcompare_impl(
        self,
        tx: InstructionTranslatorBase,
        other: VariableTracker,
        op: str,
    ) -> VariableTracker: ...
    def is_constant_fold_method(self, name: str) -> bool: ...
    def call_method(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
class FuncTorchInterpreterVariable(BaseTorchVariable):
    @classmethod
    def create_with_source(cls, value: Any, source: Source) -> FuncTorchInterpreterVariable: ...
    def call_method(
        self,
        tx: InstructionTranslatorBase,
        name: str,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
