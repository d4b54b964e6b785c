# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from collections.abc import Callable
from typing import Any
import torch
import torch.ao.nn.sparse
DEFAULT_REFERENCE_STATIC_QUANT_MODULE_MAPPINGS: dict[Callable[..., Any], Any]
DEFAULT_STATIC_QUANT_MODULE_MAPPINGS: dict[Callable[..., Any], Any]
DEFAULT_QAT_MODULE_MAPPINGS: dict[Callable[..., Any], Any]
DEFAULT_DYNAMIC_QUANT_MODULE_MAPPINGS: dict[Callable[..., Any], Any]
_INCLUDE_QCONFIG_PROPAGATE_LIST: set[Callable[..., Any]]
DEFAULT_FLOAT_TO_QUANTIZED_OPERATOR_MAPPINGS: dict[Callable[..., Any] | str, Callable[..., Any]]
DEFAULT_MODULE_TO_ACT_POST_PROCESS: dict[Callable[..., Any], Callable[..., Any]]
DEFAULT_STATIC_SPARSE_QUANT_MODULE_MAPPINGS: dict[Callable[..., Any], Any]
DEFAULT_DYNAMIC_SPARSE_QUANT_MODULE_MAPPINGS: dict[Callable[..., Any], Any]
def no_observer_set() -> set[Any]: ...
def get_default_static_quant_module_mappings() -> dict[Callable[..., Any], Any]: ...
def get_default_static_quant_reference_module_mappings() -> dict[Callable[..., Any], Any]: ...
def get_embedding_static_quant_module_mappings() -> dict[Callable[..., Any], Any]: ...
def get_default_static_sparse_quant_module_mappings() -> dict[Callable[..., Any], Any]: ...
def get_static_quant_module_class(
    float_module_class: Callable[..., Any],
    additional_static_quant_mapping: dict[Callable[..., Any], Any] | None = None,
    is_reference: bool = False,
) -> Any: ...
def get_dynamic_quant_module_class(
    float_module_class: Callable[..., Any],
    additional_dynamic_quant_mapping: dict[Callable[..., Any], Any] | None = None,
) -> Any: ...
def get_default_qat_module_mappings() -> dict[Callable[..., Any], Any]: ...
def get_embedding_qat_module_mappings() -> dict[Callable[..., Any], Any]: ...
def get_default_dynamic_quant_module_mappings() -> dict[Callable[..., Any], Any]: ...
def get_default_dynamic_sparse_quant_module_mappings() -> dict[Callable[..., Any], Any]: ...
def get_default_qconfig_propagation_list() -> set[Callable[..., Any]]: ...
def get_default_compare_output_module_list() -> set[Callable[..., Any]]: ...
def get_default_float_to_quantized_operator_mappings() -> dict[Callable[..., Any] | str, Callable[..., Any]]: ...
def get_quantized_operator(float_op: Callable[..., Any] | str) -> Callable[..., Any]: ...
def _get_special_act_post_process(module: torch.nn.Module) -> Callable[..., Any] | None: ...
def _has_special_act_post_process(module: torch.nn.Module) -> bool: ...
__all__ = [
    'DEFAULT_REFERENCE_STATIC_QUANT_MODULE_MAPPINGS',
    'DEFAULT_STATIC_QUANT_MODULE_MAPPINGS',
    'DEFAULT_QAT_MODULE_MAPPINGS',
    'DEFAULT_DYNAMIC_QUANT_MODULE_MAPPINGS',
    'DEFAULT_FLOAT_TO_QUANTIZED_OPERATOR_MAPPINGS',
    'DEFAULT_MODULE_TO_ACT_POST_PROCESS',
    'DEFAULT_STATIC_SPARSE_QUANT_MODULE_MAPPINGS',
    'DEFAULT_DYNAMIC_SPARSE_QUANT_MODULE_MAPPINGS',
    'no_observer_set',
    'get_default_static_quant_module_mappings',
    'get_default_static_quant_reference_module_mappings',
    'get_embedding_static_quant_module_mappings',
    'get_default_static_sparse_quant_module_mappings',
    'get_static_quant_module_class',
    'get_dynamic_quant_module_class',
    'get_default_qat_module_mappings',
    'get_embedding_qat_module_mappings',
    'get_default_dynamic_quant_module_mappings',
    'get_default_dynamic_sparse_quant_module_mappings',
    'get_default_qconfig_propagation_list',
    'get_default_compare_output_module_list',
    'get_default_float_to_quantized_operator_mappings',
    'get_quantized_operator',
]
