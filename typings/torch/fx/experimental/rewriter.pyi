# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._dynamo
import torch.nn
import ast
from collections.abc import Callable
from types import FunctionType
from typing import Any
import torch
from torch.fx._symbolic_trace import Tracer
from torch.fx.graph import Graph
class AST_Rewriter(ast.NodeTransformer):
    @torch._dynamo.disable
    def rewrite(self, fn: FunctionType) -> FunctionType: ...
    def visit_Assert(self, node: ast.Assert) -> ast.Expr: ...
    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.Assign: ...
class RewritingTracer(Tracer):
    def trace(
        self,
        root: torch.nn.Module | Callable[..., Any],
        concrete_args: dict[str, Any] | None = None,
    ) -> Graph: ...
def _rewrite(fn: torch.nn.Module | Callable[..., Any]) -> torch.nn.Module | Callable[..., Any]: ...
