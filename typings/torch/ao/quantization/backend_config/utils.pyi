# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from collections.abc import Callable
from typing import Any
import torch
import torch.nn as nn
from torch.ao.quantization.utils import Pattern
from torch.ao.quantization.backend_config.backend_config import (
    BackendConfig,
    BackendPatternConfig,
    DTypeConfig,
)
def get_pattern_to_dtype_configs(
    backend_config: BackendConfig,
) -> dict[Pattern, list[DTypeConfig]]: ...
def get_qat_module_classes(backend_config: BackendConfig) -> tuple[type, ...]: ...
def get_fused_module_classes(backend_config: BackendConfig) -> tuple[type, ...]: ...
def get_pattern_to_input_type_to_index(
    backend_config: BackendConfig,
) -> dict[Pattern, dict[str, int]]: ...
def get_root_module_to_quantized_reference_module(
    backend_config: BackendConfig,
) -> dict[type[torch.nn.Module], type[torch.nn.Module]]: ...
def get_fuser_method_mapping(
    backend_config: BackendConfig,
) -> dict[Pattern, nn.Sequential | Callable[..., Any]]: ...
def get_module_to_qat_module(
    backend_config: BackendConfig,
) -> dict[Pattern, type[torch.nn.Module]]: ...
def get_fusion_pattern_to_root_node_getter(
    backend_config: BackendConfig,
) -> dict[Pattern, Callable[..., Any]]: ...
def get_fusion_pattern_to_extra_inputs_getter(
    backend_config: BackendConfig,
) -> dict[Pattern, Callable[..., Any]]: ...
def remove_boolean_dispatch_from_name(p: Any) -> Any: ...
def pattern_to_human_readable(p: Any) -> Any: ...
def entry_to_pretty_str(entry: Any) -> str: ...
def _get_pattern_in_reversed_nested_tuple_format(config: BackendPatternConfig) -> Pattern: ...
def _get_fuser_method_in_reversed_nested_tuple_format(
    config: BackendPatternConfig,
) -> Callable[..., Any]: ...
__all__ = [
    'get_pattern_to_dtype_configs',
    'get_qat_module_classes',
    'get_fused_module_classes',
    'get_pattern_to_input_type_to_index',
    'get_root_module_to_quantized_reference_module',
    'get_fuser_method_mapping',
    'get_module_to_qat_module',
    'get_fusion_pattern_to_root_node_getter',
    'get_fusion_pattern_to_extra_inputs_getter',
    'remove_boolean_dispatch_from_name',
    'pattern_to_human_readable',
    'entry_to_pretty_str',
]
