# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.ao.quantization.quantize_fx
import torch.nn
from collections.abc import Callable
from typing import Any
import torch
import torch.ao.quantization.quantize_fx as quantize_fx
import torch.nn as nn
from torch.ao.ns.fx.qconfig_multi_mapping import QConfigMultiMapping
from torch.ao.quantization import QConfigMapping
from torch.ao.quantization.backend_config import BackendConfig
from torch.fx import GraphModule
from torch.fx.graph import Node
from torch.ao.ns.fx.ns_types import NSNodeTargetType, NSResultsType
RNNReturnType = tuple[torch.Tensor, tuple[torch.Tensor, torch.Tensor]]
class OutputLogger(nn.Module):
    stats: list[torch.Tensor]
    stats_rnn: list[RNNReturnType]
    _is_impure: bool = ...
    def __init__(
        self,
        ref_node_name: str,
        prev_node_name: str,
        model_name: str,
        ref_name: str,
        prev_node_target_type: str,
        ref_node_target_type: str,
        results_type: str,
        index_within_arg: int,
        index_of_arg: int,
        fqn: str | None,
        qconfig_str: str | None = '',
    ) -> None: ...
    def forward(self, x: Any) -> Any: ...
    def __repr__(self) -> str: ...
    ref_node_name: str
    prev_node_name: str
    model_name: str
    ref_name: str
    prev_node_target_type: str
    ref_node_target_type: str
    results_type: str
    index_within_arg: int
    index_of_arg: int
    fqn: str | None
    enabled: bool
    qconfig_str: str | None
    save_activations: bool
class OutputComparisonLogger(OutputLogger):
    def __init__(
        self,
        *args: Any,
        ref_node_name: str = ...,
        prev_node_name: str = ...,
        model_name: str = ...,
        ref_name: str = ...,
        prev_node_target_type: str = ...,
        ref_node_target_type: str = ...,
        results_type: str = ...,
        index_within_arg: int = ...,
        index_of_arg: int = ...,
        fqn: str | None = ...,
        qconfig_str: str | None = ...,
    ) -> None: ...
    def forward(self, x: Any, x_ref: Any) -> Any: ...  # type: ignore[override]
    def __repr__(self) -> str: ...
    comparison_fn: Any
    comparison_fn_name: str
    comparisons: list[Any]
class NSTracer(quantize_fx.QuantizationTracer):
    def is_leaf_module(self, m: torch.nn.Module, module_qualified_name: str) -> bool: ...
