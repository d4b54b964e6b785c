# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._dynamo.variables
import torch.fx
from torch._dynamo import variables
from torch._dynamo.source import Source
from torch._dynamo.variables.base import MutationType, SourceLocation
from torch.fx.proxy import Proxy
from typing import Any
import torch
from torch._dynamo.variables.base import GetSet, Method, VariableTracker
from torch._dynamo.symbolic_convert import InstructionTranslatorBase
class DistributedVariable(VariableTracker):
    def __init__(
        self,
        value: Any,
        *,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def python_type(self) -> type: ...
    @staticmethod
    def is_available() -> bool: ...
    def hash_impl(self, tx: InstructionTranslatorBase) -> tuple[int, bool]: ...
    def tp_richcompare_impl(self, tx: Any, other: Any, op: Any) -> Any: ...
    value: Any
def is_from_local(value: object) -> bool: ...
def is_constant_pg_functions(value: object) -> bool: ...
class WorldMetaClassVariable(DistributedVariable):
    @classmethod
    def is_group_member_type(cls, value: object) -> bool: ...
    def python_type(self) -> type: ...
    def _world_getset(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def _non_group_member_getset(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    tp_getset: dict[str, GetSet] = ...
class BackwardHookVariable(VariableTracker):
    @staticmethod
    def create(
        tx: InstructionTranslatorBase,
        module: VariableTracker,
        user_hooks: VariableTracker,
        user_pre_hooks: VariableTracker,
    ) -> BackwardHookVariable: ...
    def __init__(
        self,
        proxy: torch.fx.Proxy,
        module: VariableTracker,
        user_hooks: VariableTracker,
        user_pre_hooks: VariableTracker,
        *,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def as_proxy(self) -> torch.fx.Proxy: ...
    def python_type(self) -> type: ...
    def setup_input_hook(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    def setup_output_hook(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
    tp_methods: dict[str, Method] = ...
    def _setup_hook(
        self,
        tx: InstructionTranslatorBase,
        hook_method_name: str,
        args: VariableTracker,
    ) -> VariableTracker: ...
    proxy: Proxy
    module: VariableTracker
    user_hooks: VariableTracker
    user_pre_hooks: VariableTracker
