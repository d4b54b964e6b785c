# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx.node
import torch.nn
import torch.nn.modules
from torch.fx.graph_module import GraphModule
from collections.abc import Callable, Container, Generator, Mapping
from dataclasses import dataclass
from typing import Any
import torch
import torch.fx
from torch.utils._ordered_set import OrderedSet
def matches_module_function_pattern(
    pattern: tuple[type[torch.nn.modules.Module], Callable[..., Any]],
    node: torch.fx.Node,
    modules: dict[str, torch.nn.modules.Module],
) -> bool: ...
def _is_fake_tensor_same(
    new: Any,
    old: Any,
    existing_storages: Mapping[int, int],
    *,
    check_strides: bool = True,
    check_storage: bool = True,
    node: torch.fx.Node | None = None,
    recursive_ids: OrderedSet[tuple[int, int]] | None = None,
) -> bool: ...
def _extract_subgraphs_and_args(
    node: torch.fx.Node,
    valid_subgraphs: Container[torch.fx.GraphModule],
    *args: Any,
    **kwargs: Any,
) -> Generator[tuple[torch.fx.GraphModule, tuple[Any, ...] | None]]: ...
@dataclass(frozen=True)
class _FxNodeHash:
    node: torch.fx.Node
    target: torch.fx.node.Target
    arg_hashes: tuple[int, ...]
    kwarg_hashes: tuple[int, ...]
class FakeTensorUpdater:
    def __init__(self, gm: torch.fx.GraphModule) -> None: ...
    def hash_node(self, node: torch.fx.Node) -> _FxNodeHash: ...
    def incremental_update(self) -> int: ...
    processed_hashes: OrderedSet[_FxNodeHash]
    tracked_node_ids: OrderedSet[int]
    gm: GraphModule
    subgraph_updaters: dict[GraphModule, FakeTensorUpdater]
def get_storage(t: torch.Tensor) -> int: ...
def get_node_storage(node: torch.fx.Node) -> int | None: ...
def get_fake(x: Any, gm: torch.fx.GraphModule | None) -> Any: ...
def get_fake_args_kwargs(
    x: torch.fx.Node,
    gm: torch.fx.GraphModule | None = None,
) -> tuple[bool, tuple[Any, ...], dict[str, Any]]: ...
def is_node_realized(node: torch.fx.Node) -> bool: ...
def count_flops_fx(node: torch.fx.Node) -> int | None: ...
def countable_fx(node: torch.fx.Node) -> bool: ...
