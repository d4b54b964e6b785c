# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch.nn
from torch.fx.graph import Graph
from torch.fx.node import Node
from collections.abc import Callable, Iterable
from typing import Any
import torch
import torch.fx as fx
import torch.nn as nn
def _parent_name(target: str) -> tuple[str, str]: ...
def matches_module_pattern(
    pattern: Iterable[type],
    node: fx.Node,
    modules: dict[str, torch.nn.Module],
) -> bool: ...
def replace_node_module(
    node: fx.Node,
    modules: dict[str, torch.nn.Module],
    new_module: torch.nn.Module,
) -> None: ...
def fuse(
    model: torch.nn.Module,
    inplace: bool = False,
    no_trace: bool = False,
) -> torch.nn.Module: ...
def remove_dropout(model: nn.Module) -> nn.Module: ...
def extract_subgraph(
    orig_module: nn.Module,
    nodes: list[fx.Node],
    inputs: list[fx.Node],
    outputs: list[fx.Node],
) -> fx.GraphModule: ...
mkldnn_supported: list[object]
mkldnn_supported_unknown: list[Callable[[Any, Any], Any]]
def modules_to_mkldnn(
    nodes: list[fx.Node],
    modules: dict[str, nn.Module],
) -> dict[nn.Module, nn.Module]: ...
def reset_modules(
    nodes: Iterable[fx.Node],
    modules: dict[str, nn.Module],
    old_modules: dict[nn.Module, nn.Module],
) -> None: ...
class MklSubgraph:
    def __init__(self, fx_graph: fx.Graph) -> None: ...
    fx_graph: Graph
    nodes: list[Node]
    start_nodes: list[Node]
    end_nodes: list[Node]
def gen_mkl_autotuner(
    example_inputs: list[torch.Tensor],
    iters: int = 10,
    warmup: int = 1,
) -> Callable[[MklSubgraph], bool]: ...
def use_mkl_length(graph: MklSubgraph) -> bool: ...
class UnionFind:
    def __init__(self, n: int) -> None: ...
    def make_set(self, v: int) -> None: ...
    def find(self, v: int) -> int: ...
    def join(self, a: int, b: int) -> int | None: ...
    parent: list[int | None]
    size: list[int]
def optimize_for_inference(
    model: torch.nn.Module,
    pass_config: dict[str, Any] | None = None,
    tracer: type[fx.Tracer] = ...,
) -> torch.nn.Module: ...
__all__ = [
    'matches_module_pattern',
    'replace_node_module',
    'fuse',
    'remove_dropout',
    'extract_subgraph',
    'modules_to_mkldnn',
    'reset_modules',
    'MklSubgraph',
    'gen_mkl_autotuner',
    'use_mkl_length',
    'UnionFind',
    'optimize_for_inference',
]
