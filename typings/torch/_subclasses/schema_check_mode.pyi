# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
from typing import Any, NamedTuple
import torch
from torch.utils._python_dispatch import TorchDispatchMode
from collections.abc import Iterable
from torch._ops import OpOverload
class Mutation(NamedTuple):
    op_name: str
    arg_name: str
class Aliasing(NamedTuple):
    op_name: str
    arg_name: str
    output_number: str
SchemaArgument = torch._C._SchemaArgument
SchemaArgType = torch._C._SchemaArgType
SchemaInfo = torch._C._SchemaInfo
def is_iterable_of_tensors(iterable: Iterable[Any]) -> bool: ...
def clone_inputs(args: Iterable[Any]) -> list[Any]: ...
class SchemaCheckMode(TorchDispatchMode):
    def __init__(self) -> None: ...
    def reset_cache(self) -> None: ...
    def display_ops(self) -> None: ...
    def __torch_dispatch__(
        self,
        func: OpOverload,
        types: tuple[type[Any], ...],
        args: tuple[Any, ...] = (),
        kwargs: dict[str, Any] | None = None,
    ) -> Any: ...
    ops: list[str]
    mutated: list[Mutation]
    aliasing: list[Aliasing]
