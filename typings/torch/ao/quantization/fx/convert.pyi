# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch.nn
from torch._C import dtype, qscheme
from torch._ops import OpOverload
from typing import Any
import torch
from torch.ao.quantization.backend_config import BackendConfig
from torch.ao.quantization.qconfig import QConfigAny
from torch.ao.quantization.qconfig_mapping import QConfigMapping
from torch.ao.quantization.quant_type import QuantType
from torch.fx import GraphModule
from torch.fx.graph import Argument, Graph, Node
from torch.ao.quantization.fx.custom_config import ConvertCustomConfig
NUMERIC_DEBUG_HANDLE_KEY: str
CUSTOM_KEY: str
SUPPORTED_QDTYPES: list[dtype]
_QSCHEME_TO_CHOOSE_QPARAMS_OP: dict[qscheme, OpOverload[..., Any]]
def _replace_observer_with_quantize_dequantize_node_decomposed(
    model: torch.fx.GraphModule,
    node: Node,
    modules: dict[str, torch.nn.Module],
    node_name_to_scope: dict[str, tuple[str, type]],
    node_name_to_qconfig: dict[str, QConfigAny],
    model_device: torch.device | None = None,
) -> None: ...
def _replace_observer_with_quantize_dequantize_node(
    model: torch.fx.GraphModule,
    node: Node,
    modules: dict[str, torch.nn.Module],
    node_name_to_scope: dict[str, tuple[str, type]],
    node_name_to_qconfig: dict[str, QConfigAny],
    model_device: torch.device | None = None,
) -> None: ...
def _replace_observer_or_dequant_stub_with_dequantize_node(node: Node, graph: Graph) -> None: ...
def _is_conversion_supported(activation_post_process: torch.nn.Module) -> bool: ...
def _has_none_qconfig(node: Argument, node_name_to_qconfig: dict[str, QConfigAny]) -> bool: ...
def _run_weight_observers(observed: GraphModule, backend_config: BackendConfig) -> None: ...
def _maybe_recursive_remove_dequantize(arg: Any, node: Node, graph: Graph) -> None: ...
def _get_module_path_and_prefix(
    obs_node: Node,
    node_name_to_scope: dict[str, tuple[str, type]],
    node_name_to_qconfig: dict[str, QConfigAny],
) -> tuple[str, str]: ...
def _insert_dequantize_node(node: Node, graph: Graph) -> None: ...
def _maybe_get_observer_for_node(
    node: Node,
    modules: dict[str, torch.nn.Module],
) -> torch.nn.Module | None: ...
def convert_standalone_module(
    node: Node,
    modules: dict[str, torch.nn.Module],
    model: torch.fx.GraphModule,
    is_reference: bool,
    backend_config: BackendConfig | None,
) -> None: ...
def convert_weighted_module(
    node: Node,
    modules: dict[str, torch.nn.Module],
    observed_node_names: set[str],
    node_name_to_qconfig: dict[str, QConfigAny],
    backend_config: BackendConfig,
    is_decomposed: bool = False,
    is_reference: bool = False,
    model_device: torch.device | None = None,
) -> None: ...
def _remove_previous_dequantize_in_custom_module(
    node: Node,
    prev_node: Node,
    graph: Graph,
) -> None: ...
def convert_custom_module(
    node: Node,
    graph: Graph,
    modules: dict[str, torch.nn.Module],
    custom_module_class_mapping: dict[QuantType, dict[type, type]],
    statically_quantized_custom_module_nodes: set[Node],
) -> None: ...
def convert(
    model: GraphModule,
    is_reference: bool = False,
    convert_custom_config: ConvertCustomConfig | dict[str, Any] | None = None,
    is_standalone_module: bool = False,
    _remove_qconfig_flag: bool = True,
    qconfig_mapping: QConfigMapping | dict[str, Any] | None = None,
    backend_config: BackendConfig | dict[str, Any] | None = None,
    is_decomposed: bool = False,
    keep_original_weights: bool = False,
) -> GraphModule: ...
__all__ = [
    'convert',
    'convert_custom_module',
    'convert_standalone_module',
    'convert_weighted_module',
]
