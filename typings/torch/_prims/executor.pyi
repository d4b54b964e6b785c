# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any, TypeVar
from typing_extensions import ParamSpec, TypeVarTuple, Unpack
from torch.fx import GraphModule
T = TypeVar('T')
P = ParamSpec('P')
Ts = TypeVarTuple('Ts')
def execute(
    gm: GraphModule,
    *args: Unpack[Ts],
    executor: str = 'aten',
    executor_parameters: dict[Any, Any] | None = None,
) -> Any: ...
def make_traced(fn: Callable[P, T]) -> Callable[P, T]: ...
