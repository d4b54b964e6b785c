# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.quantization.backend_config.backend_config import BackendConfig, DTypeConfig
fbgemm_weighted_op_quint8_dtype_config: DTypeConfig
fbgemm_default_op_quint8_dtype_config: DTypeConfig
fbgemm_default_op_fp16_dtype_config: DTypeConfig
fbgemm_default_dynamic_int8_dtype_config: DTypeConfig
fbgemm_default_dynamic_float16_dtype_config: DTypeConfig
fbgemm_weight_only_quint8_dtype_config: DTypeConfig
fbgemm_weight_only_quint4x2_dtype_config: DTypeConfig
def get_fbgemm_backend_config() -> BackendConfig: ...
__all__ = ['get_fbgemm_backend_config']