def _extract_weights_one_model(
    model_name: str,
    model: GraphModule,
    nodes_and_names_to_instrument: list[tuple[Node, str]],
    results: NSResultsType,
    op_to_type_to_weight_extraction_fn: dict[str, dict[Callable[..., Any], Callable[..., Any]]] | None = None,
) -> None: ...
def _extract_weights_impl(
    model_name_a: str,
    gm_a: GraphModule,
    model_name_b: str,
    gm_b: GraphModule,
    base_name_to_sets_of_related_ops: dict[str, set[NSNodeTargetType]] | None = None,
    unmatchable_types_map: dict[str, set[NSNodeTargetType]] | None = None,
    op_to_type_to_weight_extraction_fn: dict[str, dict[Callable[..., Any], Callable[..., Any]]] | None = None,
) -> NSResultsType: ...
def extract_weights(
    model_name_a: str,
    model_a: nn.Module,
    model_name_b: str,
    model_b: nn.Module,
    base_name_to_sets_of_related_ops: dict[str, set[NSNodeTargetType]] | None = None,
    unmatchable_types_map: dict[str, set[NSNodeTargetType]] | None = None,
    op_to_type_to_weight_extraction_fn: dict[str, dict[Callable[..., Any], Callable[..., Any]]] | None = None,
) -> NSResultsType: ...
def _add_loggers_one_model(
    model_name: str,
    model: GraphModule,
    nodes_and_names_to_instrument_inputs: list[tuple[Node, str, str]],
    nodes_and_names_to_instrument_outputs: list[tuple[Node, str, str]],
    logger_cls: Callable[..., Any],
) -> nn.Module: ...
def _add_loggers_impl(
    name_a: str,
    gm_a: GraphModule,
    name_b: str,
    gm_b: GraphModule,
    logger_cls: Callable[..., Any],
    should_log_inputs: bool,
    base_name_to_sets_of_related_ops: dict[str, set[NSNodeTargetType]] | None = None,
    unmatchable_types_map: dict[str, set[NSNodeTargetType]] | None = None,
) -> tuple[nn.Module, nn.Module]: ...
def add_loggers(
    name_a: str,
    model_a: nn.Module,
    name_b: str,
    model_b: nn.Module,
    logger_cls: Callable[..., Any],
    should_log_inputs: bool = False,
    base_name_to_sets_of_related_ops: dict[str, set[NSNodeTargetType]] | None = None,
    unmatchable_types_map: dict[str, set[NSNodeTargetType]] | None = None,
) -> tuple[nn.Module, nn.Module]: ...
def _extract_logger_info_one_model(
    model: nn.Module,
    results: NSResultsType,
    logger_cls: Callable[..., Any],
) -> None: ...
def extract_logger_info(
    model_a: nn.Module,
    model_b: nn.Module,
    logger_cls: Callable[..., Any],
    model_name_to_use_for_layer_names: str,
) -> NSResultsType: ...
def _add_shadow_loggers_impl(
    name_a: str,
    gm_a: GraphModule,
    name_b: str,
    gm_b: GraphModule,
    logger_cls: Callable[..., Any],
    should_log_inputs: bool,
    base_name_to_sets_of_related_ops: dict[str, set[NSNodeTargetType]] | None = None,
    node_type_to_io_type_map: dict[str, set[NSNodeTargetType]] | None = None,
    unmatchable_types_map: dict[str, set[NSNodeTargetType]] | None = None,
) -> nn.Module: ...
def add_shadow_loggers(
    name_a: str,
    model_a: nn.Module,
    name_b: str,
    model_b: nn.Module,
    logger_cls: Callable[..., Any],
    should_log_inputs: bool = False,
    base_name_to_sets_of_related_ops: dict[str, set[NSNodeTargetType]] | None = None,
    node_type_to_io_type_map: dict[str, set[NSNodeTargetType]] | None = None,
    unmatchable_types_map: dict[str, set[NSNodeTargetType]] | None = None,
) -> nn.Module: ...
def extract_shadow_logger_info(
    model_a_shadows_b: nn.Module,
    logger_cls: Callable[..., Any],
    model_name_to_use_for_layer_names: str,
) -> NSResultsType: ...
def extend_logger_results_with_comparison(
    results: NSResultsType,
    model_name_1: str,
    model_name_2: str,
    comparison_fn: Callable[[torch.Tensor, torch.Tensor], torch.Tensor],
    comparison_name: str,
) -> None: ...
def prepare_n_shadows_model(
    model: torch.nn.Module,
    example_inputs: Any,
    qconfig_multi_mapping: QConfigMultiMapping,
    backend_config: BackendConfig,
    custom_prepare_fn: Callable[..., Any] | None = None,
    custom_prepare_kwargs: dict[str, Any] | None = None,
    custom_tracer: Any = None,
) -> GraphModule: ...
def _prepare_n_shadows_add_loggers_model(
    model: torch.nn.Module,
    example_inputs: Any,
    qconfig_mapping: QConfigMapping,
    backend_config: BackendConfig,
) -> torch.nn.Module: ...
def _n_shadows_compare_weights(
    model: torch.nn.Module,
    example_inputs: Any,
    qconfig_mapping: QConfigMapping,
    backend_config: BackendConfig,
) -> NSResultsType: ...
def loggers_set_enabled(model: torch.nn.Module, enabled: bool) -> None: ...
def loggers_set_save_activations(model: torch.nn.Module, save_activations: bool) -> None: ...
def convert_n_shadows_model(
    model: GraphModule,
    custom_convert_fn: Callable[..., Any] | None = None,
    custom_convert_kwargs: dict[str, Any] | None = None,
) -> GraphModule: ...
def extract_results_n_shadows_model(model: torch.nn.Module) -> NSResultsType: ...
def print_comparisons_n_shadows_model(results: NSResultsType) -> None: ...
