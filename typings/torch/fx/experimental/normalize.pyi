# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any
import torch
import torch.fx
from torch.fx import Proxy, Transformer
from torch.fx.node import Argument, Node, Target
from torch.fx.experimental.schema_type_annotation import AnnotateTypesWithSchema
class NormalizeArgs(Transformer):
    def __init__(
        self,
        module: torch.fx.GraphModule,
        normalize_to_only_use_kwargs: bool = True,
    ) -> None: ...
    def run_node(self, n: Node) -> Any: ...
    def call_function(
        self,
        target: Target,
        args: tuple[Argument, ...],
        kwargs: dict[str, Any],
        arg_types: tuple[Any, ...] | None = None,
        kwarg_types: dict[str, Any] | None = None,
    ) -> Proxy: ...
    def call_module(
        self,
        target: Target,
        args: tuple[Argument, ...],
        kwargs: dict[str, Any],
    ) -> Proxy: ...
    node_map: dict[Proxy, Node]
    normalize_to_only_use_kwargs: bool
class NormalizeOperators(AnnotateTypesWithSchema):
    binary_magic_method_remap: dict[Callable[[Any, Any], Any], Callable[[Any, Any], Any]] = ...
    def call_function(
        self,
        target: Target,
        args: tuple[Argument, ...],
        kwargs: dict[str, Any],
    ) -> Proxy: ...
