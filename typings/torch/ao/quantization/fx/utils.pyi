# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from builtins import function
import functools
from collections import namedtuple
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
import torch
import torch.nn as nn
from torch.ao.quantization import QConfigAny, QuantType
from torch.ao.quantization.backend_config import DTypeWithConstraints
from torch.ao.quantization.fake_quantize import FakeQuantizeBase
from torch.ao.quantization.observer import ObserverBase
from torch.ao.quantization.qconfig_mapping import QConfigMapping
from torch.fx import GraphModule
from torch.fx.graph import Graph, Node
from torch.ao.quantization.fx.custom_config import PrepareCustomConfig
NON_QUANTIZABLE_WEIGHT_OPS: set[function]
@dataclass
class ObservedGraphModuleAttrs:
    node_name_to_qconfig: dict[str, QConfigAny]
    node_name_to_scope: dict[str, tuple[str, type]]
    prepare_custom_config: PrepareCustomConfig
    equalization_node_name_to_qconfig: dict[str, Any]
    qconfig_mapping: QConfigMapping
    is_qat: bool
    observed_node_names: set[str]
    is_observed_standalone_module: bool = False
    standalone_module_input_quantized_idxs: list[int] | None = None
    standalone_module_output_quantized_idxs: list[int] | None = None
def node_arg_is_weight(node: Node, arg: Any) -> bool: ...
def node_arg_is_bias(node: Node, arg: Any) -> bool: ...
def get_custom_module_class_keys(
    custom_module_mapping: dict[QuantType, dict[type, type]],
) -> list[Any]: ...
def get_linear_prepack_op_for_dtype(dtype: Any) -> Any: ...
def get_qconv_prepack_op(conv_op: Callable[..., Any]) -> Callable[..., Any]: ...
def get_new_attr_name_with_prefix(prefix: str) -> Callable: ...
def collect_producer_nodes(node: Node) -> list[Node] | None: ...
def graph_module_from_producer_nodes(
    root: GraphModule,
    producer_nodes: list[Node],
) -> GraphModule: ...
@functools.cache
def assert_and_get_unique_device(module: torch.nn.Module) -> Any: ...
def create_getattr_from_value(
    module: torch.nn.Module,
    graph: Graph,
    prefix: str,
    value: Any,
    device: torch.device | None = None,
) -> Node: ...
def all_node_args_have_no_tensors(
    node: Node,
    modules: dict[str, torch.nn.Module],
    cache: dict[Node, bool],
) -> bool: ...
def all_node_args_except_first(node: Node) -> list[int]: ...
def return_arg_list(arg_indices: list[int]) -> Callable[[Node], list[int]]: ...
NodeInfo = namedtuple('NodeInfo', 'op target')
NON_OBSERVABLE_ARG_DICT: dict[NodeInfo, dict[type | torch.dtype, Callable[[Node], list[int]]]]
EMPTY_ARG_DICT: dict[type | torch.dtype, Callable[[Node], list[int]]]
def get_non_observable_arg_indexes_and_types(
    node: Node,
) -> dict[type | torch.dtype, Callable[[Node], list[int]]]: ...
def maybe_get_next_module(
    node: Node,
    modules: dict[str, nn.Module],
    target_module_type: type[nn.Module] | None = None,
    target_functional_type: Any = None,
) -> Node | None: ...
def create_node_from_old_node_preserve_meta(
    quantized_graph: Graph,
    create_node_args: tuple[Any, ...],
    old_node: Node,
) -> Node: ...
def get_skipped_module_name_and_classes(
    prepare_custom_config: PrepareCustomConfig,
    is_standalone_module: bool,
) -> tuple[list[str], list[type[Any]]]: ...
def _is_custom_module_lstm(
    node: Node,
    named_modules: dict[str, torch.nn.Module],
    qconfig: QConfigAny = None,
    qhandler: Any | None = None,
) -> bool: ...
def _is_custom_module_mha(
    node: Node,
    named_modules: dict[str, torch.nn.Module],
    qconfig: QConfigAny = None,
    qhandler: Any | None = None,
) -> bool: ...
def _get_module(
    node: Node,
    named_modules: dict[str, torch.nn.Module],
) -> torch.nn.Module | None: ...
def _insert_dequant_stub(
    node: Node,
    model: torch.nn.Module,
    named_modules: dict[str, torch.nn.Module],
    graph: Graph,
) -> Node: ...
def _insert_dequant_stubs_for_custom_module_lstm_output(
    node: Node,
    model: torch.nn.Module,
    named_modules: dict[str, torch.nn.Module],
    graph: Graph,
) -> Node: ...
def _maybe_get_custom_module_lstm_from_node_arg(
    arg: Node,
    named_modules: dict[str, torch.nn.Module],
) -> Node | None: ...
def _reroute_tuple_getitem_pattern(graph: Graph) -> None: ...
def _get_observer_from_activation_post_process(
    activation_post_process: ObserverBase | FakeQuantizeBase,
) -> ObserverBase: ...
def _qconfig_satisfies_dtype_config_constraints(
    qconfig: QConfigAny,
    dtype_with_constraints: DTypeWithConstraints,
    is_activation: bool = True,
) -> bool: ...
__all__ = [
    'all_node_args_except_first',
    'all_node_args_have_no_tensors',
    'assert_and_get_unique_device',
    'collect_producer_nodes',
    'create_getattr_from_value',
    'create_node_from_old_node_preserve_meta',
    'EMPTY_ARG_DICT',
    'get_custom_module_class_keys',
    'get_linear_prepack_op_for_dtype',
    'get_new_attr_name_with_prefix',
    'get_non_observable_arg_indexes_and_types',
    'get_qconv_prepack_op',
    'get_skipped_module_name_and_classes',
    'graph_module_from_producer_nodes',
    'maybe_get_next_module',
    'NodeInfo',
    'node_arg_is_bias',
    'node_arg_is_weight',
    'NON_OBSERVABLE_ARG_DICT',
    'NON_QUANTIZABLE_WEIGHT_OPS',
    'return_arg_list',
    'ObservedGraphModuleAttrs',
]
