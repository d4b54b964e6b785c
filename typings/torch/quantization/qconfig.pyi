# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.quantization.qconfig import (
    default_dynamic_qconfig as default_dynamic_qconfig,
    default_qat_qconfig as default_qat_qconfig,
    default_qconfig as default_qconfig,
    float16_dynamic_qconfig as float16_dynamic_qconfig,
    float_qparams_weight_only_qconfig as float_qparams_weight_only_qconfig,
    QConfig as QConfig,
)
