# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._dynamo.variables
import torch.optim
from torch._dynamo import variables
from torch._dynamo.source import Source as _torch__dynamo_source_Source, TypeSource
from torch._dynamo.variables.base import MutationType, SourceLocation
from logging import Logger
from torch._tensor import Tensor
from torch.optim.optimizer import Optimizer
from collections.abc import Iterable
from typing import Any
import torch
from torch._dynamo.variables.tensor import TensorVariable
from torch._guards import Source
from torch._dynamo.source import GradSource
from torch._dynamo.variables.base import GetSet, VariableTracker
from torch._dynamo.variables.user_defined import UserDefinedObjectVariable
from torch._dynamo.symbolic_convert import InstructionTranslatorBase
class ArgMappingException(Exception): ...
class GuardInstallException(Exception): ...
perf_hint_log: Logger
def _is_static_for_cudagraphs(x: torch.Tensor) -> bool: ...
class OptimizerVariable(UserDefinedObjectVariable):
    _nonvar_fields: set[str] = ...
    def __init__(
        self,
        value: torch.optim.Optimizer,
        grad_to_source: dict[Any, GradSource] | None = None,
        static_tensor_names: set[str] | None = None,
        tensor_to_source: dict[torch.Tensor, Source] | None = None,
        *,
        value_type: type | None = ...,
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
    def _get_init_group(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def _get_param_groups(self, tx: InstructionTranslatorBase) -> None: ...
    tp_getset: dict[str, GetSet] = ...
    def graph_break_if_pending_mutation(self, tx: InstructionTranslatorBase) -> None: ...
    def _set_capturable(self, tx: InstructionTranslatorBase) -> None: ...
    def get_python_args(self, *args: Any, **kwargs: Any) -> tuple[list[Any], dict[str, Any]]: ...
    def move_step_if_cpu(self) -> None: ...
    def map_sources_and_install_guards(self, tx: InstructionTranslatorBase) -> None: ...
    def wrap_tensor(
        self,
        tx: InstructionTranslatorBase,
        tensor_value: torch.Tensor,
    ) -> TensorVariable: ...
    def update_list_args(
        self,
        tx: InstructionTranslatorBase,
        args: Iterable[VariableTracker],
        kwargs: Any,
        py_args: Iterable[Any],
        py_kwargs: Any,
    ) -> None: ...
    def create_finalizer(self, tx: InstructionTranslatorBase) -> None: ...
    value: Optimizer
    grad_to_source: dict[Any, GradSource]
    tensor_to_source: dict[Tensor, Source]
    static_tensor_names: set[str]
