# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.ao.quantization.backend_config.backend_config import BackendConfig, DTypeConfig
weighted_op_quint8_dtype_config: DTypeConfig
default_op_quint8_dtype_config: DTypeConfig
default_op_fp16_dtype_config: DTypeConfig
default_dynamic_int8_dtype_config: DTypeConfig
default_dynamic_float16_dtype_config: DTypeConfig
input_output_only_quint8_dtype_config: DTypeConfig
weight_only_quint8_dtype_config: DTypeConfig
weight_only_quint4x2_dtype_config: DTypeConfig
def get_test_only_legacy_native_backend_config() -> BackendConfig: ...
def get_native_backend_config() -> BackendConfig: ...
def get_native_backend_config_dict() -> Any: ...
def get_test_only_legacy_native_backend_config_dict() -> Any: ...
__all__ = [
    'get_test_only_legacy_native_backend_config',
    'default_op_quint8_dtype_config',
    'default_op_fp16_dtype_config',
    'default_dynamic_int8_dtype_config',
    'default_dynamic_float16_dtype_config',
    'input_output_only_quint8_dtype_config',
    'weight_only_quint8_dtype_config',
    'weight_only_quint4x2_dtype_config',
    'get_native_backend_config',
    'get_native_backend_config_dict',
    'get_test_only_legacy_native_backend_config_dict',
]
