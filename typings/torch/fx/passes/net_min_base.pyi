# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from torch.fx.graph_module import GraphModule
from torch.fx.node import Node
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
import torch
import torch.fx
from torch.fx._compatibility import compatibility
from torch.fx.passes.tools_common import Names, NodeList, NodeSet, TensorOrTensors, Tensors
_LOGGER: Logger
@compatibility(is_backward_compatible=False)
class FxNetMinimizerBadModuleError(Exception): ...
@compatibility(is_backward_compatible=False)
class FxNetMinimizerRunFuncError(Exception): ...
@compatibility(is_backward_compatible=False)
class FxNetMinimizerResultMismatchError(Exception): ...
@dataclass
class _MinimizerSettingBase:
    accumulate_error: bool = False
    traverse_method: str = 'sequential'
    find_all: bool = False
    return_intermediate: bool = False
    all_outputs: bool = False
    def __str__(self) -> str: ...
class _MinimizerBase:
    def __init__(
        self,
        module: torch.fx.GraphModule,
        sample_input: Tensors,
        compare_fn: Callable[[TensorOrTensors, TensorOrTensors, Names], tuple[float, bool]],
        settings: _MinimizerSettingBase,
        module_exporter: Callable[[Tensors, torch.fx.GraphModule, str], None] | None = None,
        exclusion_fn: Callable[[NodeList, int, int], None] | None = None,
    ) -> None: ...
    def run_shape_prop(self) -> None: ...
    def run_a(
        self,
        mod: torch.fx.GraphModule,
        inputs: Tensors,
        report_idx: int = -1,
    ) -> TensorOrTensors: ...
    def run_b(
        self,
        mod: torch.fx.GraphModule,
        inputs: Tensors,
        report_idx: int = -1,
    ) -> TensorOrTensors: ...
    def _store_outputs(
        self,
        a_result: TensorOrTensors,
        b_result: TensorOrTensors,
        submodule: torch.fx.GraphModule,
    ) -> None: ...
    def _get_submod_inputs(
        self,
        main_module: torch.fx.GraphModule,
        submod_path: str,
    ) -> tuple[Tensors, Tensors]: ...
    def _tag_nodes(self, selected_nodes: NodeSet) -> None: ...
    def _build_submodule(self, nodes: NodeSet) -> tuple[torch.fx.GraphModule, str]: ...
    def _run_and_compare(
        self,
        split_module: torch.fx.GraphModule,
        submod_name: str,
        output_names: Names,
        report_idx: int = -1,
    ) -> None: ...
    def _binary_search_impl(self, all_nodes: NodeList, start_idx: int, end_idx: int) -> NodeSet: ...
    def _binary_traverse(self, nodes: NodeList) -> NodeSet: ...
    def _sequential_traverse(self, nodes: NodeList) -> NodeSet: ...
    def _block_traverse_impl(
        self,
        nodes: NodeList,
        start_idx: int,
        end_idx: int,
        find_last_node: bool,
    ) -> int | None: ...
    def _block_traverse(self, nodes: NodeList, find_last_node: bool | None) -> NodeSet: ...
    def _defined_traverse(self, nodes: NodeList) -> NodeSet: ...
    def _accumulate_traverse(self, nodes: NodeList) -> NodeSet: ...
    def _skip_traverse_impl(self, all_nodes: NodeList, start_idx: int, end_idx: int) -> NodeSet: ...
    def _skip_traverse(self, all_nodes: NodeList, skip_nodes: list[str]) -> NodeSet: ...
    def _collect_nodes(self, start: str | None, end: str | None) -> NodeList: ...
    def run_nodes(self, start: str | None = None, end: str | None = None) -> None: ...
    def print_report(self, report: list[str]) -> None: ...
    def print_reports(self) -> None: ...
    def minimize(
        self,
        start: str | None = None,
        end: str | None = None,
        skip_nodes: list[str] | None = None,
        find_last_node: bool | None = None,
    ) -> NodeSet: ...
    module: GraphModule
    sample_input: Tensors
    compare_fn: Callable[[TensorOrTensors, TensorOrTensors, Names], tuple[float, bool]]
    module_exporter: Callable[[Tensors, GraphModule, str], None] | None
    settings: _MinimizerSettingBase
    exclusion_fn: Callable[[NodeList, int, int], None] | None
    a_outputs: dict[str, Any]
    b_outputs: dict[str, Any]
    results: dict[Any, Any]
    reports: list[list[str]]
    iteration: int
    fusions: dict[Node, NodeSet]
__all__ = [
    'FxNetMinimizerBadModuleError',
    'FxNetMinimizerRunFuncError',
    'FxNetMinimizerResultMismatchError',
]
