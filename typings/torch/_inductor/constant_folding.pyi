# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch.fx.node
from torch._ops import _OpNamespace
from torch.fx.node import Node
import typing_extensions
from collections.abc import Callable
from typing import Any
import torch
aten: _OpNamespace
META_TAG: str
MODULE_TAG: str
CONST_MODULE_TAG: str
_dont_constant_fold: list[torch.fx.node.Target]
def add_dont_constant_fold(op: torch.fx.node.Target) -> None: ...
def clear_dont_constant_fold() -> None: ...
def replace_node_with_constant(
    gm: torch.fx.GraphModule,
    node: torch.fx.Node,
    constant: torch.Tensor | None = None,
    name: str | None = None,
) -> None: ...
def is_const_source(node: torch.fx.Node, lifted_constant_names: list[str] | None) -> bool: ...
class ConstantFolder(torch.fx.Interpreter):
    def __init__(
        self,
        gm: torch.fx.GraphModule,
        skip_constructors: bool = False,
        lifted_constant_names: list[str] | None = None,
        skip_folding_node_fn: Callable[[torch.fx.Node], bool] | None = None,
    ) -> None: ...
    def _support_dynamic_shape(self) -> bool: ...
    def _deduce_value(self, node: torch.fx.Node) -> Any: ...
    def is_impure(self, node: torch.fx.node.Node) -> bool: ...
    def node_to_last_non_output_use(self) -> dict[torch.fx.Node, list[torch.fx.Node]]: ...
    @typing_extensions.override
    def run_node(self, node: torch.fx.Node) -> Any: ...
    def insertable_tensor_check(self, tensor: torch.Tensor) -> bool: ...
    def add_node_replacement(self, node: torch.fx.Node, tensor: torch.Tensor) -> None: ...
    def run(self) -> Any: ...  # type: ignore[override]
    def insert_placerholder_values(self, env: dict[torch.fx.Node, Any]) -> None: ...
    node_replacements: dict[Node, Any]
    replaced_uses: dict[Node, int]
    unknown_value: object
    skip_constructors: bool
    lifted_constant_names: list[str] | None
    deferred_value: object
    skip_folding_node_fn: Callable[[Node], bool] | None
def constant_fold(
    gm: torch.fx.GraphModule,
    constraint_fn: Callable[[torch.fx.Node], bool] | None = None,
) -> None: ...
def constant_graph_tag(
    gm: torch.fx.GraphModule,
    skip_constructors: bool = True,
    lifted_constant_names: list[str] | None = None,
    skip_folding_node_fn: Callable[[torch.fx.Node], bool] | None = None,
) -> None: ...
def run_and_get_constant_graph(
    gm: torch.fx.GraphModule,
    skip_constructors: bool = True,
    lifted_constant_names: list[str] | None = None,
    skip_folding_node_fn: Callable[[torch.fx.Node], bool] | None = None,
) -> torch.fx.GraphModule: ...
