# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from typing import Optional
import sympy  # type: ignore[import-not-found, import-untyped]
from torch.fx.experimental.symbolic_shapes import ShapeEnv
from torch import fx
from torch.fx._compatibility import compatibility
from torch.fx.graph_module import GraphModule
log: Logger
graph_code_log: Logger
def _get_example_value(node: fx.Node) -> str | None: ...
def _get_sym_val(node: fx.Node) -> Optional[sympy.Expr]: ...
@compatibility(is_backward_compatible=True)
def insert_deferred_runtime_asserts(
    gm: GraphModule,
    shape_env: ShapeEnv,
    name: str,
    export: bool = False,
) -> None: ...
__all__ = ['insert_deferred_runtime_asserts']
