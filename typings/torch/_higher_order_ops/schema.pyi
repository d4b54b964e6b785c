# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
import torch._ops
import torch.fx
import torch.utils._pytree
from torch._C import JitType
from torch._ops import HigherOrderOperator
from torch.utils._pytree import TreeSpec
from dataclasses import dataclass
from typing import Any
import torch
import torch.utils._pytree as pytree
from torch.fx.node import Target
@dataclass(frozen=True, slots=True)
class HopArgumentInfo:
    name: str
    example_value: Any
    default_value: Any
    is_mutated: bool
    kw_only: bool
class HopArgumentInfoGen:
    @staticmethod
    def from_example(
        example_value: Any,
        *,
        name: str = '',
        default_value: Any | None = None,
        is_mutated: bool = False,
        kw_only: bool = False,
    ) -> HopArgumentInfo: ...
class CTypeGen:
    convert_to_base_ty: dict[type, JitType] = ...
    @staticmethod
    def from_example(obj: Any) -> Any: ...
class CArgumentGen:
    @staticmethod
    def from_hop_argument_info(
        arg_idx: int,
        arg_info: HopArgumentInfo,
        is_output: bool = False,
    ) -> Any: ...
class HopSchemaGenerator:
    def __init__(self, hop: torch._ops.HigherOrderOperator) -> None: ...
    def add_arg(
        self,
        name: str,
        example_value: Any,
        default_value: Any | None = None,
        is_mutated: bool = False,
        kw_only: bool = False,
    ) -> None: ...
    def add_output(self, output: Any) -> None: ...
    def add_schema_tree_spec(self, *args: Any, **kwargs: Any) -> None: ...
    def gen_schema(self) -> torch._C.FunctionSchema: ...
    arg_infos: list[HopArgumentInfo]
    example_outputs: list[Any]
    schema_tree_spec: TreeSpec | None
    hop: HigherOrderOperator
class CFunctionSchemaGen:
    @staticmethod
    def from_hop_argument_info(
        op_name: str,
        inp_argument_info: list[HopArgumentInfo],
        out_argument_info: HopArgumentInfo,
        schema_tree_spec: pytree.TreeSpec | None,
    ) -> Any: ...
class HopSchema(torch._C.FunctionSchema):
    def __init__(
        self,
        name: str,
        overload_name: str,
        arguments: list[torch._C.Argument],
        returns: list[torch._C.Argument],
        is_vararg: bool,
        is_varret: bool,
        schema_tree_spec: pytree.TreeSpec | None,
    ) -> None: ...
    def __deepcopy__(self, memo: Any) -> HopSchema: ...
    tree_spec: TreeSpec | None
    is_vararg: bool
    is_varret: bool
def find_hop_schema(gm: torch.fx.GraphModule, target: Target) -> list[torch._C.FunctionSchema]: ...
