# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.layers.quantization.inc.schemes import (
    factory as factory,
    inc_fp8_scheme as inc_fp8_scheme,
    inc_mxfp4_scheme as inc_mxfp4_scheme,
    inc_mxfp8_scheme as inc_mxfp8_scheme,
    inc_scheme as inc_scheme,
    inc_wna16_scheme as inc_wna16_scheme,
)
from vllm.model_executor.layers.quantization.inc.schemes.factory import (
    resolve_scheme as resolve_scheme,
)
from vllm.model_executor.layers.quantization.inc.schemes.inc_fp8_scheme import (
    INCFp8Scheme as INCFp8Scheme,
)
from vllm.model_executor.layers.quantization.inc.schemes.inc_mxfp4_scheme import (
    INCMxfp4Scheme as INCMxfp4Scheme,
)
from vllm.model_executor.layers.quantization.inc.schemes.inc_mxfp8_scheme import (
    INCMxfp8Scheme as INCMxfp8Scheme,
)
from vllm.model_executor.layers.quantization.inc.schemes.inc_scheme import (
    INCLinearScheme as INCLinearScheme,
    INCScheme as INCScheme,
)
from vllm.model_executor.layers.quantization.inc.schemes.inc_wna16_scheme import (
    INCWna16Scheme as INCWna16Scheme,
)
__all__ = [
    'INCScheme',
    'INCLinearScheme',
    'INCMxfp8Scheme',
    'INCFp8Scheme',
    'INCWna16Scheme',
    'INCMxfp4Scheme',
    'resolve_scheme',
]
