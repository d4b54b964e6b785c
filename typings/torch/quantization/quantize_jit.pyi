# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.quantization.quantize_jit import (
    quantize_dynamic_jit as quantize_dynamic_jit,
    quantize_jit as quantize_jit,
)
