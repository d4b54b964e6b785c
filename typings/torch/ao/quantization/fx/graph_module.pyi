# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from typing import Any
import torch
from torch.fx import GraphModule as GraphModule
from torch.fx.graph import Graph
class FusedGraphModule(GraphModule):
    def __init__(
        self,
        root: torch.nn.Module | dict[str, Any],
        graph: Graph,
        preserved_attr_names: set[str],
    ) -> None: ...
    def __deepcopy__(self, memo: Any) -> Any: ...
    preserved_attr_names: set[str]
class ObservedGraphModule(GraphModule):
    def __init__(
        self,
        root: torch.nn.Module | dict[str, Any],
        graph: Graph,
        preserved_attr_names: set[str],
    ) -> None: ...
    def __deepcopy__(self, memo: Any) -> Any: ...
    preserved_attr_names: set[str]
def _is_observed_module(module: Any) -> bool: ...
def _get_observed_graph_module_attr(
    model: torch.nn.Module | GraphModule,
    attr_name: str,
) -> Any: ...
class ObservedStandaloneGraphModule(ObservedGraphModule):
    def __init__(
        self,
        root: torch.nn.Module | dict[str, Any],
        graph: Graph,
        preserved_attr_names: set[str],
    ) -> None: ...
    def __deepcopy__(self, memo: Any) -> Any: ...
def _is_observed_standalone_module(module: Any) -> bool: ...
def _save_packed_weight(self: Any, destination: Any, prefix: Any, keep_vars: Any) -> None: ...
class QuantizedGraphModule(GraphModule):
    def __init__(
        self,
        root: torch.nn.Module | dict[str, Any],
        graph: Graph,
        preserved_attr_names: set[str],
    ) -> None: ...
    def _load_from_state_dict(
        self,
        state_dict: Any,
        prefix: Any,
        local_metadata: Any,
        strict: Any,
        missing_keys: Any,
        unexpected_keys: Any,
        error_msgs: Any,
    ) -> None: ...
    def __deepcopy__(self, memo: Any) -> Any: ...
    preserved_attr_names: set[str]
__all__ = [
    'FusedGraphModule',
    'ObservedGraphModule',
    'ObservedStandaloneGraphModule',
    'QuantizedGraphModule',
]
