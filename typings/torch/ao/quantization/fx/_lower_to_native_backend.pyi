# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch.fx.node
import torch.nn
from collections.abc import Callable
from typing import Any
import torch
import torch.nn as nn
from torch.ao.nn.quantized.modules.utils import WeightedQuantizedModule
from torch.ao.quantization.qconfig import QConfigAny
from torch.fx import GraphModule, Node
QOP_TO_ARG_NAMES_TO_SKIP: dict[Callable[..., Any], list[str]]
def _is_node_in_list(
    node: Any,
    modules: Any,
    func_list: Any,
    method_list: Any,
    module_type_list: Any,
) -> tuple[Any, Any, Any]: ...
def is_fixed_qparams_node(node: Any, modules: Any) -> tuple[Any, Any, Any]: ...
def is_default_node(node: Any, modules: Any) -> tuple[Any, Any, Any]: ...
def is_copy_node(node: Any, modules: Any) -> tuple[Any, Any, Any]: ...
def is_general_tensor_shape_node(node: Any, modules: Any) -> tuple[Any, Any, Any]: ...
def is_other_node(node: Any, modules: Any) -> tuple[Any, Any, Any]: ...
def is_special_pattern_node(node: Any, modules: Any) -> tuple[Any, Any, Any]: ...
def is_dequantize_node(node: Any) -> Any: ...
def is_getattr_tensor_metadata_node(node: Any) -> Any: ...
def is_get_tensor_info_node(node: Any) -> Any: ...
def should_skip_lowering(op: torch.fx.node.Node, qconfig_map: dict[str, QConfigAny]) -> bool: ...
STATIC_LOWER_MODULE_MAP: dict[type[nn.Module], type[WeightedQuantizedModule]]
DYNAMIC_LOWER_MODULE_MAP: dict[type[nn.Module], type[nn.Module]]
WEIGHT_ONLY_LOWER_MODULE_MAP: dict[type[nn.Module], type[nn.Module]]
SPECIAL_PATTERN_LOWER_MODULE_MAP: dict[type, type]
STATIC_LOWER_FUSED_MODULE_MAP: dict[type[nn.Module], tuple[type[nn.Module], type[WeightedQuantizedModule]]]
STATIC_LOWER_FUSED_MODULE_TWO_INPUTS_MAP: dict[type[nn.Module], tuple[type[nn.Module], type[WeightedQuantizedModule]]]
DYNAMIC_LOWER_FUSED_MODULE_MAP: dict[type[nn.Module], tuple[type[nn.Module], type[nn.Module]]]
STATIC_LOWER_FUNCTIONAL_MAP: dict[Callable[..., Any], tuple[Callable[..., Any], Callable[..., Any] | None]]
WEIGHT_PREPACK_OPS: set[Callable[..., Any]]
DYNAMIC_LOWER_FUNCTIONAL_MAP: dict[Callable[..., Any], dict[tuple[torch.dtype, torch.dtype], tuple[Callable[..., Any], Callable[..., Any] | None]]]
CONV_FUNCTIONAL_OPS: set[Callable[..., Any]]
CONV_TRANSPOSE_FUNCTIONAL_OPS: set[Callable[..., Any]]
QBIN_OP_MAPPING: dict[Callable[..., Any] | str, Callable[..., Any]]
QBIN_RELU_OP_MAPPING: dict[Callable[..., Any] | str, Callable[..., Any]]
ORIGINAL_WEIGHTS_LOOKUP: str
def _save_packed_weight(self: Any, destination: Any, prefix: Any, keep_vars: Any) -> None: ...
def _load_packed_weight(
    self: Any,
    state_dict: Any,
    prefix: Any,
    local_metadata: Any,
    strict: Any,
    missing_keys: Any,
    unexpected_keys: Any,
    error_msgs: Any,
) -> None: ...
def fold_weight(
    quantized_model: GraphModule,
    node_name_to_scope: dict[str, tuple[str, type]],
    keep_original_weights: bool = False,
) -> GraphModule: ...
def _get_module(node: Node, modules: dict[str, nn.Module]) -> nn.Module | None: ...
def _match_static_pattern(
    node: Node,
    modules: dict[str, nn.Module],
    qconfig_map: dict[str, QConfigAny],
    matching_modules_or_ops: list[Callable[..., Any]],
    dequantize_node_arg_indices: list[int],
) -> tuple[Node, Node, Node] | tuple[None, None, None]: ...
def _match_static_pattern_with_two_inputs(
    node: Node,
    modules: dict[str, nn.Module],
    qconfig_map: dict[str, QConfigAny],
    matching_modules_or_ops: list[Callable[..., Any]],
) -> tuple[Node, Node] | tuple[None, None]: ...
def _lower_static_weighted_ref_module(
    model: GraphModule,
    qconfig_map: dict[str, QConfigAny],
) -> None: ...
def _lower_static_weighted_ref_module_with_two_inputs(
    model: GraphModule,
    qconfig_map: dict[str, QConfigAny],
) -> None: ...
def _lower_dynamic_weighted_ref_module(model: GraphModule) -> None: ...
def _lower_weight_only_weighted_ref_module(model: GraphModule) -> None: ...
def _lower_static_weighted_ref_functional(
    model: GraphModule,
    qconfig_map: dict[str, QConfigAny],
) -> None: ...
def _lower_dynamic_weighted_ref_functional(
    model: GraphModule,
    qconfig_map: dict[str, QConfigAny],
) -> None: ...
def _lower_quantized_binary_op(model: GraphModule, qconfig_map: dict[str, QConfigAny]) -> None: ...
def special_pattern_replacement(model: GraphModule) -> GraphModule: ...
def _lower_getattr_tensor_metadta_op(model: GraphModule) -> None: ...
def _lower_get_tensor_info_op(model: GraphModule) -> None: ...
def _lower_to_native_backend(
    model: GraphModule,
    qconfig_map: dict[str, QConfigAny],
    node_name_to_scope: dict[str, tuple[str, type]],
    keep_original_weights: bool = False,
) -> GraphModule: ...
