# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.quantization.backend_config.backend_config import BackendConfig, DTypeConfig
x86_weighted_op_int8_dtype_config: DTypeConfig
x86_default_op_quint8_dtype_config: DTypeConfig
x86_default_op_fp16_dtype_config: DTypeConfig
x86_default_dynamic_int8_dtype_config: DTypeConfig
x86_default_dynamic_float16_dtype_config: DTypeConfig
x86_weight_only_quint8_dtype_config: DTypeConfig
x86_weight_only_quint4x2_dtype_config: DTypeConfig
def get_x86_backend_config() -> BackendConfig: ...
__all__ = ['get_x86_backend_config']
