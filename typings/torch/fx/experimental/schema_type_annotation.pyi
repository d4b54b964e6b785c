# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.fx import Transformer
from torch.fx.graph_module import GraphModule
from torch.fx.node import Argument, Target
from torch.fx.proxy import Proxy
class AnnotateTypesWithSchema(Transformer):
    def __init__(
        self,
        module: GraphModule,
        annotate_functionals: bool = True,
        annotate_modules: bool = True,
        annotate_get_attrs: bool = True,
    ) -> None: ...
    def call_function(
        self,
        target: Target,
        args: tuple[Argument, ...],
        kwargs: dict[str, Any],
    ) -> Proxy: ...
    def call_module(
        self,
        target: Target,
        args: tuple[Argument, ...],
        kwargs: dict[str, Any],
    ) -> Proxy: ...
    def get_attr(
        self,
        target: Target,
        args: tuple[Argument, ...],
        kwargs: dict[str, Any],
    ) -> Proxy: ...
    def _extract_python_return_type(self, target: Target) -> Any | None: ...
    annotate_functionals: bool
    annotate_modules: bool
    annotate_get_attrs: bool
__all__ = ['AnnotateTypesWithSchema']
