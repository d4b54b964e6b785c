# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch.nn
from torch.fx.graph_module import GraphModule
from torch.fx.node import Node
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple
import torch
from torch.fx._compatibility import compatibility
from torch.fx.passes.operator_support import OperatorSupportBase
from torch.fx.passes.tools_common import NodeList, NodeSet, Tensors
DEFAULT_MIN_ACC_MODULE_SIZE: int
DEFAULT_SKIP_FUSION: bool
DEFAULT_ALLOW_NON_TENSOR: bool
TRACKER_DUMP_PATH: str
NODES_SUFFIX: str
ALL_SUFFIX: str
ENV_FX_NET_ACC_SPLITTER_TRACKER_MODE: str
ENV_FX_NET_ACC_SPLITTER_TRACKER_DUMP_PATH: str
ENV_FX_NET_ACC_SPLITTER_TRACKER_TRACKED_NODES: str
DUMP_PREFIX: str
TRACKER_MODE: Literal['0', '1', '2', '3']
class _SplitterSettingBase:
    def __init__(
        self,
        min_acc_module_size: int = ...,
        skip_fusion: bool = ...,
        allow_non_tensor: bool = ...,
        max_acc_splits: int = -1,
        move_non_tensor_nodes_on_boundary: bool = False,
    ) -> None: ...
    min_acc_module_size: int
    skip_fusion: bool
    allow_non_tensor: bool
    max_acc_splits: int
    move_non_tensor_nodes_on_boundary: bool
@compatibility(is_backward_compatible=False)
class NodeEvent:
    def __init__(
        self,
        source: torch.fx.Node,
        desc: str,
        dep: torch.fx.Node | None = None,
    ) -> None: ...
    def to_str(self) -> str: ...
    source: Node
    desc: str
    dep: Node | None
@compatibility(is_backward_compatible=False)
class NodeEventTracker:
    def __init__(self, tracker_mode: int, dump_prefix: str) -> None: ...
    def add(self, node: torch.fx.Node, desc: str, dep: torch.fx.Node | None = None) -> None: ...
    def print_node(
        self,
        node_name: str,
        recursive: bool = False,
        tab: str = '',
        writer: Callable[[str], object] | None = None,
    ) -> None: ...
    def to_dict(self) -> dict[str, list[str]]: ...
    def print_all(self, writer: Callable[[str], object] | None = None) -> None: ...
    def dump(self) -> None: ...
    tracker_mode: int
    dump_prefix: str
    events: list[Any]
    node_events: dict[Any, Any]
    writer: Callable[..., Any]
@compatibility(is_backward_compatible=False)
class FxNetAccNodesFinder:
    def __init__(
        self,
        module: torch.fx.GraphModule,
        operator_support: OperatorSupportBase,
        allow_non_tensor: bool,
    ) -> None: ...
    def reduce_acc_nodes_non_tensor_input_helper(self, cpu_worklist: NodeList) -> None: ...
    def reduce_acc_nodes_non_tensor_input(self) -> None: ...
    def reduce_acc_nodes_non_tensor_output(self) -> None: ...
    def __call__(self) -> NodeSet: ...
    module: GraphModule
    operator_support: OperatorSupportBase
    allow_non_tensor: bool
    acc_nodes: NodeSet
    tracker: NodeEventTracker
@compatibility(is_backward_compatible=False)
class FxNetSplitterInternalError(Exception): ...
@compatibility(is_backward_compatible=False)
@dataclass
class Subgraph:
    is_acc: bool
    nodes: NodeList
    device_ordinal: int | None = None
@compatibility(is_backward_compatible=False)
class SplitResult(NamedTuple):
    split_module: torch.fx.GraphModule
    submodule_inputs: dict[str, Any]
    non_acc_submodule_prefix: str
@compatibility(is_backward_compatible=False)
def generate_inputs_for_submodules(
    model: torch.nn.Module,
    inputs: Sequence[Any],
    target_submodules: Iterable[str],
    deepcopy: bool = False,
) -> dict[str, Any]: ...
class _SplitterBase:
    PCIe_BW: int = ...
    def __init__(
        self,
        module: torch.fx.GraphModule,
        sample_input: Sequence[Any],
        operator_support: OperatorSupportBase,
        settings: _SplitterSettingBase,
        non_acc_submodule_name: str = '_run_on_cpu_',
        return_tuple: bool = False,
        nodes_finder: FxNetAccNodesFinder | None = None,
    ) -> None: ...
    def get_node_submodule_map(self) -> dict[str, str]: ...
    def find_deps(self) -> dict[torch.fx.Node, NodeSet]: ...
    def update_deps_for_fusions(self) -> None: ...
    def _merge_overlapping_fusions(self) -> None: ...
    def _lower_model_to_backend(
        self,
        mod: torch.fx.GraphModule,
        inputs: Tensors,
    ) -> torch.nn.Module: ...
    def _find_culprit(self, mod: torch.fx.GraphModule, inputs: Tensors) -> str: ...
    def _draw_graph_based_on_node_support(
        self,
        mod: torch.fx.GraphModule,
        supported_nodes: NodeList,
    ) -> None: ...
    def node_support_preview(self, dump_graph: bool = False) -> str: ...
    def split_preview(self, dump_graph: bool = False) -> str: ...
    def find_reverse_deps(self, tag_id: int | None = None) -> dict[torch.fx.Node, NodeSet]: ...
    def update_reverse_deps_for_fusions(self, deps: dict[torch.fx.Node, NodeSet]) -> None: ...
    def find_parent_nodes_of_subgraph(self, tag: str) -> NodeSet: ...
    def extend_acc_subgraph(self, tag: str) -> None: ...
    def starter_nodes(self) -> tuple[NodeSet, NodeSet]: ...
    def put_nodes_into_subgraphs(self) -> list[Subgraph]: ...
    def remove_small_acc_subgraphs(self, subgraphs: list[Subgraph]) -> list[Subgraph]: ...
    def tag(self, subgraphs: list[Subgraph]) -> None: ...
    def split(self, remove_tag: bool = False) -> torch.fx.GraphModule: ...
    def __call__(self) -> torch.fx.GraphModule: ...
    def generate_split_results(self) -> SplitResult: ...
    module: GraphModule
    settings: _SplitterSettingBase
    operator_support: OperatorSupportBase
    sample_input: Sequence[Any]
    acc_nodes: set[Node]
    fusions: dict[Node, NodeSet]
    deps: dict[Node, NodeSet]
    non_acc_submodule_name: str
    _node_submodule_map: dict[str, str]
    _return_tuple: bool
    tags: list[str]
__all__ = [
    'FxNetAccNodesFinder',
    'FxNetSplitterInternalError',
    'Subgraph',
    'SplitResult',
    'generate_inputs_for_submodules',
    'NodeEvent',
    'NodeEventTracker',
]
