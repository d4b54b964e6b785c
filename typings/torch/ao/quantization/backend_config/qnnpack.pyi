# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.quantization.backend_config.backend_config import (
    BackendConfig,
    DTypeConfig,
    DTypeWithConstraints,
)
qnnpack_weighted_op_quint8_dtype_config: DTypeConfig
qnnpack_default_op_quint8_dtype_config: DTypeConfig
qnnpack_default_op_fp16_dtype_config: DTypeConfig
qnnpack_default_dynamic_int8_dtype_config: DTypeConfig
qnnpack_default_dynamic_float16_dtype_config: DTypeConfig
qnnpack_weight_only_quint8_dtype_config: DTypeConfig
qnnpack_weight_only_quint4x2_dtype_config: DTypeConfig
qnnpack_act_qint8_scale_min_2_neg_12: DTypeWithConstraints
qnnpack_weight_qint8_neg_127_to_127_scale_min_2_neg_12: DTypeWithConstraints
qnnpack_weighted_op_qint8_symmetric_dtype_config: DTypeConfig
qnnpack_default_op_qint8_symmetric_dtype_config: DTypeConfig
def get_qnnpack_backend_config() -> BackendConfig: ...
__all__ = ['get_qnnpack_backend_config']
