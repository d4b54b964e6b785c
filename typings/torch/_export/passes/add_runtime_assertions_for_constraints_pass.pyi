# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, NamedTuple
import sympy  # type: ignore[import-not-found, import-untyped]
import torch
import torch.fx
from torch.fx.passes.infra.pass_base import PassBase, PassResult
from torch.utils._sympy.value_ranges import ValueRanges
class InputDim(NamedTuple):
    input_name: str
    dim: int
def _convert_to_int(val: Any) -> Any: ...
def _convert_range_to_int(range: ValueRanges) -> tuple[Any, Any]: ...
class _AddRuntimeAssertionsForInlineConstraintsPass(PassBase):
    def __init__(self, range_constraints: dict[sympy.Symbol, ValueRanges]) -> None: ...
    def _assert_range_constraint(
        self,
        node: Any,
        lower: Any,
        upper: Any,
        assert_msg: Any,
    ) -> None: ...
    def _insert_assert_async(
        self,
        last_node: Any,
        op: Any,
        lower: Any,
        upper: Any,
        assert_msg: Any,
    ) -> Any: ...
    def call(self, graph_module: Any) -> PassResult: ...
    range_constraints: dict[sympy.Symbol, ValueRanges]
    _asserts_generated_unbacked_symbols: set[sympy.Symbol]
    counter: int
    existing_inline_assertions: dict[Any, ValueRanges[Any]]
def _get_existing_inline_assertions(
    graph_module: torch.fx.GraphModule,
    range_constraints: dict[sympy.Symbol, ValueRanges],
) -> dict[sympy.Symbol, ValueRanges]: ...
__all__ = ['InputDim']
