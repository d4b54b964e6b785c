# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from collections.abc import Callable
from typing import Any
import torch
from torch.ao.quantization import QConfig
from torch.ao.quantization.backend_config import BackendConfig, DTypeConfig
from torch.ao.quantization.qconfig import QConfigAny
from torch.ao.quantization.qconfig_mapping import QConfigMapping
from torch.fx import GraphModule
from torch.fx.graph import Graph
def _maybe_adjust_qconfig_for_module_name_object_type_order(
    qconfig_mapping: QConfigMapping,
    cur_module_path: str,
    cur_object_type: Callable[..., Any],
    cur_object_type_idx: int,
    fallback_qconfig: QConfigAny,
) -> QConfigAny: ...
def _update_qconfig_for_fusion(model: GraphModule, qconfig_mapping: QConfigMapping) -> Any: ...
def _generate_node_name_to_qconfig(
    root: torch.nn.Module,
    modules: dict[str, torch.nn.Module],
    input_graph: Graph,
    qconfig_mapping: QConfigMapping,
    node_name_to_scope: dict[str, tuple[str, type]],
) -> dict[str, QConfigAny]: ...
def _check_is_valid_config_dict(
    config_dict: Any,
    allowed_keys: set[str],
    dict_name: str,
) -> None: ...
def _compare_prepare_convert_qconfig_mappings(
    prepare_qconfig_mapping: QConfigMapping,
    convert_qconfig_mapping: QConfigMapping,
) -> None: ...
def _is_qconfig_supported_by_dtype_configs(
    qconfig: QConfig,
    dtype_configs: list[DTypeConfig],
) -> bool: ...
def _get_object_type_qconfig(
    qconfig_mapping: QConfigMapping,
    object_type: Callable[..., Any] | str,
    fallback_qconfig: QConfigAny,
) -> QConfigAny: ...
def _get_module_name_regex_qconfig(
    qconfig_mapping: Any,
    module_name: Any,
    fallback_qconfig: Any,
) -> Any: ...
def _get_module_name_qconfig(
    qconfig_mapping: Any,
    module_name: Any,
    fallback_qconfig: Any,
) -> Any: ...
def _maybe_adjust_qconfig_for_module_type_or_name(
    qconfig_mapping: Any,
    module_type: Any,
    module_name: Any,
    global_qconfig: Any,
) -> Any: ...
def _get_flattened_qconfig_dict(
    qconfig_mapping: QConfigMapping,
) -> dict[Callable[..., Any] | str, QConfigAny]: ...
def _update_qconfig_for_qat(
    qconfig_mapping: QConfigMapping,
    backend_config: BackendConfig,
) -> None: ...
__all__ = []
